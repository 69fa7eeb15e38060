import type { Ruleset } from "../core/ruleset";
import { addUp } from "../core/total";

/** From the mildest to the worst; the number of ones rolled is the index. */
export const LOSS_GRADES = ["none", "momentary", "untilRest", "extended", "indefinite"] as const;
/** How long a push has cost a power for. */
export type LossGrade = (typeof LOSS_GRADES)[number];

export const PUSH_STEP = 5;

interface PushCost {
  end: number;
  riskDice: number;
}

export function pushLimit(ruleset: Ruleset): number {
  return ruleset.house.pushing ? 20 : 10;
}

/** Several powers pushed together add their dice, not their points. */
export function pushCost(pointsPerPower: readonly number[], ruleset: Ruleset): PushCost {
  const dice = pointsPerPower.map((points) => Math.ceil(points / PUSH_STEP)).map((steps) => (steps * (steps + 1)) / 2);
  return { end: addUp(pointsPerPower), riskDice: ruleset.house.pushing ? addUp(dice) : 0 };
}

export function lossFrom(riskDice: number, faces: readonly number[]): LossGrade {
  if (faces.length < riskDice) throw new RangeError(`${String(riskDice)} risk faces are needed`);
  const ones = faces.slice(0, riskDice).filter((face) => face === 1).length;
  return LOSS_GRADES[ones] ?? "indefinite";
}
