import type { DefenseType } from "../character/defenses";
import type { Price } from "../dice/points";

export const ATTACK_KINDS = ["normal", "killing", "mentalBlast", "mindControl", "flash", "drain", "entangle"] as const;
export type AttackKind = (typeof ATTACK_KINDS)[number];

interface KindRow {
  price: Price;
  /** How the dice are read: as damage, or as an effect that is their total or their BODY. */
  reads: "normal" | "killing" | "total" | "body";
  /** Null where the power's owner chooses. */
  against: DefenseType | null;
  mental: boolean;
}

export const KINDS: Record<AttackKind, KindRow> = {
  normal: { price: { die: 5, half: 3, pip: 2 }, reads: "normal", against: null, mental: false },
  killing: { price: { die: 15, half: 10, pip: 5 }, reads: "killing", against: null, mental: false },
  mentalBlast: { price: { die: 10, half: 5, pip: null }, reads: "normal", against: "mental", mental: true },
  mindControl: { price: { die: 5, half: 3, pip: null }, reads: "total", against: "mental", mental: true },
  flash: { price: { die: 5, half: 3, pip: null }, reads: "body", against: "flash", mental: false },
  drain: { price: { die: 10, half: 5, pip: null }, reads: "total", against: "power", mental: false },
  entangle: { price: { die: 10, half: 5, pip: null }, reads: "body", against: "pd", mental: false },
};

export function dealsDamage(kind: AttackKind): boolean {
  return KINDS[kind].reads === "normal" || KINDS[kind].reads === "killing";
}

/** Blows and shots: the kinds that take STR, a chosen defense, Armor Piercing and a called shot. */
export function isPhysical(kind: AttackKind): boolean {
  return KINDS[kind].against === null;
}
