import { roundHalfUp } from "../core/rounding";

export const CRITICAL_SUCCESS = 3;
export const CRITICAL_FAILURE = 18;

const FACES = [1, 2, 3, 4, 5, 6];
const EVERY_ROLL = FACES.flatMap((a) => FACES.flatMap((b) => FACES.map((c) => a + b + c)));

export function succeeds(roll: number, needs: number): boolean {
  return roll === CRITICAL_SUCCESS || (roll !== CRITICAL_FAILURE && roll <= needs);
}

/** The exact share of 3d6 rolls that pass a test. */
export function chanceThat(test: (roll: number) => boolean): number {
  return EVERY_ROLL.filter(test).length / EVERY_ROLL.length;
}

export function characteristicRoll(characteristic: number): number {
  return 9 + roundHalfUp(characteristic / 5);
}
