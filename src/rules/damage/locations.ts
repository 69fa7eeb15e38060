export const LOCATIONS = [
  ...(["head", "hand", "arm", "shoulder", "chest"] as const),
  ...(["stomach", "vitals", "thigh", "leg", "foot"] as const),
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
