/** What may be typed. Wide enough for any character; narrow enough to catch a slip of the finger. */
export interface Limits {
  min: number;
  max: number;
  step: number;
}

const whole = (min: number, max: number): Limits => ({ min, max, step: 1 });

export const CHOICE_LIMITS = {
  spreadOcv: whole(0, 99),
  push: whole(1, 60),
  modifier: whole(-30, 30),
  velocity: whole(0, 999),
  kg: whole(1, 1e9),
  shots: whole(1, 99),
  defense: whole(0, 999),
  theirDcv: whole(-20, 99),
  elevation: whole(-9999, 9999),
};

export const STORED_LIMITS = {
  primary: whole(-50, 999),
  body: whole(1, 999),
  figured: whole(0, 999),
  spd: whole(0, 12),
  cv: whole(-20, 99),
  pool: whole(-9999, 9999),
  points: whole(0, 999),
  ocv: whole(-20, 20),
  extraPoints: whole(-9999, 9999),
  load: whole(0, 1e9),
  levels: whole(0, 30),
  dcs: whole(0, 30),
  vulnerability: { min: 1, max: 4, step: 0.5 },
  negation: whole(0, 99),
  reduction: whole(0, 100),
  cost: whole(-99999, 99999),
  budget: whole(0, 99999),
  experience: whole(-9999, 9999),
  roll: whole(0, 30),
};

/** Null for a blank, and for anything that is not a number within the limits. */
export function readNumber(text: string, { min, max, step }: Limits): number | null {
  const value = text.trim() === "" ? NaN : Number(text);
  return value >= min && value <= max && Number.isInteger(value / step) ? value + 0 : null;
}
