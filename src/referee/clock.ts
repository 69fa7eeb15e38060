/** Moving the speed chart on or back, and figures' actions on it. */
import { type Action, fullRestriction, isOpen, isValidAfterClockMoves } from "../rules/clock/actions";
import {
  clockOf,
  type Encounter,
  hasStarted,
  stepBack,
  stepForward,
  stepsToUndo,
  withRoll,
} from "../rules/clock/fight";
import { asRosterEntry } from "../rules/clock/fighter";
import type { Placing } from "../rules/clock/placing";
import { nextStop } from "../rules/clock/schedule";
import { turnOf } from "../rules/core/speed-chart";
import { actionRestrictionText } from "../views/notices";
import type { ReadonlyCombat, ReadonlyUser, World } from "../world/documents";
import { encounterOf, onClock } from "../world/encounter";
import { actorInCombat, combatantOf, combatWithId } from "../world/phase";
import { Refusal } from "../world/refusal";
import { owns } from "../world/tokens";
import { type Decision, rollDice } from "../world/writes";
import { correctTags } from "./aftermath";
import type { ClockCommand, IntentOf } from "./intents";
import { place, takeBack, withPlacing } from "./placing";
import { planPlacing } from "./placing-plan";
import { settleStep, takeStep } from "./steps";

function* forward(
  world: World,
  combat: ReadonlyCombat,
  start: Encounter,
  act?: { id: string; action: Action; placing: Placing | null },
): Decision {
  let encounter = start;
  let taken = stepForward(encounter, act);
  while ("wanted" in taken) {
    const faces = yield* rollDice(taken.wanted.count);
    encounter = { ...encounter, fight: withRoll(encounter.fight, taken.wanted.key, faces) };
    taken = stepForward(encounter, act);
  }
  const placing = taken.powerWorked ? act?.placing : null;
  const fight = placing ? withPlacing(world, taken.fight, placing) : taken.fight;
  yield* takeStep(world, combat, { ...taken, fight, direction: 1 });
  if (placing) yield* place(world, placing);
}

function* back(world: World, combat: ReadonlyCombat, toLastStop: boolean): Decision {
  // The map goes back first, so that each figure gets back what its own form paid.
  for (const { placing } of stepsToUndo(combat.fight, toLastStop)) if (placing) yield* takeBack(world, placing);
  const encounter = encounterOf(world, combat);
  const undone = stepBack(encounter, toLastStop);
  if (!undone) throw new Refusal(world.t, "noStepBack");
  yield* takeStep(world, combat, { fight: undone.fight, direction: -1 });
  const changed = encounter.fighters.flatMap(({ id, state }) => {
    const actor = undone.fight.due.some((each) => each.id === id) ? actorInCombat(combat, id) : null;
    return actor ? { actor, before: state } : [];
  });
  yield* correctTags(world, changed);
  for (const message of world.recentMessages) {
    const report = message.systemAs("report");
    if (report?.combat === combat.id && undone.steps.includes(report.step)) {
      yield { kind: "deleteMessage", message: message.id };
    }
  }
}

function isFightingElsewhere(world: World, combat: ReadonlyCombat, id: string): boolean {
  const actor = actorInCombat(combat, id);
  return actor !== null && combatantOf(world, actor) !== null;
}

function* next(world: World, combat: ReadonlyCombat, sender: ReadonlyUser): Decision {
  const { t } = world;
  const encounter = encounterOf(world, combat);
  const { fighters } = encounter;
  const clock = clockOf(encounter);
  const up = clock.up?.ids ?? [];
  const ownsPhase = up.length > 0 && up.every((id) => owns(sender, actorInCombat(combat, id)));
  if (!sender.isGM && !ownsPhase) throw new Refusal(t, "notYourPhase");
  if (fighters.length === 0) throw new Refusal(t, "emptyCombat");
  if (!hasStarted(clock)) {
    const stopping = fighters.map(asRosterEntry).filter(({ silent }) => !silent);
    if (!nextStop(clock, stopping)) throw new Refusal(t, "nobodyActs");
    const busy = fighters.find(({ id }) => isFightingElsewhere(world, combat, id));
    if (busy) throw new Refusal(t, "otherFight", { name: busy.name });
  }
  yield* forward(world, combat, encounter);
}

function* act(
  world: World,
  combat: ReadonlyCombat,
  { id, action, overrule }: Exclude<ClockCommand, string>,
  sender: ReadonlyUser,
): Decision {
  const { t } = world;
  const encounter = encounterOf(world, combat);
  const acting = onClock(encounter, id);
  if (!acting) throw new Refusal(t, "leftCombat");
  const { clock, combatantState } = acting;
  const actor = actorInCombat(combat, id);
  if (!owns(sender, actor) || (action.kind === "loseHold" && !sender.isGM)) {
    throw new Refusal(t, "notYourPhase");
  }
  if (!hasStarted(clock) || !isOpen(clock, acting, action)) throw new Refusal(t, "notNow");
  if (action.kind === "wake" && action.owed !== combatantState.owed[0]) throw new Refusal(t, "movedOn");
  const restriction = overrule && sender.isGM ? null : fullRestriction(clock, acting, action);
  if (restriction) throw new Refusal(t, "barred", { reason: actionRestrictionText(t, restriction) });
  const placing = actor && action.kind === "place" ? planPlacing(world, actor, action, sender) : null;
  yield* forward(world, combat, encounter, { id, action, placing });
}

/** Repeats a move until the fight is in another Turn. */
function* untilTurnChanges(combat: ReadonlyCombat, move: () => Decision): Decision {
  const turn = (): number => (combat.started ? turnOf(combat.fight.clock.tick) : 0);
  const from = turn();
  do yield* move();
  while (turn() === from);
}

/** Moves the clock on or back, or has a Combatant take an action. */
export function* runClock(
  world: World,
  { combat: id, step, command }: IntentOf<"clock">,
  sender: ReadonlyUser,
): Decision {
  const { t } = world;
  const combat = combatWithId(world, id);
  if (!combat) throw new Refusal(t, "combatGone");
  if (combat.isUnreadable) throw new Refusal(t, "unreadableFight");
  yield* settleStep(world, combat);
  const timeless = typeof command !== "string" && isValidAfterClockMoves(command.action);
  if (combat.fight.step !== step && !timeless) throw new Refusal(t, "movedOn");
  if (typeof command !== "string") {
    yield* act(world, combat, command, sender);
    return;
  }

  if (command !== "next" && !sender.isGM) throw new Refusal(t, "notYourPhase");
  const moves = {
    next: () => next(world, combat, sender),
    back: () => back(world, combat, true),
    undo: () => back(world, combat, false),
    nextTurn: () => untilTurnChanges(combat, () => next(world, combat, sender)),
    backTurn: () => untilTurnChanges(combat, () => back(world, combat, true)),
  };
  yield* moves[command]();
}
