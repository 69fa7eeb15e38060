import { TOLERANCE } from "../core/rounding";

const POINT_BLANK_METRES = 8;

export function rangePenalty(metres: number): number {
  return metres <= POINT_BLANK_METRES ? 0 : 2 * Math.ceil(Math.log2(metres / POINT_BLANK_METRES) - TOLERANCE);
}

export function numberNeeded(ocv: number, dcv: number): number {
  return 11 + ocv - dcv;
}
