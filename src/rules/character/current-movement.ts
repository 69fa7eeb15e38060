/** How far each mode of movement goes now. */
import { plus, sum, type Total } from "../core/total";
import { MOVEMENT_MODES } from "../powers/movement-modes";
import { adjustmentTo } from "../state/lasting-effects";
import { lockOn } from "../state/push-lock";
import { type Pushable, RUNNING } from "../state/push-loss";
import type { Character } from "./character";
import { type OwnedGrant, totalOf } from "./owned-grants";
import { pointsNow, type PowerState } from "./power-states";

export function runningAsPushable(points: number): Pushable {
  return { item: RUNNING, name: "", framework: "", slotClass: "movement", points };
}

function withChange(total: Total, now: number): Total {
  return plus(total, { label: now < total.value ? "weakened" : "strengthened", value: now - total.value });
}

/** Of two powers of one mode, the faster counts. */
export function movementOf(
  character: Character,
  powers: readonly PowerState[],
  grants: readonly OwnedGrant[],
  rec: number,
): { movement: { running: Total } & Partial<Record<string, Total>>; airborne: boolean } {
  const { stored, losses, now, lastingEffects } = character;
  const bought = totalOf(grants, "running", stored.running);
  const pushable = runningAsPushable(Math.max(0, bought.value));
  const running = pointsNow(
    character,
    pushable,
    lockOn(pushable, losses, rec, now),
    adjustmentTo(lastingEffects, RUNNING),
  );
  const modes = new Map<string, Total>();
  for (const { item, working, share } of powers) {
    if (item.type !== "movement" || !working) continue;
    const { mode, metres } = item.system;
    const total = withChange(sum({ label: "power", name: item.name, value: metres }), Math.round(metres * share));
    if (total.value >= (modes.get(mode)?.value ?? 0)) modes.set(mode, total);
  }
  return {
    movement: { ...Object.fromEntries(modes), running: withChange(bought, running) },
    airborne: [...modes.keys()].some((mode) => MOVEMENT_MODES[mode]?.airborne),
  };
}
