/** Recording on the Combat what cards, rolls and moves use of their figures' Phases. */
import {
  isInReach,
  type PhaseRecord,
  type PhaseUse,
  readPhaseUses,
  withMovement,
  withPhaseUses,
} from "../rules/clock/phase-uses";
import { keyChanges } from "../rules/core/key-changes";
import { cardOf, usesPhase } from "../world/cards";
import type { ReadonlyCombat, ReadonlyMessage, ReadonlyToken, ReadonlyUser, World } from "../world/documents";
import { actorInCombat, moverOf } from "../world/phase";
import { Refusal } from "../world/refusal";
import { owns } from "../world/tokens";
import type { Decision } from "../world/writes";

export function* storePhases(combat: ReadonlyCombat, phases: PhaseRecord): Decision {
  if (phases === combat.phases) return;
  yield { kind: "updateCombat", combat: combat.id, changes: keyChanges("phases", combat.stored.phases, phases) };
}

/**
 * Puts these in the place of whatever a message has used. Anyone can post one, so a player's counts only for their own
 * figures.
 */
export function* usePhases(world: World, { id, author }: ReadonlyMessage, uses: readonly PhaseUse[]): Decision {
  for (const combat of world.combats.filter(({ isUnreadable }) => !isUnreadable)) {
    const counts = (use: PhaseUse): boolean =>
      use.combat === combat.id &&
      isInReach(combat.fight, use.combatant, use.phase) &&
      (!author || owns(author, actorInCombat(combat, use.combatant)));
    yield* storePhases(combat, withPhaseUses(combat.phases, combat.fight, id, uses.filter(counts)));
  }
}

function usesOf(message: ReadonlyMessage): PhaseUse[] {
  const check = message.systemAs("check");
  if (check) return check.undone ? [] : readPhaseUses(check.phaseUses);
  const card = cardOf(message);
  return card && !card.undone ? card.result.phaseUses : [];
}

/** Records what a new card or roll uses. It does so as it is rolled, whenever its damage may be applied. */
export function* recordMessage(world: World, message: ReadonlyMessage): Decision {
  const isNew = world.combats.some(({ started }) => started) && !usesPhase(world, message.id);
  const uses = isNew ? usesOf(message) : [];
  if (uses.length > 0) yield* usePhases(world, message, uses);
}

/** Gives back the Phase of a card or a roll whose Undo was cut short. */
export function* releaseIfUndone(world: World, message: ReadonlyMessage): Decision {
  const system = message.systemAs("attack") ?? message.systemAs("check");
  if (system?.undone && usesPhase(world, message.id)) yield* usePhases(world, message, []);
}

/** Gives back the time that a roll took. Its dice stand. */
export function* undoCheck(world: World, message: ReadonlyMessage, sender: ReadonlyUser): Decision {
  if (!sender.isGM) throw new Refusal(world.t, "notYours");
  yield { kind: "updateMessage", message: message.id, system: { undone: true } };
  yield* usePhases(world, message, []);
}

/** A combat's record with its tokens' movement histories read. `undone` is a token that Foundry has moved back. */
export function withMovesRecorded(
  combat: ReadonlyCombat,
  record: PhaseRecord,
  undone: ReadonlyToken | null = null,
): PhaseRecord {
  let phases = record;
  for (const { id, token } of combat.combatants) {
    const mover = token && moverOf({ combat, id, token });
    if (mover) phases = withMovement(phases, combat.fight, mover, token === undone ? "undone" : "added");
  }
  return phases;
}

export function* recordMoves(combat: ReadonlyCombat, undone: ReadonlyToken | null = null): Decision {
  if (combat.started && !combat.isUnreadable)
    yield* storePhases(combat, withMovesRecorded(combat, combat.phases, undone));
}

/** For a token that has just moved, or whose history has been cleared. A move that shortens its history is an undo. */
export function* recordMove(world: World, token: ReadonlyToken, moved: boolean): Decision {
  const combats = world.combats.filter(({ combatants }) => combatants.some((each) => each.token === token));
  for (const combat of combats) yield* recordMoves(combat, moved ? token : null);
}
