import type { DicePrice } from "../dice/points";
import type { DefenseType } from "./defenses";

export const ATTACK_KINDS = [
  "normal",
  "killing",
  "telekinesis",
  "flash",
  "entangle",
  "drain",
  "aid",
  "healing",
  "mentalBlast",
  "mindControl",
  "mentalIllusions",
  "telepathy",
  "mindScan",
  "presence",
  "other",
] as const;
/** What an attack does: normal damage, killing damage, Flash, Drain and so on. */
export type AttackKind = (typeof ATTACK_KINDS)[number];

interface KindRow {
  price: DicePrice;
  /** How the dice are read: as damage, or as an effect that is their total or their BODY. */
  reads: "normal" | "killing" | "total" | "body";
  /** Null where the power's owner chooses. */
  against: DefenseType | null;
  /** Which CVs it is aimed with. What is "given" to the willing or "shown" to all needs no roll; "any" may have no target. */
  targeting: "physical" | "mental" | "given" | "shown" | "any";
}

const BY_FIVE: DicePrice = { die: 5, half: 3, pip: null };
const BY_TEN: DicePrice = { die: 10, half: 5, pip: null };
const MENTAL_POWER: KindRow = { price: BY_FIVE, reads: "total", against: "mental", targeting: "mental" };

/** Each kind's price, how its dice are read, its defense and how it is aimed. */
export const KINDS: Record<AttackKind, KindRow> = {
  normal: { price: { die: 5, half: 3, pip: 2 }, reads: "normal", against: null, targeting: "physical" },
  killing: { price: { die: 15, half: 10, pip: 5 }, reads: "killing", against: null, targeting: "physical" },
  telekinesis: { price: { die: 7.5, half: 4.5, pip: null }, reads: "normal", against: null, targeting: "physical" },
  flash: { price: BY_FIVE, reads: "body", against: "flash", targeting: "physical" },
  entangle: { price: BY_TEN, reads: "body", against: "pd", targeting: "physical" },
  drain: { price: BY_TEN, reads: "total", against: "power", targeting: "physical" },
  aid: { price: BY_TEN, reads: "total", against: "power", targeting: "given" },
  healing: { price: BY_TEN, reads: "total", against: "power", targeting: "given" },
  mentalBlast: { price: BY_TEN, reads: "normal", against: "mental", targeting: "mental" },
  mindControl: MENTAL_POWER,
  mentalIllusions: MENTAL_POWER,
  telepathy: MENTAL_POWER,
  mindScan: MENTAL_POWER,
  presence: { price: BY_FIVE, reads: "total", against: "mental", targeting: "shown" },
  other: { price: { die: 5, half: 3, pip: 2 }, reads: "total", against: "pd", targeting: "any" },
};

export function dealsDamage(kind: AttackKind): boolean {
  return KINDS[kind].reads === "normal" || KINDS[kind].reads === "killing";
}

/** Blows and shots: the kinds that take STR, a chosen defense, Armor Piercing and a called shot. */
export function isPhysical(kind: AttackKind): boolean {
  return KINDS[kind].against === null;
}

export function isMental(kind: AttackKind): boolean {
  return KINDS[kind].targeting === "mental";
}

/** Whether a second shot would add anything to the first. */
export function firesBursts(kind: AttackKind): boolean {
  return dealsDamage(kind) || KINDS[kind].targeting === "physical" || KINDS[kind].targeting === "any";
}

export function isHarmful(kind: AttackKind): boolean {
  return KINDS[kind].targeting === "physical" || isMental(kind);
}
