import { countBody } from "../dice/count";
import type { Dice } from "../dice/dice";
import { characteristicDice, POINTS_PER_DC } from "../dice/points";

export function contestDice(str: number, dcs = 0): Dice {
  return characteristicDice(str + dcs * POINTS_PER_DC);
}

/** What a figure shrugs a Grab off with, at no cost. */
export function casualStr(str: number): number {
  return Math.ceil(str / 2);
}

/** One side's dice in a contest of STR. */
export interface ContestRoll {
  dice: Dice;
  faces: readonly number[];
}

/** The result of a contest of STR. */
interface Contest {
  /** The BODY that each side counts. */
  grip: number;
  against: number;
  holds: boolean;
}

/** Settles a contest of STR. Whoever has the grip, on a figure or on a focus, keeps it on a tie. */
export function contest(holder: ContestRoll, other: ContestRoll): Contest {
  const grip = countBody(holder.dice, holder.faces);
  const against = countBody(other.dice, other.faces);
  return { grip, against, holds: grip >= against };
}
