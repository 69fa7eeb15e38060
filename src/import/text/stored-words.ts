/** The names of stored fields and the words that they hold, so that details are read whatever their letter case. */
import { LEVEL_SCOPES, LEVEL_USES } from "../../rules/character/levels";
import { DEFAULT_CHARACTER } from "../../rules/character/stored";
import { TRAIT_ROLL_KINDS } from "../../rules/character/trait-rolls";
import { KINDS } from "../../rules/powers/attack-kinds";
import * as defaults from "../../rules/powers/defaults";
import { DEFENSE_KINDS } from "../../rules/powers/defense-kinds";
import type { Fields } from "../../rules/powers/fields";
import { MODIFIERS } from "../../rules/powers/modifiers";
import { MOVEMENT_MODES } from "../../rules/powers/movement-modes";
import { POWER_KINDS } from "../../rules/powers/power-kinds";
import { entriesOf } from "../../rules/powers/registry";
import type { StoredItems } from "../../rules/powers/stored";

export const DEFAULT_ITEMS: StoredItems = {
  attack: defaults.DEFAULT_ATTACK,
  maneuver: defaults.DEFAULT_MANEUVER,
  defense: defaults.DEFAULT_DEFENSE,
  movement: defaults.DEFAULT_MOVEMENT,
  power: defaults.DEFAULT_OTHER_POWER,
  skill: defaults.DEFAULT_SKILL,
  levels: defaults.DEFAULT_LEVELS,
  framework: defaults.DEFAULT_FRAMEWORK,
  trait: defaults.DEFAULT_TRAIT,
};

/** A list counts too, since a path such as "modifiers.0.key" leads through one. */
export function hasFields(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

function keysIn(value: unknown): string[] {
  return hasFields(value) ? Object.entries(value).flatMap(([key, inner]) => [key, ...keysIn(inner)]) : [];
}

function wordsOf(fields: Fields = {}): string[] {
  return Object.entries(fields).flatMap(([name, field]) => [
    name,
    ...(field.type === "choice" ? field.options.map(String) : []),
  ]);
}

const OTHERS = `name type key value private punch yes no incompetent normal mook agent super rangedDamage meleeDamage
  multipower elementalControl pool complication perk talent equipment general strike grab disarm throw escape shove moveBy
  moveThrough block dodge target both deflect reflect`;

/** By their lower case. Gathered on each call, since a module may have added to a registry. */
export function storedWords(): ReadonlyMap<string, string> {
  const all = [
    ...keysIn([DEFAULT_ITEMS, DEFAULT_CHARACTER]),
    ...[KINDS, DEFENSE_KINDS, MOVEMENT_MODES, POWER_KINDS, MODIFIERS].flatMap((registry) => Object.keys(registry)),
    ...[...entriesOf(POWER_KINDS), ...entriesOf(MODIFIERS)].flatMap(({ fields }) => wordsOf(fields)),
    ...Object.values(KINDS).flatMap(({ values }) => wordsOf(values)),
    ...LEVEL_SCOPES,
    ...LEVEL_USES,
    ...TRAIT_ROLL_KINDS,
    ...OTHERS.split(/\s+/),
  ];
  return new Map(all.filter((word) => /^[a-z]/i.test(word)).map((word) => [word.toLowerCase(), word]));
}
