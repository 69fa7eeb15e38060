/** The classes of a framework's slots. A push that costs one slot costs all of its class. */
import { isOneOf } from "../core/one-of";
import { ATTACK_KINDS } from "./attack-kinds";
import { dealsDamage, isMental } from "./kinds";
import type { TypedPower } from "./stored";

export const SLOT_CLASSES = ["rangedDamage", "meleeDamage", "movement", "defense", "mental", "other"] as const;
type SlotClass = (typeof SLOT_CLASSES)[number];

export function usualSlotClass({ type, system }: TypedPower): SlotClass {
  if (type !== "attack") return type === "power" ? "other" : type;
  const { kind, ranged } = system;
  if (!isOneOf(ATTACK_KINDS, kind)) return "other";
  if (isMental(kind)) return "mental";
  if (!dealsDamage(kind)) return "other";
  return ranged ? "rangedDamage" : "meleeDamage";
}
