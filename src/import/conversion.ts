import { STORED_LIMITS } from "../rules/core/limits";
import { roundHalfDown } from "../rules/core/rounding";
import type { Edition } from "../rules/core/ruleset";
import { DEFAULT_TRAIT } from "../rules/powers/defaults";
import type { StoredPower } from "../rules/powers/stored";
import type { Cost } from "./cost";
import { type Entry, find, table } from "./entry";
import type { Purchase } from "./purchases";
import type { Remarks } from "./remarks";
import type { Stats, TypedItemData } from "./result";

/** One purchase on its way to becoming an item. */
export interface Conversion {
  purchase: Purchase;
  edition: Edition;
  cost: Cost;
  /** The character's characteristics, with the powers that are always on. */
  stats: Stats;
  remarks: Remarks;
  /** The modifiers and adders that the item has taken account of. The report names the rest. */
  applied: Set<Entry>;
}

/** `automated` is false for an item that only keeps the text. */
export type ConvertedItem = TypedItemData & { icon?: string; name?: string; automated: boolean };

/** Finds a modifier, and marks it as applied. */
export function take({ purchase, applied }: Conversion, ...whats: string[]): Entry | undefined {
  const modifier = find(purchase.modifiers, ...whats);
  if (modifier) applied.add(modifier);
  return modifier;
}

export function editionUnitsToMetres(distance: number, edition: Edition): number {
  return edition === 5 ? 2 * distance : distance;
}

const SENSES = [
  [/SIGHT/, "sight"],
  [/HEARING/, "hearing"],
  [/SMELL|TASTE/, "smell"],
  [/TOUCH/, "touch"],
] as const;

export function senseOf(option: string): string {
  return SENSES.find(([pattern]) => pattern.test(option))?.[1] ?? "other";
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

function activationOf(conversion: Conversion): number {
  const roll = find(conversion.purchase.modifiers, "ACTIVATIONROLL", "REQUIRESASKILLROLL");
  const needs = Number(/^\d{1,2}(?=-?$)/.exec(roll?.option ?? "")?.[0] ?? 0);
  if (roll && needs > 0) conversion.applied.add(roll);
  return conversion.remarks.fit(needs, STORED_LIMITS.activation);
}

/** A focus that comes from a list or a compound power is one object, so its powers are lost together. */
function focusNameOf({ compound, parent, framework, inherited }: Purchase, focus: Entry): string {
  if (framework && focus.element.parent === framework.element) return framework.title;
  if (parent && inherited.includes(focus) && focus.element.parent !== compound?.element) return parent.title;
  return compound?.name ? compound.title : "";
}

/** What attacks, defenses and movement share. `framework` is filled in once every item has its key. */
export function powerFields(
  conversion: Conversion,
): Omit<StoredPower, "schemaVersion" | "notes" | "framework" | "slotClass"> {
  const { purchase, cost, remarks } = conversion;
  const focus = take(conversion, "FOCUS");
  return {
    focus: focus ? (/^[OI]IF/.test(focus.option) ? "inaccessible" : "accessible") : "none",
    focusName: focus ? focusNameOf(purchase, focus) : "",
    fixed: purchase.fixed && purchase.framework?.what === "MULTIPOWER",
    points: remarks.fit(roundHalfDown(cost.activePoints), STORED_LIMITS.activePoints),
    activation: activationOf(conversion),
  };
}

/** `points` stays 0 where the fields come to `own`, so that it follows later edits. A Multipower's slots always say. */
export function pointsBeside(own: number, points: number, { purchase }: Conversion): number {
  return own === points && purchase.framework?.what !== "MULTIPOWER" ? 0 : points;
}

/** Marks the modifiers that only change END as applied. */
export function takeEndModifiers(conversion: Conversion): void {
  for (const what of ["REDUCEDEND", "INCREASEDEND", "COSTSEND"]) take(conversion, what);
}

/** END a Phase for a power that stays on. */
export function upkeepFields(conversion: Conversion): number {
  if (find(conversion.purchase.modifiers, "COSTSENDONLYTOACTIVATE")) return 0;
  if (find(conversion.purchase.modifiers, "COSTSEND")?.option === "ACTIVATE") return 0;
  takeEndModifiers(conversion);
  return conversion.remarks.fit(conversion.cost.end, STORED_LIMITS.points);
}
