/** How the points that a push has cost come back. */
import type { Loss } from "./push-loss";

export const DAY = 24 * 60 * 60;
export const MONTH = 30 * DAY;

export function hasBegun(loss: Loss, now: number): boolean {
  return loss.at <= now;
}

/** An extended loss follows the calendar, so nothing need be written as the days pass. */
export function pointsBack(loss: Loss, rec: number, now: number): number {
  const healed = loss.grade === "extended" ? Math.floor((rec * Math.max(0, now - loss.at)) / MONTH) : 0;
  return Math.min(loss.points, loss.regained + healed);
}

export function stillLost(losses: readonly Loss[], rec: number, now: number): Loss[] {
  return losses.filter((loss) => pointsBack(loss, rec, now) < loss.points);
}

export function afterRecovery(losses: readonly Loss[], rec: number, now: number): Loss[] {
  const regain = (loss: Loss): Loss =>
    loss.grade === "momentary" && hasBegun(loss, now) ? { ...loss, regained: loss.regained + rec } : loss;
  return stillLost(losses.map(regain), rec, now);
}

export function afterRest(losses: readonly Loss[]): Loss[] {
  return losses.filter(({ grade }) => grade !== "momentary" && grade !== "untilRest");
}
