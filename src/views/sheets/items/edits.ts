/** From what is typed into an item's sheet to the update that saves it. */
import { AFFECTS_CHOSEN } from "../../../rules/core/format-2-items";
import { isOneOf } from "../../../rules/core/one-of";
import type { Edition } from "../../../rules/core/ruleset";
import { ATTACK_KINDS, KINDS } from "../../../rules/powers/attack-kinds";
import { POWER_KINDS } from "../../../rules/powers/power-kinds";
import type { StoredItems } from "../../../rules/powers/stored";
import type { Answers } from "../../prompt";
import { valuesIn, withModifierEdits } from "./modifier-edits";

/** By dotted path in the item. */
export type ItemUpdate = Record<string, Answers[string] | object>;

/** The fields of a modifier or of a power's kind are in no schema, so Foundry would not turn their text into numbers. */
export function updateFor(stored: StoredItems[keyof StoredItems], edits: Answers, edition: Edition): ItemUpdate {
  const isUnder = (prefix: string) => (name: string) => name.startsWith(`${prefix}.`);
  const isModifier = isUnder("modifiers");
  const isValue = isUnder("system.values");
  const names = Object.keys(edits);
  const update: ItemUpdate = Object.fromEntries(
    Object.entries(edits).filter(([name]) => !isModifier(name) && !isValue(name)),
  );
  if ("modifiers" in stored && names.some(isModifier)) {
    update["system.modifiers"] = withModifierEdits(stored.modifiers, edits, edition);
  }
  const choosesHealing =
    "affects" in stored &&
    (edits["system.kind"] ?? stored.kind) === "healing" &&
    ("system.affects" in edits || "system.kind" in edits);
  if ("values" in stored && (names.some(isValue) || choosesHealing)) {
    const attackFields = isOneOf(ATTACK_KINDS, stored.kind) ? KINDS[stored.kind].values : undefined;
    const fields = "dice" in stored ? attackFields : POWER_KINDS[stored.kind]?.fields;
    const values = valuesIn(edits, "system.values", fields ?? {});
    update["system.values"] = { ...stored.values, ...values, ...(choosesHealing && { [AFFECTS_CHOSEN]: true }) };
  }
  return update;
}

/** An item as it would be after an update. A list gives its numbers as text. */
export function asUpdated<Stored extends object>(stored: Stored, update: ItemUpdate, path = "system"): Stored {
  const entries = Object.entries(stored).map(([key, old]: [string, unknown]) => {
    const name = `${path}.${key}`;
    const hasFields = typeof old === "object" && old !== null && !Array.isArray(old);
    if (!(name in update)) return [key, hasFields ? asUpdated(old, update, name) : old];
    const value = update[name];
    return [key, typeof old === "number" && value !== null ? Number(value) : value];
  });
  return Object.fromEntries(entries) as Stored;
}
