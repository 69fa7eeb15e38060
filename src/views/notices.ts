import type { DeedBar } from "../rules/clock/deeds";
import { RUNNING, STR, type Strain } from "../rules/push/loss";
import type { Bar, Warning } from "../rules/attack/notices";
import type { Translate, Values } from "./text";

function spelledOut(t: Translate, values: Values = {}): Values {
  const words = { ...values };
  if (typeof values.condition === "string") words.condition = t(`status.${values.condition}`);
  if (typeof values.grade === "string") words.grade = t(`loss.${values.grade}.back`);
  return words;
}

export function barText(t: Translate, { code, values }: Bar): string {
  return t(`bar.${code}`, spelledOut(t, values));
}

export function deedBarText(t: Translate, { code, values }: DeedBar): string {
  return t(`deedBar.${code}`, spelledOut(t, values));
}

export function strainName(t: Translate, { item, name }: Pick<Strain, "item" | "name">): string {
  return item === STR || item === RUNNING ? t(`strain.${item}`) : name;
}

/** The same warning about several targets is said once, naming them all. */
export function warningTexts(t: Translate, warnings: readonly Warning[], names: readonly string[]): string[] {
  const groups = new Map<string, Warning[]>();
  for (const warning of warnings) {
    const key = JSON.stringify([warning.code, warning.values]);
    groups.set(key, [...(groups.get(key) ?? []), warning]);
  }
  return [...groups.values()].flatMap((group) => {
    const named = group.map(({ target }) => names[target ?? -1]).join(", ");
    return group.slice(0, 1).map(({ code, values }) => t(`warning.${code}`, { ...values, names: named }));
  });
}
