/** The list of Active Effects: what each changes, and what of that does not count. */
import {
  CHANGE_TYPES,
  type EffectChange,
  type EffectReport,
  isFlag,
  isFormula,
  pathOf,
  readChange,
} from "../../rules/character/active-effects";
import { isOneOf } from "../../rules/core/one-of";
import { POOLS } from "../../rules/state/conditions";
import { when } from "../fields";
import { signed, type Translate } from "../text";

export interface ListedEffect {
  id: string;
  uuid: string;
  name: string;
  img: string;
  /** The name of the item that it comes from, or null for the actor's own. */
  item: string | null;
  disabled: boolean;
  /** Its item is switched off, or it has run out. */
  suppressed: boolean;
  /** By name. */
  statuses: string[];
  changes: EffectChange[];
}

interface EffectRow extends Pick<ListedEffect, "id" | "uuid" | "name" | "img"> {
  /** Only the actor's own can be deleted or dragged. */
  own: boolean;
  on: boolean;
  counts: boolean;
  detail: string;
  changes: string[];
  problems: string[];
}

function valueText(t: Translate, path: string | null, value: number | string): string {
  if (typeof value === "string") return path === "tier" || path === "martialArtist" ? t(`${path}.${value}`) : value;
  return isFlag(path) ? t(value > 0 ? "sheet.on" : "sheet.off") : String(value);
}

function labelOf(t: Translate, change: EffectChange): string {
  const path = pathOf(change);
  return path ? t(`field.${path}`) : change.key;
}

/** "STR +10", "SPD at least 4" */
function changeText(t: Translate, change: EffectChange): string {
  const label = labelOf(t, change);
  const path = pathOf(change);
  const given = readChange(change);
  const type = isOneOf(CHANGE_TYPES, change.type) ? change.type : "custom";
  if (typeof given === "number" && !isFlag(path) && (type === "add" || type === "subtract")) {
    return `${label} ${signed(type === "add" ? given : -given)}`;
  }
  const value = given === null || !path ? change.value : valueText(t, path, given);
  return t(`activeEffect.type.${isFlag(path) && type === "add" ? "override" : type}`, { label, value });
}

/** Why a change does nothing, or null. A key outside `system` is Foundry's business or a module's. */
function problemOf(t: Translate, change: EffectChange, mayBeComputed: (path: string) => boolean): string | null {
  const { key, value } = change;
  const path = pathOf(change);
  if (path) {
    if (readChange(change) !== null || (isFormula(change) && mayBeComputed(path))) return null;
    return t("activeEffect.unreadable", { label: labelOf(t, change), value });
  }
  const pool = POOLS.find((each) => key === `system.${each}.value` || key === `system.${each}`);
  if (pool) return t("activeEffect.current", { label: t(`field.${pool}.value`), key: `system.${pool}.max` });
  const meant = `system.${key.replace(/^data\./, "")}`;
  if (pathOf({ ...change, key: meant })) return t("activeEffect.misplaced", { key, meant });
  return /^system\b/.test(key) ? t("activeEffect.unknown", { key }) : null;
}

function effectRow(t: Translate, effect: ListedEffect, report: EffectReport): EffectRow {
  const { id, uuid, name, img, item, disabled, suppressed } = effect;
  const counts = !disabled && !suppressed;
  const changes = [...effect.statuses];
  const problems: string[] = [];
  for (const change of effect.changes.filter(({ key }) => key !== "")) {
    const problem = problemOf(t, change, (path) => !counts || report.computed.includes(path));
    const path = pathOf(change);
    const limit = counts && path && !isFlag(path) ? report.limited[path] : undefined;
    if (problem) problems.push(problem);
    else changes.push(changeText(t, change));
    if (!problem && limit !== undefined) problems.push(t("activeEffect.limited", { label: labelOf(t, change), limit }));
  }
  const details = [
    ...when(item !== null, t("activeEffect.from", { item: item ?? "" })),
    ...when(suppressed, t(item === null ? "activeEffect.suppressed" : "activeEffect.itemOff")),
    ...when(changes.length + problems.length === 0, t("activeEffect.noChanges")),
  ];
  const detail = details.join(" · ");
  return {
    id,
    uuid,
    name,
    img,
    own: item === null,
    on: !disabled,
    counts,
    detail,
    changes,
    problems: [...new Set(problems)],
  };
}

export function effectRows(t: Translate, effects: readonly ListedEffect[], report: EffectReport): EffectRow[] {
  return effects.map((effect) => effectRow(t, effect, report));
}
