import { type Limits, STORED_LIMITS } from "../core/limits";
import { isOneOf } from "../core/one-of";
import { roundHalfUp as round } from "../core/rounding";
import { readEdition } from "../core/ruleset";
import type { Total } from "../core/total";
import type { StoredCharacter, StoredCharacteristics } from "./stored";

export const PRIMARIES = ["str", "dex", "con", "int", "ego", "pre", "body"] as const;
export const FIGURED = ["pd", "ed", "spd", "rec", "end", "stun"] as const;
export const COMBAT_VALUES = ["ocv", "dcv", "omcv", "dmcv"] as const;
export const ROLLABLE = ["str", "dex", "con", "int", "ego", "pre"] as const;

export type Characteristics = Record<keyof StoredCharacteristics, number>;
type Baseline = Pick<Characteristics, (typeof FIGURED)[number] | (typeof COMBAT_VALUES)[number]>;

/** What a character has where nothing is typed. */
export function baseline(edition: number, { str, dex, con, ego, body }: StoredCharacteristics): Baseline {
  if (readEdition(edition) === 6) {
    return { pd: 2, ed: 2, spd: 2, rec: 4, end: 20, stun: 20, ocv: 3, dcv: 3, omcv: 3, dmcv: 3 };
  }
  return {
    pd: round(str / 5),
    ed: round(con / 5),
    spd: Math.floor(1 + dex / 10),
    rec: round(str / 5) + round(con / 5),
    end: 2 * con,
    stun: body + round(str / 2) + round(con / 2),
    ocv: round(dex / 3),
    dcv: round(dex / 3),
    omcv: round(ego / 3),
    dmcv: round(ego / 3),
  };
}

export function storesCombatValues(edition: number): boolean {
  return readEdition(edition) === 6;
}

export function figureCharacteristics(edition: number, stored: StoredCharacteristics): Characteristics {
  const { str, dex, con, int, ego, pre, body } = stored;
  const values = { str, dex, con, int, ego, pre, body, ...baseline(edition, stored) };
  for (const key of storesCombatValues(edition) ? [...FIGURED, ...COMBAT_VALUES] : FIGURED) {
    values[key] = stored[key] ?? values[key];
  }
  return values;
}

/** As they were bought, with Active Effects and without any power, Drain or Aid. */
export function builtCharacteristics(stored: StoredCharacter): Characteristics {
  const values = figureCharacteristics(stored.edition, stored.characteristics);
  for (const key of COMBAT_VALUES) values[key] += stored.cvBonuses?.[key] ?? 0;
  return values;
}

export function valuesOf(totals: Record<keyof Characteristics, Total>): Characteristics {
  return Object.fromEntries(Object.entries(totals).map(([key, { value }]) => [key, value])) as Characteristics;
}

export function characteristicLimits(key: keyof StoredCharacteristics): Limits {
  if (key === "body" || key === "spd") return STORED_LIMITS[key];
  if (isOneOf(COMBAT_VALUES, key)) return STORED_LIMITS.cv;
  return isOneOf(FIGURED, key) ? STORED_LIMITS.figured : STORED_LIMITS.primary;
}
