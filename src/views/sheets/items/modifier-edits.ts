/** Changes to an item's list of modifiers. Each gives the whole list, since Foundry replaces an array whole. */
import type { Edition } from "../../../rules/core/ruleset";
import { modifierValues } from "../../../rules/powers/build";
import { type Fields, readValues } from "../../../rules/powers/fields";
import { MODIFIERS } from "../../../rules/powers/modifiers";
import { readModifiers, readStoredModifier, storedModifier } from "../../../rules/powers/modifiers/stored";
import { typedAdvantages } from "../../../rules/powers/modifiers/typed-advantages";
import type { Answers } from "../../prompt";
import { modifierPlace } from "./modifier-list";

/** What a form holds for these fields. A list gives its numbers as text. */
export function valuesIn(edits: Answers, prefix: string, fields: Fields): Answers {
  const entries = Object.entries(fields).flatMap(([name, field]) => {
    const typed = edits[`${prefix}.${name}`];
    const value = field.type === "choice" ? field.options.find((option) => String(option) === typed) : typed;
    return value === undefined ? [] : [[name, value] as const];
  });
  return Object.fromEntries(entries);
}

/** What each one's fields come to, whatever value was given for it. */
function usualValues(stored: readonly object[], edition: Edition): number[] {
  const unstated = readModifiers(stored).map((modifier) => ({ ...modifier, stated: null }));
  return modifierValues(unstated, edition);
}

function isAt(place: string, modifier: object, index: number): boolean {
  return modifierPlace(index, readStoredModifier(modifier).key) === place;
}

/** A value that a file gave stands until a change to the modifier's fields would change its price. */
export function withModifierEdits(stored: readonly object[], edits: Answers, edition: Edition): object[] {
  const edited = stored.map((modifier, index) => {
    const { key, values } = readStoredModifier(modifier);
    const changed = valuesIn(edits, modifierPlace(index, key), MODIFIERS[key]?.fields ?? {});
    return Object.keys(changed).length > 0 ? { ...modifier, values: { ...values, ...changed } } : modifier;
  });
  const before = usualValues(stored, edition);
  const after = usualValues(edited, edition);
  return edited.map((modifier, index) => (before[index] === after[index] ? modifier : { ...modifier, value: null }));
}

/** `name` is what a custom modifier is called. */
export function withModifier(stored: readonly object[], key: string, name = ""): object[] {
  const definition = MODIFIERS[key];
  const isCustom = key === "custom";
  if (!definition || (!isCustom && readModifiers(stored).some((modifier) => modifier.key === key))) return [...stored];
  return [...stored, storedModifier(key, readValues(definition.fields, isCustom ? { name } : {}))];
}

/** The advantages that an older world's typed sums paid for take their own values when the last of those sums goes. */
export function withoutModifier(stored: readonly object[], place: string, edition: Edition): object[] {
  const hasSums = (list: readonly object[]): boolean =>
    readModifiers(list).some(({ key }) => key === typedAdvantages.key);
  const left = stored.filter((modifier, index) => !isAt(place, modifier, index));
  if (!hasSums(stored) || hasSums(left)) return left;
  const usual = usualValues(left, edition);
  const wasPaidFor = (modifier: object, index: number): boolean =>
    readStoredModifier(modifier).value === 0 && (usual[index] ?? 0) > 0;
  return left.map((modifier, index) => (wasPaidFor(modifier, index) ? { ...modifier, value: null } : modifier));
}

export function withUsualValue(stored: readonly object[], place: string): object[] {
  return stored.map((modifier, index) => (isAt(place, modifier, index) ? { ...modifier, value: null } : modifier));
}
