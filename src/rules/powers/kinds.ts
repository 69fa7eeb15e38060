import type { Price } from "../dice/points";
import type { DefenseType } from "./defenses";

export const ATTACK_KINDS = [
  ...(["normal", "killing", "telekinesis", "flash", "entangle", "drain", "aid", "healing"] as const),
  ...(["mentalBlast", "mindControl", "mentalIllusions", "telepathy", "mindScan", "presence", "other"] as const),
] as const;
export type AttackKind = (typeof ATTACK_KINDS)[number];

interface KindRow {
  price: Price;
  /** How the dice are read: as damage, or as an effect that is their total or their BODY. */
  reads: "normal" | "killing" | "total" | "body";
  /** Null where the power's owner chooses. */
  against: DefenseType | null;
  /** Which CVs it is aimed with. What is "given" to the willing or "shown" to all needs no roll; "any" may have no target. */
  aim: "physical" | "mental" | "given" | "shown" | "any";
}

const BY_FIVE: Price = { die: 5, half: 3, pip: null };
const BY_TEN: Price = { die: 10, half: 5, pip: null };
const SWAYS: KindRow = { price: BY_FIVE, reads: "total", against: "mental", aim: "mental" };

export const KINDS: Record<AttackKind, KindRow> = {
  normal: { price: { die: 5, half: 3, pip: 2 }, reads: "normal", against: null, aim: "physical" },
  killing: { price: { die: 15, half: 10, pip: 5 }, reads: "killing", against: null, aim: "physical" },
  telekinesis: { price: { die: 7.5, half: 4.5, pip: null }, reads: "normal", against: null, aim: "physical" },
  flash: { price: BY_FIVE, reads: "body", against: "flash", aim: "physical" },
  entangle: { price: BY_TEN, reads: "body", against: "pd", aim: "physical" },
  drain: { price: BY_TEN, reads: "total", against: "power", aim: "physical" },
  aid: { price: BY_TEN, reads: "total", against: "power", aim: "given" },
  healing: { price: BY_TEN, reads: "total", against: "power", aim: "given" },
  mentalBlast: { price: BY_TEN, reads: "normal", against: "mental", aim: "mental" },
  mindControl: SWAYS,
  mentalIllusions: SWAYS,
  telepathy: SWAYS,
  mindScan: SWAYS,
  presence: { price: BY_FIVE, reads: "total", against: "mental", aim: "shown" },
  other: { price: { die: 5, half: 3, pip: 2 }, reads: "total", against: "pd", aim: "any" },
};

export function dealsDamage(kind: AttackKind): boolean {
  return KINDS[kind].reads === "normal" || KINDS[kind].reads === "killing";
}

/** Blows and shots: the kinds that take STR, a chosen defense, Armor Piercing and a called shot. */
export function isPhysical(kind: AttackKind): boolean {
  return KINDS[kind].against === null;
}

export function isMental(kind: AttackKind): boolean {
  return KINDS[kind].aim === "mental";
}

/** Whether a second shot would add anything to the first. */
export function firesBursts(kind: AttackKind): boolean {
  return dealsDamage(kind) || KINDS[kind].aim === "physical" || KINDS[kind].aim === "any";
}

export function isHarmful(kind: AttackKind): boolean {
  return KINDS[kind].aim === "physical" || isMental(kind);
}
