import type { Edition } from "../core/ruleset";

const METRES_PER_POINT = 10;

/** The metres that an attack reaches: by its active points in edition 5, and by its base points in edition 6. */
export function usualRange({ base, activePoints }: { base: number; activePoints: number }, edition: Edition): number {
  return METRES_PER_POINT * (edition === 5 ? activePoints : base);
}

/** The metres that so much STR throws a weapon, with a run. */
export function runningThrow(str: number): number {
  return Math.floor((Math.max(0, str) * 8) / 5);
}
