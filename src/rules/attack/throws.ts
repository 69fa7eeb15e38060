import { liftKg } from "../character/strength";
import { TOLERANCE } from "../core/rounding";
import type { Ruleset } from "../core/ruleset";
import { type Dice, wholeDice } from "../dice/dice";
import { characteristicDice, POINTS_PER_DC } from "../dice/points";

const IMMOBILE_DCS = 2;

/** What a throw depends on. */
export interface Throw {
  /** Raw STR, which alone must lift the weight. */
  str: number;
  kg: number;
  away: boolean;
  /** A Martial Throw's and a Haymaker's. */
  dcs: number;
  /** The rest are a Martial Throw's. `velocity` is the target's, in inches. */
  immobile: boolean;
  velocity: number;
}

export const DEFAULT_THROW = { dcs: 0, immobile: false, velocity: 0 };

/** How far a throw goes, and the dice that it does. */
export interface ThrowPlan {
  away: boolean;
  lifts: boolean;
  /** The furthest it can go; 0 for a throw down. */
  reach: number;
  /** How far it does go. */
  inches: number;
  dice: Dice;
  breakfall: boolean;
}

/** `wanted` is the distance to a chosen spot, in inches. */
export function planThrow(
  { str, kg, away, dcs, immobile, velocity }: Throw,
  ruleset: Ruleset,
  wanted = Infinity,
): ThrowPlan {
  const house = ruleset.house.grabs;
  const force = str + POINTS_PER_DC * (dcs + (house && immobile ? IMMOBILE_DCS : 0));
  const spare = Math.max(0, force - (10 + 5 * Math.log2(Math.max(1, kg) / 100)));
  const reach = away ? Math.floor((spare * 2) / 5 + TOLERANCE) + (house ? Math.floor(velocity / 2) : 0) : 0;
  const inches = Math.min(reach, wanted);
  const dice =
    house && away
      ? wholeDice(Math.floor(inches / 2))
      : characteristicDice(force + POINTS_PER_DC * Math.floor(velocity / 5));
  return { away, lifts: liftKg(str) >= kg, reach, inches, dice, breakfall: away || !house };
}

export function breakfallPenalty(inches: number): number {
  return Math.floor(inches / 2);
}
