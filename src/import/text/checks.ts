/** Sets what the rules work out against what a stat block prints. */
import { workedOutCost } from "../../rules/character/costs";
import { parentsOf } from "../../rules/character/owned-powers";
import { pointsOf } from "../../rules/character/points";
import type { StoredCharacter } from "../../rules/character/stored";
import { STORED_LIMITS } from "../../rules/core/limits";
import type { Edition } from "../../rules/core/ruleset";
import { addUp } from "../../rules/core/total";
import { formatDice, parseDice } from "../../rules/dice/dice";
import { buildOf, type Parent } from "../../rules/powers/build";
import type { Converted } from "../conversion";
import { nearest } from "../remarks";
import { type ImportedItem, isPowerItem, type PricedPower } from "../result";
import { asCharacter } from "../standing";
import type { Doubt } from "./wording/draft";
import type { Printed } from "./wording/printed";

export function frameworksAmong(items: readonly ImportedItem[]): Parent[] {
  return items.flatMap((item) =>
    item.type === "framework" ? { id: item.key, name: item.name, system: item.system } : [],
  );
}

/** What levels and general skills cost depends on more than their lines say. */
function isPricedByRules(item: ImportedItem, edition: Edition, frameworks: readonly Parent[]): boolean {
  const isOpen = item.type === "levels" || (item.type === "skill" && item.system.characteristic === "general");
  return !isOpen && workedOutCost(item, edition, frameworks) !== null;
}

/** An item that the rules do not price costs what its line prints. */
export function takePrintedCost(
  [first, ...others]: readonly Converted[],
  { cost }: Printed,
  frameworks: readonly Parent[],
): void {
  if (!first || cost === undefined || isPricedByRules(first.item, first.conversion.edition, frameworks)) return;
  const isUsual = cost === workedOutCost(first.item, first.conversion.edition, frameworks);
  first.item.system.cost = isUsual ? null : nearest(cost, STORED_LIMITS.cost);
  for (const { item } of others) item.system.cost = 0;
}

/** `parts` are the items that one line became. */
export function differencesFrom(
  printed: Printed,
  parts: readonly Converted[],
  edition: Edition,
  frameworks: readonly Parent[],
): Doubt[] {
  const powers = parts.flatMap(({ item, conversion }) =>
    isPowerItem(item)
      ? { ...buildOf(item, edition, parentsOf(frameworks, item.system)).price, end: conversion.cost.end }
      : [],
  );
  const costs = parts.map(({ item }) => item.system.cost ?? workedOutCost(item, edition, frameworks) ?? NaN);
  const ours = {
    activePoints: powers.length > 0 ? addUp(powers.map(({ activePoints }) => activePoints)) : NaN,
    end: powers.length > 0 ? addUp(powers.map(({ end }) => end)) : NaN,
    cost: parts.length > 0 ? addUp(costs) : NaN,
  };
  return (["activePoints", "end", "cost"] as const).flatMap((figure): Doubt[] => {
    const theirs = printed[figure] ?? NaN;
    return Math.abs(ours[figure] - theirs) >= 1 ? [[`differs.${figure}`, { ours: ours[figure], printed: theirs }]] : [];
  });
}

export function totalDifference(printed: number, system: StoredCharacter, items: readonly ImportedItem[]): Doubt[] {
  const { spent } = pointsOf(asCharacter(system, items));
  return spent === printed ? [] : [["differs.total", { ours: spent, printed }]];
}

/** A stat block gives an Entangle all its dice of BODY, where a file counts those that have DEF too. */
export function withPrintedDice(powers: readonly PricedPower[], items: readonly ImportedItem[]): PricedPower[] {
  const extraBody = new Map(
    items.map((item) => [item.key, item.type === "attack" ? Number(item.system.values.extraBody ?? 0) : 0]),
  );
  return powers.map((power) => {
    const dice = parseDice(power.dice ?? "");
    return dice
      ? { ...power, dice: formatDice({ ...dice, whole: dice.whole + (extraBody.get(power.key) ?? 0) }) }
      : power;
  });
}

/** As in "12 rPD", "0/12 rPD" and "rPD: 12". */
const RESISTANT_TOTAL = /(?<![\d/])(?:\d{1,3}\/)?([1-9]\d{0,2}) ?r(PD|ED)\b(?!:)|\br(PD|ED): ?([1-9]\d{0,2})/gi;

/** A table's totals include armor, which should be among the powers too. */
export function missingResistance(tableRows: readonly string[], items: readonly ImportedItem[]): Doubt[] {
  const hasAny = items.some(
    ({ type, system }) =>
      (type === "defense" && system.pd + system.ed > 0) || (type === "power" && system.kind === "damageResistance"),
  );
  const [found] = hasAny ? [] : tableRows.flatMap((row) => [...row.matchAll(RESISTANT_TOTAL)]);
  return found ? [["missingResistance", { printed: found[0] }]] : [];
}
