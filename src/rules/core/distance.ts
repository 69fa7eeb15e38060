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

/** What a world of this edition shows distances in, and has them typed in. */
export function unitOf(edition: Edition): { unit: "inches" | "metres"; metres: number } {
  return edition === 5 ? { unit: "inches", metres: METRES_PER_HEX } : { unit: "metres", metres: 1 };
}

export function shownDistance(metres: number, edition: Edition): { value: number; unit: "inches" | "metres" } {
  const { unit, metres: each } = unitOf(edition);
  return { value: Math.round((metres / each) * 10) / 10, unit };
}

/** The rules for velocity and throws count whole inches in both editions. */
export function wholeInches(metres: number): number {
  return Math.floor(metres / METRES_PER_HEX);
}

/** The next hex, with room for a diagonal on a square grid. */
export const REACH_METRES = METRES_PER_HEX * 1.5;
