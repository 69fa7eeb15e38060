/** Storing a step of a fight on its Combat, with the `round` and `turn` that mirror it. */
import type { Fight } from "../../rules/clock/fight";
import { noteFailure, optionalAsync } from "../core/optional";
import { isTemporary } from "../core/temporary";
import { read } from "../readers/world";
import { positionOf } from "./turn-order";

export async function storeFight(combat: Combat.Implementation, fight: Fight, direction: 1 | -1): Promise<void> {
  const position = positionOf(combat, fight);
  // The system check's fight leaves the world's clock alone, and is not announced to modules.
  const real = !isTemporary(combat.id);
  const delta = real ? fight.clock.tick - read.combat(combat).fight.clock.tick : 0;
  const options = { direction, turnEvents: false, ...(delta !== 0 && { worldTime: { delta } }) };
  // Foundry fires these only from the methods that the system replaces.
  const hook = !combat.started ? "combatStart" : position.round === combat.round ? "combatTurn" : "combatRound";
  if (real && (position.round !== combat.round || position.turn !== combat.turn || delta !== 0)) {
    Hooks.callAll(
      hook as "combatTurn",
      combat,
      { ...position, turn: position.turn ?? 0 },
      { ...options, advanceTime: delta },
    );
  }
  await combat.update({ ...position, system: { fight } }, options).catch((error: unknown) => {
    // Foundry goes on to move its marker once the step is stored, and the figures must not wait on that.
    if (read.combat(combat).fight.step !== fight.step) throw error;
    noteFailure("turnMarker", error);
  });
}

/** Whether `round` or `turn` is wrong. Foundry moves `turn` as Combatants come and go, and a module may too. */
export function isOutOfStep(combat: Combat.Implementation): boolean {
  const { round, turn } = positionOf(combat);
  return round > 0 && (round !== combat.round || turn !== combat.turn);
}

export async function repairTurn(combat: Combat.Implementation): Promise<void> {
  if (isOutOfStep(combat)) {
    await optionalAsync("turnMarker", () => combat.update(positionOf(combat), { turnEvents: false }));
  }
}
