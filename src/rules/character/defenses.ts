/** A character's defenses as they stand now. */
import { roundHalfUp } from "../core/rounding";
import { LOCATIONS, readCoverage, rollsForLocation } from "../damage/locations";
import { type Defense, DEFENSE_TYPES, defenseAgainst, type DefenseType, layered, NO_DEFENSE } from "../powers/defenses";
import type { StoredDefense } from "../powers/stored";
import { type Character, type Owned, characteristicsOf } from "./character";
import { focusTrouble } from "./foci";
import { pushableDefense, workingPoints } from "./pushables";

/**
 * The defenses that are switched on and to hand. One that is pushed, drained or partly lost is scaled in proportion.
 */
export function workingDefenses(character: Character): Owned<StoredDefense>[] {
  return character.items.defense
    .filter((item) => item.system.active && !focusTrouble(character, item))
    .map((item) => {
      const pushable = pushableDefense(character, item);
      const share = pushable.points > 0 ? workingPoints(character, pushable) / pushable.points : 1;
      const system = { ...item.system };
      for (const each of DEFENSE_TYPES) system[each] = roundHalfUp(system[each] * share);
      return { ...item, system };
    });
}

function worn(character: Character): Owned<StoredDefense>[] {
  return workingDefenses(character).filter(({ system }) => system.wall.metres === 0);
}

/** Locations replace the activation roll, and matter only to blows: a helmet's visor is always over the eyes. */
function isPartial({ activation, covers }: StoredDefense, type: DefenseType): boolean {
  return (readCoverage(covers) ?? []).length > 0 ? type === "pd" || type === "ed" : activation > 0;
}

/** A character's defense of one type, on its best-covered part. With `certain`, only what meets every blow. */
export function defenseOf(character: Character, type: DefenseType, certain = false): Defense {
  const items = worn(character).map(({ system }) => system);
  const own = characteristicsOf(character.stored);
  const sure = defenseAgainst(
    type,
    own,
    items.filter((item) => !isPartial(item, type)),
  );
  const layers = items
    .filter((item) => isPartial(item, type))
    .map((item) => ({ item, covers: readCoverage(item.covers) ?? [] }));
  if (certain || layers.length === 0) return sure;
  const at = (roll: number): Defense =>
    layers
      .filter(({ covers }) => covers.length === 0 || covers.includes(roll))
      .map(({ item }) => layerOf(type, item))
      .reduce(layered, sure);
  return LOCATIONS.flatMap(rollsForLocation)
    .map(at)
    .reduce((best, each) => (each.total > best.total ? each : best));
}

export function layerOf(type: DefenseType, item: StoredDefense): Defense {
  return defenseAgainst(type, { pd: 0, ed: 0 }, [item]);
}

export function partialArmor(character: Character, type: DefenseType): Armor[] {
  return worn(character)
    .filter(({ system }) => isPartial(system, "pd"))
    .map(({ name, system }) => ({
      name,
      activation: system.activation,
      covers: readCoverage(system.covers) ?? [],
      defense: isPartial(system, type) ? layerOf(type, system) : NO_DEFENSE,
      physical: layerOf("pd", system),
    }));
}

/** Armor that is not always in the way. */
export interface Armor {
  name: string;
  activation: number;
  /** The location rolls that it covers, which replace its activation roll; empty if it has none. */
  covers: number[];
  defense: Defense;
  physical: Defense;
}
