import type { Edition } from "./ruleset";

export const METRES_PER_HEX = 2;

/** A scene's units are free text. To HERO players an inch is a hex. */
const METRES_PER_UNIT: [RegExp, number][] = [
  [/^("|″|in\.?|inch(es)?|hex(es)?)$/, METRES_PER_HEX],
  [/^('|ft\.?|foot|feet)$/, 0.3048],
  [/^(yds?\.?|yards?)$/, 0.9144],
  [/^(km|kilomet(re|er)s?)$/, 1000],
  [/^(mi\.?|miles?)$/, 1609.344],
];

export function metresPerUnit(units: string): number {
  const unit = units.trim().toLowerCase();
  return METRES_PER_UNIT.find(([pattern]) => pattern.test(unit))?.[1] ?? 1;
}

export function shownDistance(metres: number, edition: Edition): { value: number; unit: "inches" | "metres" } {
  const inches = edition === 5;
  return {
    value: Math.round((inches ? metres / METRES_PER_HEX : metres) * 10) / 10,
    unit: inches ? "inches" : "metres",
  };
}

/** The rules for velocity and throws count whole inches in both editions. */
export function wholeInches(metres: number): number {
  return Math.floor(metres / METRES_PER_HEX);
}

/** The next hex, with room for a diagonal on a square grid. */
export const REACH_METRES = METRES_PER_HEX * 1.5;
