/** Active points, real cost and END. */
import { roundHalfDown } from "../core/rounding";
import type { StoredFramework } from "./stored";

export interface Price {
  /** Its points before any modifier. */
  base: number;
  /** Sums, both 0 or more. */
  advantages: number;
  limitations: number;
  activePoints: number;
  /** Outside any framework. */
  realCost: number;
}

/** Whatever costs anything costs at least 1. */
function rounded(points: number): number {
  return points > 0 ? Math.max(1, roundHalfDown(points)) : 0;
}

/** `typedPoints` stand in place of the active points that would be worked out. */
export function priceOf(base: number, values: readonly number[], typedPoints: number | null = null): Price {
  const sum = (sign: 1 | -1): number => values.reduce((total, value) => total + Math.max(0, sign * value), 0);
  const advantages = sum(1);
  const limitations = sum(-1);
  const activePoints = typedPoints ?? rounded(base * (1 + advantages));
  return { base, advantages, limitations, activePoints, realCost: rounded(activePoints / (1 + limitations)) };
}

/** The usual END for so many active points, multiplied as a modifier says. */
export function endFor(activePoints: number, factor = 1): number {
  return rounded(rounded(roundHalfDown(activePoints) / 10) * factor);
}

/** What a power costs as a slot of this framework. */
export function slotCost(
  { activePoints, limitations, realCost }: Price,
  { kind, reserve }: StoredFramework,
  fixed: boolean,
): number {
  if (kind === "multipower") return rounded(realCost / (fixed ? 10 : 5));
  if (kind === "elementalControl") return rounded((Math.max(activePoints, 2 * reserve) - reserve) / (1 + limitations));
  return kind === "pool" ? 0 : realCost;
}

/** What a framework itself costs. Only a pool's control cost takes modifiers, and a list is free. */
export function frameworkCost({ kind, reserve }: StoredFramework, values: readonly number[]): number {
  if (kind === "list") return 0;
  if (kind === "pool") return reserve + priceOf(reserve / 2, values).realCost;
  return rounded(reserve / (1 + priceOf(reserve, values).limitations));
}
