/** Points as a character's sheet shows them: each item's cost, and the total. */
import { type Built, type ItemCost, type Points, pointsOf } from "../../rules/character/points";
import { counted, fractionText, type Translate } from "../text";

export interface CostLabel {
  /** "12 pts", or "? pts". */
  text: string;
  /** Where the number comes from, or that there is none. */
  hint: string;
  unknown: boolean;
}

export interface PointsSummary {
  /** "348 of 350 points" */
  total: string;
  /** "2 unspent" or "5 over". Blank if it comes out even, or if there is no base. */
  balance: string;
  over: boolean;
  /** How many items the total leaves out, in words. Blank if none. */
  unknown: string;
}

function costLabel(t: Translate, { points, typed }: ItemCost): CostLabel {
  if (points === null) return { text: t("points.unknown"), hint: t("points.unknownHint"), unknown: true };
  const text = t(points === 1 ? "points.cost.one" : "points.cost.many", { count: fractionText(points) });
  return { text, hint: t(typed ? "points.typed" : "points.workedOut"), unknown: false };
}

export function pointsSummary(t: Translate, { spent, available, items, characteristics }: Points): PointsSummary {
  const left = available === null ? 0 : available - spent;
  const unknown = items.filter(({ points }) => points === null).length + (characteristics === null ? 1 : 0);
  return {
    total: available === null ? t("points.total", { spent }) : t("points.totalOf", { spent, available }),
    balance: left === 0 ? "" : t(left > 0 ? "points.unspent" : "points.over", { points: Math.abs(left) }),
    over: left < 0,
    unknown: unknown > 0 ? counted(t, "points.unpriced", unknown) : "",
  };
}

/** The total, and the cost of each item by its id. */
export function sheetPoints(t: Translate, built: Built): { summary: PointsSummary; costs: Map<string, CostLabel> } {
  const points = pointsOf(built);
  return {
    summary: pointsSummary(t, points),
    costs: new Map(points.items.map((item) => [item.id, costLabel(t, item)])),
  };
}
