export const MARTIAL_EFFECTS = [
  "strike",
  "grab",
  "disarm",
  "throw",
  "escape",
  "moveBy",
  "moveThrough",
  "block",
  "dodge",
] as const;
export const MANEUVER_DAMAGE = ["normal", "killing", "nnd"] as const;
export const FALLS = ["none", "target", "both"] as const;

export const MANEUVER_EFFECTS = [...MARTIAL_EFFECTS, "squeeze", "carry", "hurl"] as const;
export type ManeuverEffect = (typeof MANEUVER_EFFECTS)[number];

/** How an attack is delivered. Every attack has one, and for most it is a plain Strike. */
export interface Maneuver {
  effect: ManeuverEffect;
  martial: boolean;
  ocv: number;
  dcv: number;
  /** Added to its damage or, for a Grab, Disarm or Escape, to its contest. */
  dcs: number;
  velocity: boolean;
  falls: (typeof FALLS)[number];
}

export const STRIKE: Maneuver = {
  effect: "strike",
  martial: false,
  ocv: 0,
  dcv: 0,
  dcs: 0,
  velocity: false,
  falls: "none",
};

/** Everyone has these. Item ids are 16 characters, so they cannot clash. */
export const STANDARD_KEYS = [
  "strike",
  "grab",
  "disarm",
  "moveBy",
  "moveThrough",
  "squeeze",
  "throw",
  "hurl",
  "carry",
  "escape",
  "presence",
] as const;
export type StandardKey = (typeof STANDARD_KEYS)[number];

export const STANDARD: Record<StandardKey, Maneuver> = {
  strike: STRIKE,
  grab: { ...STRIKE, effect: "grab", ocv: -1, dcv: -2 },
  disarm: { ...STRIKE, effect: "disarm", ocv: -2 },
  moveBy: { ...STRIKE, effect: "moveBy", ocv: -2, dcv: -2 },
  moveThrough: { ...STRIKE, effect: "moveThrough", dcv: -3 },
  squeeze: { ...STRIKE, effect: "squeeze" },
  throw: { ...STRIKE, effect: "throw" },
  hurl: { ...STRIKE, effect: "hurl" },
  carry: { ...STRIKE, effect: "carry" },
  escape: { ...STRIKE, effect: "escape" },
  presence: STRIKE,
};

/** Its DCs go to a STR contest, not to damage. */
export function isContest({ effect }: Maneuver): boolean {
  return effect === "grab" || effect === "disarm" || effect === "escape";
}

export function isMoveByOrThrough({ effect }: Maneuver): boolean {
  return effect === "moveBy" || effect === "moveThrough";
}

/** A blow like any other, which can take down, be aimed at a location and knock back. */
export function isBlow(maneuver: Maneuver): boolean {
  return maneuver.effect === "strike" || maneuver.effect === "hurl" || isMoveByOrThrough(maneuver);
}
