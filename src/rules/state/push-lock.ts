import { type Loss, type Strain, worstOf } from "./push-loss";
import { hasBegun, pointsBack, stillLost } from "./push-recovery";
import type { LossGrade } from "./push-risk";

export interface Lock {
  grade: LossGrade;
  usablePoints: number;
}

/** In a framework, a loss covers every slot of its class. */
function covers(loss: Loss, { item, framework, slotClass }: Strain): boolean {
  return loss.item === item || (framework !== "" && loss.framework === framework && loss.slotClass === slotClass);
}

export function lockOn(strain: Strain, losses: readonly Loss[], rec: number, now: number): Lock | null {
  const covering = stillLost(losses, rec, now).filter((loss) => hasBegun(loss, now) && covers(loss, strain));
  if (covering.length === 0) return null;
  return {
    grade: worstOf(covering.map(({ grade }) => grade)),
    usablePoints: Math.min(...covering.map((loss) => pointsBack(loss, rec, now))),
  };
}
