/** Advantages divide points into thirds and fifths, which floating point cannot hold exactly. */
export const TOLERANCE = 1e-9;

/** For numbers that their owner wants high: DCV, defenses, figured characteristics. */
export function roundHalfUp(value: number): number {
  return Math.floor(value + 0.5 + TOLERANCE);
}

/** For numbers that their owner wants low: END and costs. */
export function roundHalfDown(value: number): number {
  return Math.ceil(value - 0.5 - TOLERANCE) + 0;
}

/** For damage and penalties. Adding 0 turns -0 into 0. */
export function towardZero(value: number): number {
  return Math.trunc(value) + 0;
}
