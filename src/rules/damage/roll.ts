import type { Edition } from "../core/ruleset";
import { countBody, countTotal, halfDie } from "../dice/count";
import type { Dice } from "../dice/dice";
import type { AttackKind } from "../powers/attack-kinds";
import { isKilling, isPhysical } from "../powers/kinds";

/** An amount of STUN and BODY. */
export interface Damage {
  stun: number;
  body: number;
}

/** A face of 0 stands for a die that was not rolled, and gives 0. */
export function stunMultiplier(face: number, edition: Edition): number {
  return edition === 5 && face > 1 ? face - 1 : halfDie(face);
}

/** Damage as rolled. Only a killing attack uses `multiplier`. */
export function readDamage(kind: AttackKind, dice: Dice, faces: readonly number[], multiplier: number): Damage {
  const total = countTotal(dice, faces);
  if (isKilling(kind)) {
    if (multiplier < 1) throw new RangeError("killing damage needs a face for its STUN multiplier");
    return { stun: total * multiplier, body: total };
  }
  return { stun: total, body: isPhysical(kind) ? countBody(dice, faces) : 0 };
}
