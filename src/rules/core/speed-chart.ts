import type { Edition } from "./ruleset";

/** A tick counts segments from the start of Turn 1, because the numbers 1 to 12 repeat. A segment is one second. */
export const SEGMENTS = 12;
export const FIRST_TICK = 12;

const CHART: readonly (readonly number[])[] = [
  [],
  [7],
  [6, 12],
  [4, 8, 12],
  [3, 6, 9, 12],
  [3, 5, 8, 10, 12],
  [2, 4, 6, 8, 10, 12],
  [2, 4, 6, 7, 9, 11, 12],
  [2, 3, 5, 6, 8, 9, 11, 12],
  [2, 3, 4, 6, 7, 8, 10, 11, 12],
  [2, 3, 4, 5, 6, 8, 9, 10, 11, 12],
  [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12],
  [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12],
];

export function turnOf(tick: number): number {
  return Math.ceil(tick / SEGMENTS);
}

export function segmentOf(tick: number): number {
  return tick - (turnOf(tick) - 1) * SEGMENTS;
}

export function hasPhase(spd: number, tick: number): boolean {
  return CHART[Math.min(spd, SEGMENTS)]?.includes(segmentOf(tick)) ?? false;
}

function firstAfter(tick: number, test: (tick: number) => boolean): number | null {
  for (let next = tick + 1; next <= tick + SEGMENTS; next++) if (test(next)) return next;
  return null;
}

/** Null at SPD 0. */
export function phaseAfter(spd: number, tick: number): number | null {
  return firstAfter(tick, (next) => hasPhase(spd, next));
}

export function phaseAfterChange(from: number, to: number, tick: number, edition: Edition): number | null {
  if (edition === 6) return phaseAfter(to, (phaseAfter(from, tick) ?? tick + 1) - 1);
  const shared = firstAfter(tick, (next) => hasPhase(from, next) && hasPhase(to, next));
  return shared ?? phaseAfter(to, turnOf(tick) * SEGMENTS);
}
