import type { StoredAttack } from "../character/stored";
import { isNothing, parseDice } from "../dice/dice";
import { ATTACK_KINDS, dealsDamage, KINDS } from "../powers/kinds";
import { isOneOf, oneOf } from "../words";
import { LOSS_GRADES, type LossGrade } from "./risk";

export const SLOT_CLASSES = ["rangedDamage", "meleeDamage", "movement", "defense", "mental", "other"] as const;
export type SlotClass = (typeof SLOT_CLASSES)[number];

/** What was strained: one item, with its class in a framework if it has one, or STR itself. */
export interface Strain {
  item: string;
  framework: string;
  slotClass: string;
  str: boolean;
}

/** A power lost to a push, as stored on the actor. */
export interface Loss extends Strain {
  id: string;
  /** The pushed power's name, in case the item is deleted. */
  name: string;
  grade: string;
  /** World time, in seconds. */
  at: number;
  /** Active points that have come back. */
  regained: number;
}

export interface Slot {
  id: string;
  attack: StoredAttack;
  /** False when the framework it names is not on this actor. */
  inFramework: boolean;
}

export function usualSlotClass({ kind, ranged }: StoredAttack): SlotClass {
  if (!isOneOf(ATTACK_KINDS, kind)) return "other";
  if (KINDS[kind].mental) return "mental";
  if (!dealsDamage(kind)) return "other";
  return ranged ? "rangedDamage" : "meleeDamage";
}

export function strainOf({ id, attack, inFramework }: Slot): Strain {
  const own = parseDice(attack.dice);
  return {
    item: id,
    framework: inFramework ? attack.framework : "",
    slotClass: oneOf(SLOT_CLASSES, attack.slotClass, usualSlotClass(attack)),
    // Swinging a club harder strains the arm, not the club.
    str: attack.addsStr && (attack.weapon || (own !== null && isNothing(own))),
  };
}

function covers(loss: Loss, slot: Slot): boolean {
  if (loss.str) return slot.attack.addsStr;
  const { item, framework, slotClass } = strainOf(slot);
  return loss.item === item || (framework !== "" && loss.framework === framework && loss.slotClass === slotClass);
}

export interface Lock {
  grade: LossGrade;
  usablePoints: number;
}

/** A new loss starts again from nothing, and the worse grade stands. */
export function lockOn(slot: Slot, losses: readonly Loss[]): Lock | null {
  const covering = losses.filter((loss) => covers(loss, slot));
  if (covering.length === 0) return null;
  return {
    grade: LOSS_GRADES.findLast((grade) => covering.some((loss) => loss.grade === grade)) ?? "indefinite",
    usablePoints: Math.min(...covering.map((loss) => loss.regained)),
  };
}
