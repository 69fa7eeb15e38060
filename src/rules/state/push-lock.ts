import { type Loss, type Pushable, worstOf } from "./push-loss";
import { hasBegun, pointsBack, stillLost } from "./push-recovery";
import type { LossGrade } from "./push-risk";

/** How much of a power can be used while it is lost to a push. */
export interface PushLock {
  grade: LossGrade;
  usablePoints: number;
}

/** In a framework, a loss covers every slot of its class. */
function covers(loss: Loss, { item, framework, slotClass }: Pushable): boolean {
  return loss.item === item || (framework !== "" && loss.framework === framework && loss.slotClass === slotClass);
}

export function lockOn(pushable: Pushable, losses: readonly Loss[], rec: number, now: number): PushLock | null {
  const covering = stillLost(losses, rec, now).filter((loss) => hasBegun(loss, now) && covers(loss, pushable));
  if (covering.length === 0) return null;
  return {
    grade: worstOf(covering.map(({ grade }) => grade)),
    usablePoints: Math.min(...covering.map((loss) => pointsBack(loss, rec, now))),
  };
}
