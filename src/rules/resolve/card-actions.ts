/** What may be said about a row of a card after the roll, and by whom. The GM may make any call, and take it back. */
import type { Course } from "../attack/knockback";
import type { Defender, Figure } from "../attack/situation";
import type { Surprise } from "../character/dcv";
import type { Point } from "../core/geometry";

export const FOLLOW_UPS = ["squeeze", "throwDown", "throwAway", "hold"] as const;
const ATTACKERS = [...FOLLOW_UPS, "knockback"] as const;
const TARGETS = ["knockback", "breakfall", "stand", "deflect", "reflect"] as const;
const GMS = ["miss", "immune", "injure", "floorBreaks", "amend", "land", "collide"] as const;

export const RULINGS = [...GMS, ...FOLLOW_UPS, ...TARGETS] as const;
export type CallName = (typeof RULINGS)[number];

export const VERDICTS = ["dice", "hit", "miss"] as const;
export const VULNERABILITIES = [1, 1.5, 2] as const;

export interface Amendment {
  verdict: (typeof VERDICTS)[number];
  surprised: Surprise;
  /** Resistant points, against whatever the attack is. */
  defense: number;
  /** Multiplies STUN, on top of what the figure's sheet says. */
  vulnerability: number;
}

export interface Ruling {
  /** The id of a row. */
  target: number;
  ruling: CallName;
  amend?: Amendment;
  /** Where a held figure is thrown. */
  toward?: { spot: Point; course: Course };
  /** Someone whom a stray shot or a flying body strikes, and the id of the row that they get. */
  victim?: { row: number; figure: Figure; defender: Defender };
}

export function mayCall(name: CallName, side: { attacker: boolean; target: boolean }): boolean {
  return (
    (side.attacker && ATTACKERS.some((each) => each === name)) || (side.target && TARGETS.some((each) => each === name))
  );
}

/** Calls that carry more than their name, or that only a GM makes, must not be taken on a player's word. */
export function needsVouching({ ruling, amend, toward, victim }: Ruling): boolean {
  return GMS.some((each) => each === ruling) || [amend, toward, victim].some((extra) => extra !== undefined);
}

const DEFLECTIONS: readonly CallName[] = ["deflect", "reflect"];
const RIVALS: readonly (readonly CallName[])[] = [FOLLOW_UPS, DEFLECTIONS];

export function isDeflection(name: CallName): boolean {
  return DEFLECTIONS.includes(name);
}

function takesPlaceOf(call: Ruling, old: Ruling): boolean {
  if (call.target !== old.target) return false;
  if (call.ruling === "land") return old.ruling === "land" && call.victim?.figure.token === old.victim?.figure.token;
  return (
    call.ruling === old.ruling || RIVALS.some((group) => group.includes(call.ruling) && group.includes(old.ruling))
  );
}

export function isSettledBy(rulings: readonly Ruling[], call: Ruling): boolean {
  return rulings.some((old) => takesPlaceOf(call, old));
}

/** Making a call a second time takes it back, except that an amendment replaces the last. */
export function withCall(rulings: readonly Ruling[], call: Ruling): Ruling[] {
  const replaced = rulings.filter((old) => takesPlaceOf(call, old));
  const again =
    !call.amend &&
    replaced.some((old) => old.ruling === call.ruling && old.victim?.figure.token === call.victim?.figure.token);
  const kept = rulings.filter(
    (old) => !replaced.includes(old) && !replaced.some(({ victim }) => victim?.row === old.target),
  );
  return again ? kept : [...kept, call];
}
