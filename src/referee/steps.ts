/** Stores a step of the fight, and then makes it true of the figures. */
import type { Fight } from "../rules/clock/fight";
import { applyDiff } from "../rules/state/state-diff";
import { stateOf } from "../world/character";
import type { ReadonlyCombat, World } from "../world/documents";
import { actorInCombat } from "../world/phase";
import { Refusal } from "../world/refusal";
import { type Decision, writeState } from "../world/writes";

/** Gives each figure what the latest step owes it. Safe to call again: a figure that bears the step's stamp is left alone. */
export function* settleStep(world: World, combat: ReadonlyCombat): Decision {
  const { step, due } = combat.fight;
  for (const { id, diff } of due) {
    const actor = actorInCombat(combat, id);
    const stamps = actor?.source.steps ?? [];
    if (!actor || stamps.some((stamp) => stamp.combat === combat.id && stamp.step >= step)) continue;
    const others = stamps.filter((stamp) =>
      world.combats.some((other) => other !== combat && other.id === stamp.combat),
    );
    const state = stateOf(actor);
    yield* writeState(actor, state, applyDiff(state, diff), { steps: [...others, { combat: combat.id, step }] });
  }
}

export function* storeStep(world: World, combat: ReadonlyCombat, fight: Fight, direction: 1 | -1): Decision {
  yield { kind: "storeFight", combat: combat.id, fight, direction };
  if (combat.fight.step !== fight.step) throw new Refusal(world.t, "clockRefused");
  yield* settleStep(world, combat);
}
