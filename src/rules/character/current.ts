/** A character as it stands now, with its powers, Drains and Aids worked in. Every rule reads its numbers from here. */
import { readEdition } from "../core/ruleset";
import { addUp, type Total } from "../core/total";
import type { DefenseType } from "../powers/defenses";
import type { Stat } from "../powers/grants";
import { lastingEffectsOf } from "../state/lasting-effects";
import type { Character } from "./character";
import { type Characteristics, valuesOf } from "./characteristics";
import { characteristicTotals, type CharacteristicTotals } from "./current-characteristics";
import { type DefenseLayer, defenseLayersOf, defenseTotals } from "./current-defenses";
import { movementOf } from "./current-movement";
import { grantsOf, grantsOfKind, type OwnedGrant, totalOf } from "./owned-grants";
import { firstEndReserve, type OwnedPower } from "./owned-powers";
import { type PowerState, powerStatesOf } from "./power-states";
import type { RollBasis } from "./required-roll";

/** Metres. */
const USUAL_HEIGHT = 2;

type SizeStat = Extract<Stat, "height" | "reach" | "sizeDcv" | "attackersOcv" | "perceived" | "extraKnockback">;

interface Current {
  /** The four CVs are among them, before levels, maneuvers and conditions. */
  characteristics: CharacteristicTotals;
  /** The same without their parts. */
  values: Characteristics;
  /** On its best-covered part, against an attack with no special effects. */
  defenses: Record<DefenseType, { total: Total; resistant: Total }>;
  /** What those are made of, besides its own PD and ED. */
  layers: DefenseLayer[];
  /** Metres, against an attack with no special effects. */
  knockbackResistance: Total;
  /** Kilograms. */
  mass: Total;
  /** `reach` is what it has beyond the next hex. */
  size: Record<SizeStat, Total>;
  /** Metres in a full move, for Running and for each mode that is working. */
  movement: { running: Total } & Partial<Record<string, Total>>;
  airborne: boolean;
  /** What is added to its PER rolls, and the senses that are Flashed. */
  senses: { perception: number; flashed: string[] };
  powers: PowerState[];
  /** All that its working powers give it. */
  grants: OwnedGrant[];
  /** From its own END, for what is switched on or kept up. */
  endPerPhase: Total;
}

function endPerPhaseOf({ lastingEffects, items }: Character, powers: readonly PowerState[]): Total {
  const hasReserve = firstEndReserve(items) !== undefined;
  const own = powers.filter(({ build }) => !hasReserve || !build.usage.usesEndReserve);
  const kept = lastingEffectsOf(lastingEffects, "sustaining").filter(({ reserve }) => reserve === undefined);
  const terms = [
    ...own.map(({ item, upkeep }) => ({ label: "power", name: item.name, value: upkeep })),
    ...kept.map(({ name, end }) => ({ label: "power", name, value: end })),
  ].filter(({ value }) => value > 0);
  return { value: addUp(terms.map(({ value }) => value)), terms };
}

/** REC brings lost powers back and may come from a power itself, so it is first found as if nothing were lost. */
function recFor(character: Character): number {
  if (character.losses.length === 0) return 0;
  const grants = grantsOf(powerStatesOf({ ...character, losses: [] }, 0), readEdition(character.stored.edition));
  return characteristicTotals(character, grants).rec.value;
}

function workOut(character: Character): Current {
  const { stored, lastingEffects } = character;
  const powers = powerStatesOf(character, recFor(character));
  const grants = grantsOf(powers, readEdition(stored.edition));
  const characteristics = characteristicTotals(character, grants);
  const values = valuesOf(characteristics);
  const keener = grantsOfKind(grants, "perception").filter(({ group }) => group === "all");
  const perception = stored.perception + addUp(keener.map(({ bonus }) => bonus));
  const layers = defenseLayersOf(character, powers, { values, perception });
  const stat = (key: Stat, base = 0): Total => totalOf(grants, key, base);
  const steadying = layers
    .filter(({ onlyAgainst }) => onlyAgainst === null)
    .map(({ name, defense }) => ({ label: "power", name, value: defense.knockback }));
  return {
    characteristics,
    values,
    layers,
    defenses: defenseTotals(characteristics, layers, grants),
    knockbackResistance: totalOf(grants, "knockbackResistance", 0, steadying),
    mass: stat("mass", stored.mass),
    size: {
      height: stat("height", USUAL_HEIGHT),
      reach: stat("reach"),
      sizeDcv: stat("sizeDcv"),
      attackersOcv: stat("attackersOcv"),
      perceived: stat("perceived"),
      extraKnockback: stat("extraKnockback"),
    },
    ...movementOf(character, powers, grants, values.rec),
    senses: {
      perception,
      flashed: lastingEffectsOf(lastingEffects, "flashed").map(({ sense }) => sense),
    },
    powers,
    grants,
    endPerPhase: endPerPhaseOf(character, powers),
  };
}

/** A Character is never changed, and one attack asks about it dozens of times. */
const known = new WeakMap<Character, Current>();

export function currentOf(character: Character): Current {
  const current = known.get(character) ?? workOut(character);
  known.set(character, current);
  return current;
}

export function characteristicsOf(character: Character): Characteristics {
  return currentOf(character).values;
}

export function isDesolid(character: Character): boolean {
  return currentOf(character).grants.some(({ kind }) => kind === "desolid");
}

/** Undefined for an id that is no power's. */
export function powerState(character: Character, id: string): PowerState | undefined {
  return currentOf(character).powers.find(({ item }) => item.id === id);
}

export function statesOfType<Type extends OwnedPower["type"]>(
  character: Character,
  type: Type,
): PowerState<Extract<OwnedPower, { type: Type }>>[] {
  return currentOf(character).powers.filter(
    (state): state is PowerState<Extract<OwnedPower, { type: Type }>> => state.item.type === type,
  );
}

export function rollBasisOf(character: Character): RollBasis {
  const { values, senses } = currentOf(character);
  return { values, perception: senses.perception };
}
