import type { Bar, Warning } from "../rules/attack/notices";
import type { Translate } from "./text";

export function barText(t: Translate, { code, values = {} }: Bar): string {
  const words = { ...values };
  if (typeof values.condition === "string") words.condition = t(`status.${values.condition}`);
  if (typeof values.grade === "string") words.grade = t(`loss.${values.grade}.back`);
  return t(`bar.${code}`, words);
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
