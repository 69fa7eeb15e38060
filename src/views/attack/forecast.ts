import { hitChance, lowestTakedownLevel, type Plan, type TargetPlan } from "../../rules/attack/plan";
import { numberNeeded } from "../../rules/attack/to-hit";
import { formatDice } from "../../rules/dice/dice";
import { CHOICE_LIMITS } from "../../rules/limits";
import { barText, warningTexts } from "../notices";
import { isHelpless, NO_SIGHT, seesDcv, seesTier, toHitWorking } from "../sight";
import { badNumberText, counted, distanceText, percent, type Translate, workingText } from "../text";
import type { DialogScene } from "./scene";

interface TargetRow {
  token: string;
  name: string;
  img: string;
  facts: string;
  need: string;
  working: string[];
  removable: boolean;
}

export interface ForecastView {
  targets: TargetRow[];
  /** What will happen, in one line. */
  summary: string[];
  working: string[];
  /** Why it cannot be rolled as it stands. */
  stops: string[];
  warnings: string[];
  lowerLevel: { dice: string; label: string } | null;
  fillGaps: string | null;
  canOverrule: boolean;
}

function needText(t: Translate, aim: TargetPlan, knowsDcv: boolean): string {
  if (!knowsDcv) return t("need.unknown", { needs: numberNeeded(aim.ocv.value, 0) });
  return t("need.known", { needs: aim.needs, chance: percent(hitChance(aim)) });
}

function targetRows(t: Translate, { plan, targets }: DialogScene): TargetRow[] {
  const { power, ruleset } = plan.situation;
  return targets.flatMap(({ figure, sight, chosen }, index) => {
    const aim = plan.targets[index];
    if (!aim) return [];
    const knowsDcv = seesDcv(aim.target, power, sight);
    const facts = [
      t(seesTier(sight) ? `tier.${aim.target.tier}` : "tier.unclear"),
      distanceText(t, aim.target.metres, ruleset.edition),
      ...(aim.takedown ? [t("dialog.takedownFact")] : []),
      ...(isHelpless(aim.target) ? [t("dialog.helplessFact")] : []),
    ];
    const working = toHitWorking(t, aim, knowsDcv);
    return [
      {
        ...figure,
        facts: facts.join(" · "),
        need: needText(t, aim, knowsDcv),
        working,
        removable: chosen && targets.length > 1,
      },
    ];
  });
}

/** How the dice and the END came about; the card says the same. */
export function costWorking(t: Translate, { situation, choices, level, spreadDcs, dice, end }: Plan): string[] {
  const { addedDcs } = situation.attacker;
  const steps = [
    t("working.level", { dice: formatDice(level.dice) }),
    ...(choices.push > 0 ? [t("working.pushed", { points: choices.push })] : []),
    ...(addedDcs > 0 ? [t("working.haymaker", { dcs: addedDcs })] : []),
    ...(spreadDcs > 0 ? [t("working.spread", { dcs: spreadDcs })] : []),
  ];
  const diceLine = steps.length > 1 ? `${steps.join(", ")} = ${formatDice(dice)}` : steps.join("");
  return [diceLine, t("working.end", { working: workingText(t, end) })];
}

function summary(t: Translate, plan: Plan, rows: readonly TargetRow[]): string[] {
  const needs = new Set(rows.map((row) => row.need));
  const { chargesLeft } = plan.situation.attacker;
  return [
    formatDice(plan.dice),
    ...(plan.choices.spreadAreas > 0 ? [counted(t, "count.hexes", plan.choices.spreadAreas)] : []),
    ...(needs.size === 1 ? needs : [counted(t, "count.targets", rows.length)]),
    t("count.end", { count: plan.end.value }),
    ...(chargesLeft ? [t("dialog.charge", { count: chargesLeft })] : []),
    ...(plan.riskDice > 0 ? [counted(t, "count.riskDice", plan.riskDice)] : []),
  ];
}

function lowerLevel(t: Translate, plan: Plan): ForecastView["lowerLevel"] {
  // Whoever pushes wants more dice, not fewer.
  const lowest = plan.choices.push > 0 ? null : lowestTakedownLevel(plan.situation, plan.choices);
  if (!lowest || formatDice(lowest.dice) === formatDice(plan.level.dice)) return null;
  const dice = formatDice(lowest.dice);
  return { dice, label: t("dialog.lowerLevel", { dice, end: lowest.end }) };
}

/** Mistakes, which not even the GM can overrule. */
function inputErrors(t: Translate, { reading, targets }: DialogScene): string[] {
  const numbers = reading.unreadable.map((field) => badNumberText(t, t(`dialog.field.${field}`), CHOICE_LIMITS[field]));
  return targets.length > 0 ? numbers : [t("error.noTarget"), ...numbers];
}

export function forecastView(t: Translate, scene: DialogScene): ForecastView {
  const { plan, reading, targets } = scene;
  const rows = targetRows(t, scene);
  const names = rows.map((row) => row.name);
  const errors = inputErrors(t, scene);
  // A target's Defense Maneuver is part of its sheet.
  const shown = plan.warnings.filter(
    ({ code, target = -1 }) => code !== "defenseManeuver" || (targets[target]?.sight ?? NO_SIGHT).open,
  );
  return {
    targets: rows,
    summary: summary(t, plan, rows),
    working: costWorking(t, plan),
    stops: [...errors, ...plan.bars.map((bar) => barText(t, bar))],
    warnings: [...warningTexts(t, shown, names), ...(scene.unpaid ? [t("dialog.unpaid")] : [])],
    lowerLevel: lowerLevel(t, plan),
    fillGaps: reading.gap > 0 ? counted(t, "dialog.fillGaps", reading.gap) : null,
    canOverrule: scene.isGM && errors.length === 0 && plan.bars.length > 0,
  };
}
