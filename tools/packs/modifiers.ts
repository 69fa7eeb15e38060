/** A power's modifiers, and the values of a kind of power, as the packs' sources write them. */
import { type Fields as Described, misfits, readValues, type Values } from "../../src/rules/powers/fields";
import { MODIFIERS } from "../../src/rules/powers/modifiers";
import { readStoredModifier, type StoredModifier, storedModifier } from "../../src/rules/powers/modifiers/stored";
import { type Fields, isFields, overlay, within } from "./source";

/** Every field's value: the one that is `written`, or else the borrowed or the initial one. */
export function readFieldValues(fields: Described, written: unknown, borrowed: Fields = {}): Values {
  if (!isFields(written)) throw new Error(`the values must be a mapping of ${Object.keys(fields).join(", ")}`);
  const values = overlay(readValues(fields, borrowed), written);
  const [misfit] = misfits(fields, values);
  if (misfit) throw new Error(`${misfit} cannot be ${JSON.stringify(values[misfit])}`);
  return values;
}

/** It is written as its key alone, or as `key: { field: value }`. */
function readModifier(entry: unknown): StoredModifier {
  const [pair, ...others] = Object.entries(isFields(entry) ? entry : { [String(entry)]: {} });
  if (!pair || others.length > 0) throw new Error("each modifier must be a key, or one key with its values");
  const [key, written] = pair;
  const definition = MODIFIERS[key];
  if (!definition || definition.legacy) throw new Error(`there is no modifier "${key}"`);
  const values = within(key, () => readFieldValues(definition.fields, written));
  return storedModifier(key, values);
}

/** A borrowed item's modifiers and those that are `written`, each of which replaces one with the same key. */
export function withModifiers(borrowed: readonly object[], written: unknown): StoredModifier[] {
  if (!Array.isArray(written)) throw new Error("modifiers must be a list");
  const added = written.map(readModifier);
  const kept = borrowed.map(readStoredModifier).filter(({ key }) => !added.some((other) => other.key === key));
  return [...kept, ...added];
}
