import type { Edition } from "../rules/core/ruleset";
import { DEFAULT_TRAIT } from "../rules/powers/defaults";
import type { Bought } from "../rules/powers/hero-designer";
import type { Cost } from "./cost";
import { type Entry, find, table } from "./entry";
import type { Purchase } from "./purchases";
import { read } from "./reading";
import type { Remarks } from "./remarks";
import type { ImportedItem, Stats, TypedItemData } from "./result";

/** One purchase on its way to becoming an item. */
export interface Conversion {
  purchase: Purchase;
  edition: Edition;
  /** The key of the item that a file's ID stands for, or blank. */
  keyOf: (id: string) => string;
  cost: Cost;
  /** The character's characteristics, with those that are bought as powers and start on. */
  stats: Stats;
  remarks: Remarks;
  /** The modifiers, adders and attributes that the item's own fields have taken account of. */
  applied: Set<Entry>;
  attributes: Set<string>;
}

/** `automated` is false for an item whose effect is left to the GM. */
export type ConvertedItem = TypedItemData & { icon?: string; name?: string; automated: boolean };

export interface Converted {
  item: ImportedItem;
  conversion: Conversion;
  automated: boolean;
}

/** Finds a modifier, and marks it as applied. */
export function take({ purchase, applied }: Conversion, ...whats: string[]): Entry | undefined {
  const modifier = find(purchase.modifiers, ...whats);
  if (modifier) applied.add(modifier);
  return modifier;
}

/** Has a registry's entry read the purchase. What it asks for counts as applied, unless it declines. */
export function readWith<Result>(conversion: Conversion, reader: (bought: Bought) => Result | null): Result | null {
  const { result, taken, attributes, guesses } = read(conversion.purchase, conversion, reader);
  if (result === null) return null;
  for (const entry of taken) conversion.applied.add(entry);
  for (const name of attributes) conversion.attributes.add(name);
  conversion.remarks.guessAll(guesses);
  return result;
}

const CATEGORIES = table({
  DISADVANTAGES: "complication",
  PERKS: "perk",
  TALENTS: "talent",
  POWERS: "power",
  EQUIPMENT: "equipment",
});

export function asTrait({ purchase }: Conversion, automated = false): ConvertedItem & { type: "trait" } {
  const category = CATEGORIES.get(purchase.section) ?? "other";
  return { type: "trait", system: { ...DEFAULT_TRAIT, category }, automated };
}
