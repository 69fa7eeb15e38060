export const LOCATIONS = [
  "head",
  "hand",
  "arm",
  "shoulder",
  "chest",
  "stomach",
  "vitals",
  "thigh",
  "leg",
  "foot",
] as const;
export type Location = (typeof LOCATIONS)[number];

interface LocationRow {
  /** Replaces the rolled multiplier, before defenses. */
  killingStun: number;
  /** These two multiply what gets through. */
  normalStun: number;
  body: number;
  ocv: number;
}

/** By 3d6 roll, from 3. */
const BY_ROLL: readonly Location[] = [
  "head",
  "head",
  "head",
  "hand",
  "arm",
  "arm",
  "shoulder",
  "chest",
  "chest",
  "stomach",
  "vitals",
  "thigh",
  "leg",
  "leg",
  "foot",
  "foot",
];

export function locationAt(roll: number): Location {
  return BY_ROLL[roll - 3] ?? "chest";
}

/** Reads "9-13", "3-5, 10" or "head, chest" as the rolls that are covered. Null if any part is neither. */
export function readCoverage(text: string): number[] | null {
  const rolls = BY_ROLL.map((_, index) => index + 3);
  const parts = text
    .toLowerCase()
    .replace(/\s*[-–]\s*/g, "-")
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map((part) => {
      const [, from, to = from] = /^(\d+)(?:-(\d+))?$/.exec(part) ?? [];
      return rolls.filter((roll) =>
        from ? roll >= Number(from) && roll <= Number(to) : [part, part.replace(/s$/, "")].includes(locationAt(roll)),
      );
    });
  return parts.some((part) => part.length === 0) ? null : rolls.filter((roll) => parts.flat().includes(roll));
}

export function rollsForLocation(location: Location): number[] {
  return BY_ROLL.flatMap((each, index) => (each === location ? [index + 3] : []));
}

export const LOCATION_TABLE: Record<Location, LocationRow> = {
  head: { killingStun: 5, normalStun: 2, body: 2, ocv: -8 },
  hand: { killingStun: 1, normalStun: 0.5, body: 0.5, ocv: -6 },
  arm: { killingStun: 2, normalStun: 0.5, body: 0.5, ocv: -5 },
  shoulder: { killingStun: 3, normalStun: 1, body: 1, ocv: -5 },
  chest: { killingStun: 3, normalStun: 1, body: 1, ocv: -3 },
  stomach: { killingStun: 4, normalStun: 1.5, body: 1, ocv: -7 },
  vitals: { killingStun: 4, normalStun: 1.5, body: 2, ocv: -8 },
  thigh: { killingStun: 2, normalStun: 1, body: 1, ocv: -4 },
  leg: { killingStun: 2, normalStun: 0.5, body: 0.5, ocv: -6 },
  foot: { killingStun: 1, normalStun: 0.5, body: 0.5, ocv: -8 },
};
