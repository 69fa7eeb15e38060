/** Stores a step of a fight, and then makes it true of the figures. Each half is safe to do again. */
import type { Fight } from "../rules/clock/fight";
import { type Mover, type PhaseRecord, withMovement, withPhaseOver } from "../rules/clock/phase-uses";
import type { Report } from "../rules/clock/report";
import { packFight } from "../rules/clock/stored-fight";
import { combined, keyChanges } from "../rules/core/key-changes";
import type { ReadonlyCombat, ReadonlyToken, World } from "../world/documents";
import { historyOf } from "../world/legs";
import { actorInCombat } from "../world/phase";
import { Refusal } from "../world/refusal";
import { type Decision, together, withOneRetry } from "../world/writes";
import { concernsOthers, knownTime, passFightTime } from "./downtime";
import { postDigest, writeDue } from "./due";
import { storePhases, withMovesRecorded } from "./phases";

/** Gives each figure what the latest step owes it. */
export function* settleFigures(world: World, combat: ReadonlyCombat): Decision {
  const { step, due } = combat.fight;
  yield* together(
    due.flatMap(({ id, diff }) => {
      const actor = actorInCombat(combat, id);
      return actor ? [writeDue(world, actor, { combat: combat.id, step }, diff)] : [];
    }),
  );
}

/** Does whatever of the latest step has not been done. */
export function* settleStep(world: World, combat: ReadonlyCombat): Decision {
  yield* together([settleFight(world, combat), passFightTime(world, combat)]);
}

function* settleFight(world: World, combat: ReadonlyCombat): Decision {
  yield* settleFigures(world, combat);
  const report = combat.lastStep?.report;
  if (!report) return;
  yield* postDigest(world, report, { combat: combat.id, step: combat.fight.step });
  yield { kind: "updateCombat", combat: combat.id, changes: { set: { "lastStep.report": null }, removed: [] } };
}

/** A step that has been worked out, forward or back. */
interface Step {
  fight: Fight;
  direction: 1 | -1;
  report?: Report | null;
  /** Combatants that began a Phase. */
  began?: readonly string[];
}

/** The Combatants that a step puts on the clock. */
function newcomers(combat: ReadonlyCombat, { clock }: Fight): string[] {
  const known = new Set(combat.fight.clock.combatants.map(({ id }) => id));
  return clock.combatants.map(({ id }) => id).filter((id) => !known.has(id));
}

type History = Pick<Mover, "id" | "history">;

/** The record with so much of these Combatants' movement histories taken as counted. */
function withCounted(record: PhaseRecord, fight: Fight, counted: readonly History[]): PhaseRecord {
  return counted.reduce((phases, each) => withMovement(phases, fight, { ...each, phase: 0 }, "ignored"), record);
}

function historiesOf(combat: ReadonlyCombat, ids: readonly string[]): (History & { token: ReadonlyToken })[] {
  return combat.combatants.flatMap(({ id, token }) =>
    ids.includes(id) && token?.movementHistory.length ? { id, token, history: historyOf(token) } : [],
  );
}

export function* takeStep(world: World, combat: ReadonlyCombat, step: Step): Decision {
  const { fight, direction, report = null, began = [] } = step;
  const { stored } = combat;
  // The system check's fight leaves the world's clock alone.
  const seconds = combat.isTemporary ? 0 : fight.clock.tick - combat.fight.clock.tick;
  const at = knownTime(world) + seconds;
  const lastStep = {
    at,
    worldStep: world.clock.step,
    seconds: concernsOthers(world, { seconds, now: at, combat }) ? seconds : 0,
    epoch: (combat.started ? combat.lastStep?.epoch : undefined) ?? at - fight.clock.tick,
    report,
  };
  const joined = newcomers(combat, fight);
  // Whatever is in a newcomer's movement history is from before this fight.
  const recorded = withCounted(withMovesRecorded(combat, combat.phases), fight, historiesOf(combat, joined));
  const phases = combat.fight.clock.combatants.filter(({ id }) => began.includes(id)).reduce(withPhaseOver, recorded);
  const changes = combined(
    keyChanges("fight", stored.fight, packFight(fight, stored.fight)),
    keyChanges("lastStep", stored.lastStep, lastStep),
    keyChanges("phases", stored.phases, phases),
  );
  yield { kind: "storeFight", combat: combat.id, fight, changes, direction, seconds };
  if (!world.combats.includes(combat)) throw new Refusal(world.t, "combatGone");
  if (combat.fight.step !== fight.step) throw new Refusal(world.t, "clockRefused");

  // Foundry's ruler would go on drawing the last Phase's path.
  const cleared: History[] = [];
  const clearing = historiesOf(combat, [...began, ...joined]).map(function* ({ id, token }): Decision {
    yield { kind: "clearMovement", token: token.uuid };
    if (token.movementHistory.length === 0) cleared.push({ id, history: [] });
  });
  yield* together([withOneRetry(() => settleStep(world, combat)), ...clearing]);
  yield* storePhases(combat, withMovesRecorded(combat, withCounted(combat.phases, fight, cleared)));
}
