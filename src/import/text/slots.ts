/** Nothing marks where a framework ends, so each power after one is weighed as its slot. */
import type { Cost } from "../cost";
import { type Draft, xmlidOf } from "./wording/draft";
import type { ReadFramework } from "./wording/frameworks";
import type { Printed } from "./wording/printed";

/** The latest framework or list, while powers may still belong to it. */
export interface OpenFramework extends ReadFramework {
  id: string;
  /** What its slots have printed so far. */
  slots: Printed[];
}

export interface Slot {
  fixed: boolean;
  /** Only its place says that it is one. */
  isGuess: boolean;
}

const isNear = (one: number, other: number): boolean => Math.abs(one - other) <= 1;

/** `cost` is the power's as a slot, with the framework's modifiers, and `alone` its real cost without them. */
export function asSlot(
  { framework, reserve, slots }: OpenFramework,
  printed: Printed,
  cost: Cost,
  alone: number,
  isAttack: boolean,
): Slot | null {
  const { tag } = framework;
  const paid = printed.cost;
  const isNearerVariable =
    paid !== undefined && Math.abs(paid - cost.realCost / 5) < Math.abs(paid - cost.realCost / 10);
  const slot = { fixed: printed.slot ? printed.slot === "fixed" : !isNearerVariable, isGuess: false };
  if (printed.slot) return tag === "MULTIPOWER" ? slot : null;
  if (printed.number) return slots.length > 0 && /^[1a]$/.test(printed.number) ? null : slot;
  if (slots.some((each) => each.slot ?? each.number)) return null;

  if (paid === undefined)
    return isAttack && tag !== "LIST" && cost.activePoints <= 2 * reserve ? { ...slot, isGuess: true } : null;
  if (tag === "MULTIPOWER") return paid <= cost.realCost / 5 + 1 && !isNear(paid, alone) ? slot : null;
  if (tag === "VPP") return paid === 0 ? slot : null;
  const lessPool = ((Math.max(cost.activePoints, 2 * reserve) - reserve) * cost.realCost) / cost.activePoints;
  return tag === "ELEMENTAL_CONTROL" && isNear(paid, lessPool) ? slot : null;
}

function isSameModifier(one: Draft, other: Draft): boolean {
  const said = ({ attributes }: Draft): string => String(attributes.ALIAS).toLowerCase();
  return said(one) === said(other) && one.attributes.BASECOST === other.attributes.BASECOST;
}

/** A framework's modifiers may be repeated on each slot, and count once. */
export function withoutRepeats(modifiers: readonly Draft[], framework: Draft): Draft[] {
  return modifiers.filter((each) => !framework.children.some((other) => isSameModifier(each, other)));
}

/** Those of a framework's modifiers that a slot does not have for itself. */
export function inheritedBy(modifiers: readonly Draft[], framework: Draft): Draft[] {
  const own = new Set(modifiers.map(xmlidOf).filter((xmlid) => !/^(MODIFIER|LIMITEDPOWER)$/.test(xmlid)));
  return framework.children.filter(
    (each) => !own.has(xmlidOf(each)) && !(xmlidOf(each) === "CHARGES" && framework.tag === "MULTIPOWER"),
  );
}
