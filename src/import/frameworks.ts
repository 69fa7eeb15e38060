/** Multipowers, Elemental Controls, pools, and the lists that are one switch for their powers. */
import { STORED_LIMITS } from "../rules/core/limits";
import { roundHalfDown } from "../rules/core/rounding";
import { DEFAULT_FRAMEWORK } from "../rules/powers/defaults";
import type { Conversion, Converted, ConvertedItem } from "./conversion";
import { find, table } from "./entry";
import { advantagesOf } from "./modifier-values";
import { convertModifiers } from "./modifiers";
import { handedDown, isSwitchedList, listOf, reserveCharges } from "./purchases";

const FRAMEWORK_KINDS = table({ MULTIPOWER: "multipower", ELEMENTAL_CONTROL: "elementalControl", VPP: "pool" });

/** In the active points that its slots are measured in. */
function reserveOf({ purchase, edition, applied }: Conversion): number {
  if (purchase.what !== "VPP")
    return roundHalfDown(purchase.baseCost * (1 + advantagesOf(handedDown(purchase), edition)));
  const control = find(purchase.adders, "CONTROLCOST");
  if (control) applied.add(control);
  return Math.max(purchase.levels, control?.levels ?? 0);
}

/** Its powers inherit every modifier that it stores, so those that are its alone are only in its notes and the report. */
export function asFramework(conversion: Conversion): ConvertedItem | null {
  const { purchase, remarks, applied } = conversion;
  const kind = isSwitchedList(purchase) ? "list" : FRAMEWORK_KINDS.get(purchase.what);
  if (!kind) return null;
  const shared = [...handedDown(purchase), ...reserveCharges(purchase)].filter((each) => purchase.own.includes(each));
  const modifiers = convertModifiers(shared, conversion);
  for (const modifier of [...shared, ...purchase.inherited]) applied.add(modifier);
  // A list's own limitations are played by its switch.
  const named = modifiers.filter(
    ({ key, values }) => key === "custom" && !(kind === "list" && Number(values.value) < 0),
  );
  remarks.leave(named.map(({ values }) => String(values.name)));
  if (kind === "list") remarks.note("oneSwitch");
  const reserve = kind === "list" ? 0 : remarks.fit(reserveOf(conversion), STORED_LIMITS.points);
  return { type: "framework", system: { ...DEFAULT_FRAMEWORK, kind, reserve, modifiers }, automated: true };
}

export function linkFrameworks(all: readonly Converted[]): void {
  const frameworks = all.filter(({ item }) => item.type === "framework");
  const keys = new Map(frameworks.map(({ item, conversion }) => [conversion.purchase, item.key]));
  for (const { item, conversion } of all) {
    const { framework } = conversion.purchase;
    const list = listOf(conversion.purchase);
    if (framework && "framework" in item.system) item.system.framework = keys.get(framework) ?? "";
    if (list && "list" in item.system) item.system.list = keys.get(list) ?? "";
  }
}
