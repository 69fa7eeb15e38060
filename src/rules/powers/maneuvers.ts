import { MANEUVER_EFFECTS, MANEUVER_KINDS, type ManeuverEffect } from "./maneuver-kinds";

/** What a martial maneuver can do. */
export const MARTIAL_EFFECTS = MANEUVER_EFFECTS.filter((effect) => MANEUVER_KINDS[effect].martial);
export const MANEUVER_DAMAGE = ["normal", "killing", "nnd", "flash"] as const;
export const FALLS = ["none", "target", "both"] as const;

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
  "grabBy",
  "trip",
  "shove",
  "cover",
  "squeeze",
  "throw",
  "hurl",
  "swing",
  "catch",
  "carry",
  "escape",
  "presence",
] as const;
type StandardKey = (typeof STANDARD_KEYS)[number];

/** A Presence attack is a power that everyone has, and is made like any other. */
export function standardManeuver(key: StandardKey): Maneuver {
  if (key === "presence") return STRIKE;
  if (key === "grabBy") return { ...STRIKE, effect: "grab", ocv: -3, dcv: -4, velocity: true };
  const { ocv, dcv } = MANEUVER_KINDS[key];
  return { ...STRIKE, effect: key, ocv, dcv };
}

export function isContest({ effect }: Maneuver): boolean {
  return MANEUVER_KINDS[effect].contest === true;
}

export function isMoveByOrThrough({ effect }: Maneuver): boolean {
  return MANEUVER_KINDS[effect].charge === true;
}

export function isBlow({ effect }: Maneuver): boolean {
  return MANEUVER_KINDS[effect].blow === true;
}

export function isGrabBy({ effect, velocity }: Maneuver): boolean {
  return effect === "grab" && velocity;
}

/** Whether it is made on the move, and so takes its maker to the target. */
export function isCharge(maneuver: Maneuver): boolean {
  return isMoveByOrThrough(maneuver) || isGrabBy(maneuver);
}

export function isDiceless({ effect }: Maneuver): boolean {
  return MANEUVER_KINDS[effect].diceless === true;
}

export function usesObject({ effect }: Maneuver): boolean {
  return MANEUVER_KINDS[effect].usesObject === true;
}
