/** A hit by a power that deals no damage. What that does is its kind's to say. */
import { towardZero } from "../core/rounding";
import { addUp } from "../core/total";
import { defenseMet } from "../damage/take";
import { countBody, countTotal } from "../dice/count";
import type { Dice } from "../dice/dice";
import { KINDS } from "../powers/attack-kinds";
import type { Hit } from "../powers/attack-kinds/define";
import { facesFor, protection } from "./blows";
import { granted, newLastingEffectId, note, type WorkingRow } from "./outcome";

function counted(row: WorkingRow, dice: Dice, faces: readonly number[]): number {
  return KINDS[row.plan.situation.power.kind].reads === "body" ? countBody(dice, faces) : countTotal(dice, faces);
}

function through(row: WorkingRow, dice: Dice, shots: readonly number[][], doubled: boolean): number {
  const { power } = row.plan.situation;
  const factor = row.targetPlan.target.vulnerability.stun * (doubled ? 2 : 1);
  const each = shots.map((faces, shot) => {
    const defense = protection(row, "defense", String(shot));
    const least = power.penetrating ? countBody(dice, faces) - (defense.impenetrable?.total ?? 0) : 0;
    return Math.max(0, least, towardZero(counted(row, dice, faces) * factor) - defenseMet(defense, power).total);
  });
  return addUp(each);
}

/** The ways in which a kind of attack changes a row. */
export function changing(row: WorkingRow): Pick<Hit, "leave" | "give" | "note"> {
  const { result } = row;
  return {
    leave: (effect) => result.lastingEffects.push(effect),
    give: (pool, amount) => (result.drained[pool] -= amount),
    note: (code, values) => {
      note(row, code, values);
    },
  };
}

export function applyPowerEffect(row: WorkingRow, dice: Dice): void {
  const { plan, targetPlan, result } = row;
  const { power, attacker, time } = plan.situation;
  const kind = KINDS[power.kind];
  const shots = Array.from({ length: result.hits }, (_, shot) => facesFor(row, dice, shot));
  const effect = addUp(shots.map((faces) => counted(row, dice, faces)));
  result.effect = effect;
  if (!kind.onHit || !time) {
    note(row, kind.onHit ? "byHand" : "rolled", { effect });
    return;
  }
  kind.onHit({
    ...changing(row),
    power,
    target: targetPlan.target,
    dice,
    shots,
    effect,
    time,
    granted: granted(row),
    ambushed: targetPlan.surprise === "outOfCombat",
    sought: plan.choices.sought,
    origin: { id: newLastingEffectId(row), name: attacker.name ? attacker.itemName : "" },
    through: ({ doubled = false, firstShotOnly = false } = {}) =>
      through(row, dice, firstShotOnly ? shots.slice(0, 1) : shots, doubled),
  });
}
