/** Storing a step of a fight on its Combat, with the `round` and `turn` that mirror it. */
import type { KeyChanges } from "../../rules/core/key-changes";
import type { Write } from "../../world/writes";
import { deletionOf } from "../core/compat";
import { noteFailure, optionalAsync } from "../core/optional";
import { isTemporary } from "../core/temporary";
import { read } from "../readers/world";
import { positionOf } from "./turn-order";

/** The data of an update that makes these changes to `system`. Foundry changes what it is handed, so it gets a copy. */
export function updateOf({ set, removed }: KeyChanges): object {
  const values = Object.entries(structuredClone(set)).map(([key, value]) => [`system.${key}`, value] as const);
  return Object.fromEntries([...values, ...removed.map((key) => deletionOf(`system.${key}`))]);
}

export async function storeFight(
  combat: Combat.Implementation,
  { fight, changes, direction, seconds: delta }: Extract<Write, { kind: "storeFight" }>,
): Promise<void> {
  const position = positionOf(combat, fight);
  // The system check's fight is not announced to modules.
  const real = !isTemporary(combat.id);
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
  await combat.update({ ...position, ...updateOf(changes) }, options).catch((error: unknown) => {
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
