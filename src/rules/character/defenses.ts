/** A character's defenses against one attack. */
import { wholeInches } from "../core/distance";
import { type Defense, type DefenseType, isNoDefense, layered, NO_DEFENSE } from "../powers/defenses";
import type { Power } from "../powers/power";
import type { Usage } from "../powers/usage";
import type { Character } from "./character";
import { currentOf } from "./current";
import { type DefenseLayer, isPartial, madeResistant, ownDefense, protects, wornLayers } from "./current-defenses";
import { shareAWord } from "./traits";

/** What a defense must know of an attack. Without one, it is a plain blow. */
type Piercing = Partial<Pick<Power, "penetrating" | "piercingLevels" | "penetratingLevels" | "sense">>;

/** Armor that is not always in the way. */
export interface Armor {
  name: string;
  /** 0 if it needs no roll. */
  activation: number;
  /** The location rolls that it covers, which replace its activation roll; empty if it has none. */
  covers: number[];
  defense: Defense;
  physical: Defense;
  /** The item that a hit may wear, and whether STUN does that as well as BODY. */
  ablative?: { item: string; byStun: boolean };
  /** For armor that counts against some attacks only: whether this one is taken to be among them. */
  applies?: boolean;
  /** Such armor's Knockback Resistance, in inches. */
  knockback?: number;
}

/** The parts of so many points that Armor Piercing and Penetrating must respect. */
function toughness(
  { ruleset }: Character,
  { hardened, impenetrable }: Pick<Usage, "hardened" | "impenetrable">,
  points: { total: number; resistant: number },
  { penetrating, piercingLevels = 1, penetratingLevels = 1 }: Piercing,
): Pick<Defense, "hardened" | "hardenedResistant" | "impenetrable"> {
  const hard = hardened >= piercingLevels;
  const levels = Math.max(impenetrable, ruleset.edition === 5 ? hardened : 0);
  return {
    hardened: hard ? points.total : 0,
    hardenedResistant: hard ? points.resistant : 0,
    ...(penetrating && levels >= penetratingLevels && { impenetrable: points }),
  };
}

export function layerAgainst(
  character: Character,
  layer: DefenseLayer,
  type: DefenseType,
  attack: Piercing = {},
): Defense {
  const { defense } = layer;
  const total = type === "flash" && !protects(defense, attack.sense) ? 0 : defense[type];
  const points = { total, resistant: defense.resistant ? total : 0 };
  const softens = type !== "power" && type !== "flash";
  return {
    ...points,
    ...toughness(character, layer, points, attack),
    negation: softens ? defense.negation[type] : 0,
    reduction: softens ? defense.reduction[type] : 0,
  };
}

/** What each Damage Resistance adds against one type of attack. */
function damageResistances(
  character: Character,
  type: DefenseType,
  attack: Piercing,
): { name: string; onlyAgainst: string | null; defense: Defense }[] {
  const { layers, values, grants } = currentOf(character);
  return madeResistant(type, ownDefense(values, type), layers, grants).map(({ from, points, onlyAgainst }) => ({
    name: from.item.name,
    onlyAgainst,
    defense: {
      ...NO_DEFENSE,
      resistant: points,
      ...toughness(character, from.build.usage, { total: points, resistant: points }, attack),
    },
  }));
}

/** What meets every blow of one type. */
export function sureDefense(character: Character, type: DefenseType, attack: Piercing = {}): Defense {
  const { layers, values } = currentOf(character);
  const changed = damageResistances(character, type, attack).flatMap(({ onlyAgainst, defense }) =>
    onlyAgainst === null ? defense : [],
  );
  const worn = wornLayers(layers).filter((layer) => !isPartial(layer, type));
  const all = [...worn.map((layer) => layerAgainst(character, layer, type, attack)), ...changed];
  const defense = all.reduce(layered, { ...NO_DEFENSE, total: ownDefense(values, type) });
  // Damage Resistance may harden points that were Hardened already.
  return { ...defense, hardened: Math.min(defense.hardened, defense.total) };
}

/** `sfx` are the attack's special effects. A floor or a wall has none, so armor that is limited to some never meets those. */
export function partialArmor(character: Character, type: DefenseType, attack: Piercing, sfx: string): Armor[] {
  // Fire-only armor is worth a word against a punch, but not against a Flash or a Drain.
  const isIrrelevant = (layer: DefenseLayer): boolean => {
    if (layer.onlyAgainst === null || type === "pd" || type === "ed") return false;
    return layer.defense.knockback === 0 && isNoDefense(layerAgainst(character, layer, type, attack));
  };
  const resistances = damageResistances(character, type, attack).flatMap(({ name, onlyAgainst, defense }) =>
    onlyAgainst === null || isNoDefense(defense)
      ? []
      : { name, activation: 0, covers: [], defense, physical: NO_DEFENSE, applies: shareAWord(onlyAgainst, sfx) },
  );
  const armor = wornLayers(currentOf(character).layers)
    .filter((layer) => isPartial(layer, "pd") && !isIrrelevant(layer))
    .map((layer) => {
      const { id, name, activation, covers, ablative, onlyAgainst } = layer;
      const knockback = wholeInches(layer.defense.knockback);
      return {
        name,
        activation,
        covers,
        defense: isPartial(layer, type) ? layerAgainst(character, layer, type, attack) : NO_DEFENSE,
        physical: onlyAgainst === null ? layerAgainst(character, layer, "pd") : NO_DEFENSE,
        ...(ablative && { ablative: { item: id, byStun: ablative === "bodyOrStun" } }),
        ...(onlyAgainst !== null && { applies: shareAWord(onlyAgainst, sfx), ...(knockback > 0 && { knockback }) }),
      };
    });
  return [...armor, ...resistances];
}
