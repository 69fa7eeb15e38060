/** The words for a registry's entries and their fields. Each is found in the language file by its keys. */
import type { Edition } from "../rules/core/ruleset";
import type { ChoiceField, Fields, PowerField, Values } from "../rules/powers/fields";
import { distanceText, fractionText, signed, signedFraction, type Translate } from "./text";

/** Finds the name of an item by its id, or of an actor by its UUID. */
export type NameOf = (type: "item" | "actor", id: string) => string | undefined;

/** `path` is an entry's place in the language file, such as `modifier.focus`. */
export interface Entry {
  path: string;
  /** The key of its name, where that is not below `path`. */
  name?: string;
  fields: Fields;
  /** The world's, whose units its distances are shown in. Without one they are in metres. */
  edition?: Edition;
}

function wordsOf({ path, fields }: Entry, name: string): string {
  return fields[name]?.words ?? `${path}.fields.${name}`;
}

export function fieldLabel(t: Translate, entry: Entry, name: string): string {
  return t(`${wordsOf(entry, name)}.label`);
}

/** A word has a text of its own. Numbers share one, apart from 0. */
export function optionLabel(t: Translate, entry: Entry, name: string, option: ChoiceField["initial"]): string {
  const options = `${wordsOf(entry, name)}.options`;
  if (typeof option === "string") return t(`${options}.${option}`);
  if (option === 0) return t(`${options}.zero`);
  return t(`${options}.number`, { value: fractionText(option), signed: signedFraction(option) });
}

/** A field that is worth a word only once it is set: a tick, a text, or a number that starts at its least, 0 or 1. */
export function isOptional(field: PowerField): boolean {
  if (field.type !== "number") return field.type !== "choice";
  return field.initial === field.limits.min && field.initial <= 1;
}

function valueText(t: Translate, entry: Entry, name: string, values: Values, nameOf?: NameOf): string {
  const field = entry.fields[name];
  const value = values[name] ?? field?.initial ?? "";
  if (field?.type === "number" && field.isDistance?.(values)) {
    const sign = field.limits.min < 0 && Number(value) >= 0 ? "+" : "";
    return `${sign}${distanceText(t, Number(value), entry.edition ?? 6).replace("-", "−")}`;
  }
  if (field?.type === "choice" && typeof value !== "boolean") return optionLabel(t, entry, name, value);
  if (field?.type === "item" || field?.type === "actor") return nameOf?.(field.type, String(value)) ?? "";
  return field?.type === "number" && field.limits.min < 0 ? signed(Number(value)) : String(value).trim();
}

function isSet(field: PowerField, value: Values[string] | undefined, text: string): boolean {
  return field.type === "number" || field.type === "flag" ? value !== field.initial : text !== "";
}

/**
 * An entry with its values, as "Charges: 8, 2 clips". That is its `short` text if it has a field that is not optional, or
 * else its name, and then the `short` text of each optional field that is set.
 */
export function shortText(t: Translate, entry: Entry, values: Values, nameOf?: NameOf, name?: string): string {
  const fields = Object.entries(entry.fields);
  const texts = Object.fromEntries(fields.map(([name]) => [name, valueText(t, entry, name, values, nameOf)]));
  const start = name ?? t(`${entry.path}.${fields.every(([, field]) => isOptional(field)) ? "name" : "short"}`, texts);
  const rest = fields.flatMap(([name, field]) => {
    const value = texts[name] ?? "";
    return isOptional(field) && isSet(field, values[name], value) ? t(`${wordsOf(entry, name)}.short`, { value }) : [];
  });
  return [start, ...rest].join("");
}
