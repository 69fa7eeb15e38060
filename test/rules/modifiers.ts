import { MODIFIERS } from "../../src/rules/powers/modifiers";
import { storedModifier } from "../../src/rules/powers/modifiers/stored";

/** Stored modifiers, from their keys and fields. A `value` among the fields stands in place of the one worked out. */
export function named(modifiers: Record<string, any>) {
  return Object.entries(modifiers).map(([key, { value = null, ...values }]) => {
    // A misspelt key or field would otherwise leave a test passing without what it set up.
    const fields = MODIFIERS[key]?.fields;
    const unknown = fields ? Object.keys(values).find((name) => !(name in fields)) : key;
    if (unknown) throw new Error(`The modifiers have no ${unknown}.`);
    return storedModifier(key, values, value);
  });
}
