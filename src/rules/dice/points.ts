import { TOLERANCE } from "../core/rounding";
import { type Dice, NO_DICE, wholeDice } from "./dice";

export const POINTS_PER_DC = 5;

/** The base cost of each step; `pip` is null where a kind of power has none. */
export interface DicePrice {
  die: number;
  half: number;
  pip: number | null;
}

export function costOf({ whole, extra }: Dice, price: DicePrice): number {
  if (extra === "minusOne") return (whole - 1) * price.die + price.half;
  return whole * price.die + { none: 0, half: price.half, pip: price.pip ?? 0 }[extra];
}

/** The largest step that fits; what is left over is lost. */
export function diceFor(points: number, price: DicePrice): Dice {
  if (points <= 0) return NO_DICE;
  const whole = Math.floor(points / price.die + TOLERANCE);
  const spare = points - whole * price.die + TOLERANCE;
  if (spare >= price.half) return { whole, extra: "half" };
  return { whole, extra: price.pip !== null && spare >= price.pip ? "pip" : "none" };
}

/** `dice` itself and then every smaller step that still has a die to roll. */
export function stepsDownFrom(dice: Dice, price: DicePrice): Dice[] {
  const steps = [dice];
  for (let whole = dice.whole; whole >= 0; whole--) {
    const candidates: Dice[] = [{ whole, extra: "half" }];
    if (whole > 0 && price.pip !== null) candidates.push({ whole, extra: "pip" });
    if (whole > 0) candidates.push(wholeDice(whole));
    steps.push(...candidates.filter((step) => costOf(step, price) < costOf(dice, price)));
  }
  return steps;
}

/** A die for every 5 points of a characteristic, and a half die for 3 or 4 left over. */
export function characteristicDice(points: number): Dice {
  return diceFor(points, { die: POINTS_PER_DC, half: 3, pip: null });
}
