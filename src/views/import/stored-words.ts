/** The words that a sheet's lists store, as those lists show them. */
import { ROLLABLE } from "../../rules/character/characteristics";
import { LEVEL_SCOPES, LEVEL_USES } from "../../rules/character/levels";
import { TIERS } from "../../rules/character/tiers";
import { TRAIT_ROLL_KINDS } from "../../rules/character/trait-rolls";
import { TRAIT_CATEGORIES } from "../../rules/character/traits";
import { isOneOf } from "../../rules/core/one-of";
import { ATTACK_KINDS } from "../../rules/powers/attack-kinds";
import { DEFENSE_KINDS } from "../../rules/powers/defense-kinds";
import { DEFENSE_TYPES, DEFLECTION_KINDS } from "../../rules/powers/defenses";
import { FALLS, MANEUVER_DAMAGE, MARTIAL_EFFECTS } from "../../rules/powers/maneuvers";
import { MOVEMENT_MODES } from "../../rules/powers/movement-modes";
import { FRAMEWORK_KINDS } from "../../rules/powers/power";
import { POWER_KINDS } from "../../rules/powers/power-kinds";
import { SENSE_GROUPS } from "../../rules/powers/sense-groups";
import { SLOT_CLASSES } from "../../rules/powers/slot-classes";
import { skillBasis } from "../sheets/summaries";
import type { Translate } from "../text";

type List = [words: readonly string[], label: (t: Translate, word: string) => string];

/** By a field's path. Each type of item has its own kinds, so those go by the type too. */
const LISTS: Partial<Record<string, List>> = {
  "attack.kind": [ATTACK_KINDS, (t, word) => t(`kind.${word}`)],
  "defense.kind": [Object.keys(DEFENSE_KINDS), (t, word) => t(`defenseKind.${word}.name`)],
  "framework.kind": [FRAMEWORK_KINDS, (t, word) => t(`frameworkKind.${word}.name`)],
  "power.kind": [Object.keys(POWER_KINDS), (t, word) => t(`powerKind.${word}.name`)],
  against: [DEFENSE_TYPES, (t, word) => t(`against.${word}`)],
  buys: [LEVEL_USES, (t, word) => t(`levelUse.${word}`)],
  category: [TRAIT_CATEGORIES, (t, word) => t(`category.${word}`)],
  characteristic: [[...ROLLABLE, "general"], skillBasis],
  damage: [MANEUVER_DAMAGE, (t, word) => t(`martial.damage.${word}`)],
  deflection: [DEFLECTION_KINDS, (t, word) => t(`deflects.${word}`)],
  effect: [MARTIAL_EFFECTS, (t, word) => t(`maneuverKind.${word}.name`)],
  falls: [FALLS, (t, word) => t(`martial.falls.${word}`)],
  mode: [Object.keys(MOVEMENT_MODES), (t, word) => t(`movementMode.${word}.name`)],
  "roll.kind": [TRAIT_ROLL_KINDS, (t, word) => t(`traitRoll.kind.${word}`)],
  scope: [LEVEL_SCOPES, (t, word) => t(`scope.${word}`)],
  sense: [SENSE_GROUPS, (t, word) => t(`sense.${word}`)],
  slotClass: [SLOT_CLASSES, (t, word) => t(`slotClass.${word}`)],
  tier: [TIERS, (t, word) => t(`tier.${word}`)],
  "wall.opaque": [SENSE_GROUPS, (t, word) => t(`sense.${word}`)],
};

/** Undefined unless the field is a list, and the value is in it. */
export function wordLabel(t: Translate, type: string, path: string, value: unknown): string | undefined {
  const list = LISTS[`${type}.${path}`] ?? LISTS[path];
  if (!list || typeof value !== "string") return undefined;
  const [words, label] = list;
  return isOneOf(words, value) ? label(t, value) : undefined;
}
