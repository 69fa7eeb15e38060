/** Faces for scripted rolls. */
export type Faces = (number | number[])[];

const allShowing =
  (face: number) =>
  (count: number): number[] =>
    Array.from({ length: count }, () => face);

export const ones = allShowing(1);
export const twos = allShowing(2);
/** Each is worth 1 BODY. */
export const threes = allShowing(3);
export const fours = allShowing(4);
export const fives = allShowing(5);
export const sixes = allShowing(6);

/** A roll of 6, which hits nearly anyone and is no critical. */
export const HIT = [1, 2, 3];

/** A roll of 17, which misses nearly anyone and is no critical. */
export const MISS = [6, 6, 5];

/** Ten faces: 35 STUN and 10 BODY. The first eight make 28 and 8. */
export const DAMAGE = [4, 3, 6, 1, 5, 2, 4, 3, 3, 4];
