import { countBody, countTotal, halfDie } from "../dice/count";
import type { Dice } from "../dice/dice";
import { type AttackKind, isPhysical, KINDS } from "../powers/kinds";
import type { Edition } from "../ruleset";

export interface Damage {
  stun: number;
  body: number;
}

export const NO_DAMAGE: Damage = { stun: 0, body: 0 };

export function stunMultiplier(face: number, edition: Edition): number {
  return edition === 5 ? Math.max(1, face - 1) : halfDie(face);
}

/** Damage as rolled. Only a killing attack uses `multiplier`. */
export function readDamage(kind: AttackKind, dice: Dice, faces: readonly number[], multiplier: number): Damage {
  const total = countTotal(dice, faces);
  if (KINDS[kind].reads === "killing") return { stun: total * multiplier, body: total };
  return { stun: total, body: isPhysical(kind) ? countBody(dice, faces) : 0 };
}
