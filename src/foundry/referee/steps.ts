/** Stores a step of the fight, and then makes it true of the figures. */
import type { Fight } from "../../rules/clock/fight";
import { applyShift } from "../../rules/effects/shift";
import { Refusal } from "../messages";
import { noteLapse, optionalAsync } from "../optional";
import { stateOf } from "../read/character";
import { characterData } from "../read/documents";
import { actorInCombat } from "../read/field";
import { fightOf } from "../read/footing";
import { isTemporary } from "../temporary";
import { positionOf } from "../turn-order";
import { writeState } from "../write";

type Encounter = Combat.Implementation;

/** Safe to call again: a figure that bears the step's mark is left alone. */
export async function settleStep(combat: Encounter): Promise<void> {
  const { step, due } = fightOf(combat);
  for (const { id, shift } of due) {
    const actor = actorInCombat(combat, id);
    const marks = actor ? characterData(actor).toObject().steps : [];
    if (!actor || marks.some((mark) => mark.combat === combat.id && mark.step >= step)) continue;
    const others = marks.filter((mark) => mark.combat !== combat.id && game.combats.has(mark.combat));
    const state = stateOf(actor);
    await writeState(actor, state, applyShift(state, shift), { steps: [...others, { combat: combat.id ?? "", step }] });
  }
}

export async function storeStep(combat: Encounter, fight: Fight, direction: 1 | -1): Promise<void> {
  const position = positionOf(combat, fight);
  // The system check's fight leaves the world's clock alone, and is not announced to modules.
  const real = !isTemporary(combat.id);
  const delta = real ? fight.clock.tick - fightOf(combat).clock.tick : 0;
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
    if (fightOf(combat).step !== fight.step) throw error;
    noteLapse("turnMarker", error);
  });
  if (fightOf(combat).step !== fight.step) throw new Refusal("clockRefused");
  await settleStep(combat);
}

/** Foundry may have moved `turn` as Combatants came or went, or a module may have slipped a change into an update. */
export function isOutOfStep(combat: Encounter): boolean {
  const { round, turn } = positionOf(combat);
  return round > 0 && (round !== combat.round || turn !== combat.turn);
}

export async function repairTurn(combat: Encounter): Promise<void> {
  if (isOutOfStep(combat)) {
    await optionalAsync("turnMarker", () => combat.update(positionOf(combat), { turnEvents: false }));
  }
}
