/** A fight as a series of steps, each of which can be taken back. */
import * as v from "valibot";
import type { Ruleset } from "../core/ruleset";
import { tickOfClockDiceKey } from "../dice/keys";
import { type Clock, clockSchema, combatantStateSchema, UNSTARTED } from "../state/clock";
import { NO_POOLS } from "../state/figure";
import {
  delayedDiff,
  diffBetween,
  reverseDiff,
  type StateDiff,
  stateDiffSchema,
  withoutIdleRecoveries,
} from "../state/state-diff";
import type { Action } from "./actions";
import { advance, rollRisksDue } from "./advance";
import { clockAfterAttacks, asRosterEntry, type Fighter } from "./fighter";
import { giveBack, type Lifted } from "./missed-phases";
import { ownRollKey, perform } from "./perform";
import { placingSchema } from "./placing";
import type { Report } from "./report";
import { keepRosterChanges, reconcile } from "./roster";
import { addLine, participants, type StepDice, type StepState, timeOf } from "./step";

/** Enough to step back through a whole Turn of a big fight. */
const STEPS_KEPT = 80;

const NO_DICE: StepDice = { roll: () => [], recall: () => undefined };

const dueSchema = v.object({ id: v.string(), diff: stateDiffSchema });

const historyEntrySchema = v.object({
  step: v.number(),
  /** Whether it moved on to another stop. */
  advanced: v.boolean(),
  /** The clock as it was, with only the combatants that the step changed. */
  before: v.object({ ...clockSchema.entries, combatants: v.array(combatantStateSchema) }),
  joined: v.array(v.string()),
  /** The `lag` of its encounter. */
  lag: v.optional(v.number(), 0),
  diffs: v.array(dueSchema),
  placing: v.optional(placingSchema),
});

export const fightSchema = v.object({
  /** Counts every step, forward or back, so that a request meant for an earlier step can be told. */
  step: v.number(),
  clock: clockSchema,
  history: v.array(historyEntrySchema),
  /** Dice outlive a step back, so that going forward again cannot change them. */
  rolls: v.array(v.object({ key: v.string(), faces: v.array(v.number()) })),
  /** What the latest step does to the figures. It is stored first, so that another GM can finish it. */
  due: v.array(dueSchema),
});

/** A fight as the rules have it: the clock, the steps that can be taken back, and their dice. */
export type Fight = v.InferOutput<typeof fightSchema>;
type HistoryEntry = v.InferOutput<typeof historyEntrySchema>;

export const NEW_FIGHT: Fight = { step: 0, clock: UNSTARTED, history: [], rolls: [], due: [] };

/** A fight with its fighters as they are now: all that a step is worked out from. */
export interface Encounter {
  fight: Fight;
  fighters: readonly Fighter[];
  ruleset: Ruleset;
  /** World time, in seconds. */
  now: number;
  /** The seconds of it that other fights and the calendar have added since this fight began. */
  lag?: number;
}

export function hasStarted({ tick, up }: Clock): boolean {
  return up !== null || tick > UNSTARTED.tick;
}

/** The stored clock, brought up to date with all that has happened on the map since it last moved. */
export function clockOf({ fight, fighters, ruleset }: Encounter): Clock {
  return clockAfterAttacks(reconcile(fight.clock, fighters.map(asRosterEntry), ruleset.edition), fighters);
}

/** Whether a Combatant has begun a Phase in any step after this one. */
export function hasBegunPhaseSince({ clock, history }: Fight, id: string, step: number): boolean {
  const phaseIn = ({ combatants }: Clock): number | undefined => combatants.find((each) => each.id === id)?.phase;
  const latest = phaseIn(clock) ?? 0;
  return history.some((entry) => entry.step > step && entry.advanced && (phaseIn(entry.before) ?? latest) < latest);
}

/** The fight after one more step, and the report of that step. */
interface StepResult {
  fight: Fight;
  report: Report | null;
  /** Combatants that began a Phase. */
  began: string[];
  /** The power that its action used has worked. */
  powerWorked?: boolean;
}

/** The step cannot be taken until these dice are among the fight's `rolls`. */
interface StepNeedsDice {
  wanted: { key: string; count: number };
}

export function withRoll(fight: Fight, key: string, faces: number[]): Fight {
  const kept = fight.rolls.find((roll) => roll.key === key)?.faces ?? [];
  return { ...fight, rolls: [...fight.rolls.filter((roll) => roll.key !== key), { key, faces: [...kept, ...faces] }] };
}

function recordStep(encounter: Encounter, step: StepState, advanced: boolean): Fight {
  const { fight, lag = 0 } = encounter;
  const was = new Map(fight.clock.combatants.map((combatantState) => [combatantState.id, combatantState]));
  const now = new Map(
    step.clock.combatants.map((combatantState) => [combatantState.id, JSON.stringify(combatantState)]),
  );
  const combatants = fight.clock.combatants.filter(
    (combatantState) => now.get(combatantState.id) !== JSON.stringify(combatantState),
  );
  const number = fight.step + 1;
  const at = timeOf(step) - lag;
  const entry = { id: `step ${number} at ${at}`, at, ...(step.crossed && { post12: true }) };
  const diffs = encounter.fighters.flatMap(({ id, state }) => {
    const after = step.fighters.get(id)?.state ?? state;
    // A surplus belongs to the steps before it, and this one must not use it up when it is taken back.
    const diff = diffBetween(state, after) && diffBetween(state, { ...after, surplus: NO_POOLS }, entry);
    return diff ? [{ id, diff }] : [];
  });
  const joined = [...now.keys()].filter((id) => !was.has(id));
  const history = [
    ...fight.history,
    { step: number, advanced, before: { ...fight.clock, combatants }, joined, lag, diffs },
  ].slice(-STEPS_KEPT);
  const owed = step.clock.combatants.flatMap((combatantState) => combatantState.owed);
  const oldest = history[0]?.before.tick ?? 0;
  const rolls = fight.rolls.filter(({ key }) => tickOfClockDiceKey(key) >= oldest || owed.includes(key));
  return { step: number, clock: step.clock, history, rolls, due: diffs };
}

function beginStep(encounter: Encounter, dice: StepDice): StepState {
  const { fight } = encounter;
  const step: StepState = {
    clock: v.parse(clockSchema, clockOf(encounter)),
    fighters: new Map(encounter.fighters.map((fighter) => [fighter.id, { ...fighter }])),
    ruleset: encounter.ruleset,
    epoch: encounter.now - fight.clock.tick,
    dice,
    lines: [],
    began: [],
    crossed: false,
  };

  const wasPreparing = new Set(
    fight.clock.combatants.filter(({ stance }) => stance.includes("preparing")).map(({ id }) => id),
  );
  const swinging = fight.clock.combatants.filter(({ haymaker }) => haymaker !== null).map(({ id }) => id);
  for (const { fighter, combatantState } of participants(step, swinging))
    if (combatantState.haymaker === null)
      addLine(step, fighter, wasPreparing.has(fighter.id) ? "preparingLost" : "haymakerLost");
  return step;
}

/** Goes on to the next stop or, given an action, has one figure do it. */
export function stepForward(encounter: Encounter, act?: { id: string; action: Action }): StepResult | StepNeedsDice {
  let { fight } = encounter;
  const wanted: StepNeedsDice["wanted"][] = [];
  const recall = (key: string): number[] | undefined => fight.rolls.find((roll) => roll.key === key)?.faces;
  const roll = (key: string, count: number): number[] => {
    const faces = recall(key) ?? [];
    if (faces.length < count) wanted.push({ key, count: count - faces.length });
    return Array.from({ length: count }, (_, index) => faces[index] ?? 6);
  };
  const step = beginStep(encounter, { roll, recall });

  const stop = step.clock.up;
  const [each] = participants(step, act ? [act.id] : []);
  if (act && each) {
    const key = "faces" in act.action ? ownRollKey(step, each, act.action.kind) : "";
    if ("faces" in act.action && !recall(key)) fight = withRoll(fight, key, act.action.faces);
    perform(step, each, act.action);
  } else {
    advance(step);
  }
  rollRisksDue(step);
  if (wanted[0]) return { wanted: wanted[0] };

  const { lines, crossed, began, clock, firstLineAt = clock.tick } = step;
  const report: Report = { title: crossed ? "post12" : "phase", tick: crossed ? fight.clock.tick : firstLineAt, lines };
  const taken = recordStep({ ...encounter, fight }, step, !act || clock.up !== stop);
  return { fight: taken, report: crossed || lines.length > 0 ? report : null, began, powerWorked: step.powerWorked };
}

/**
 * Gives a figure back what its Phases lost to a knockout or a Stunning that has since been lifted from it. Null if there
 * is nothing to give back.
 */
export function stepRestoring(encounter: Encounter, id: string, lifted: Lifted): StepResult | null {
  const step = beginStep(encounter, NO_DICE);
  const [each] = participants(step, [id]);
  if (!each) return null;
  const before = JSON.stringify(each.combatantState);
  giveBack(step, each, lifted);
  if (JSON.stringify(each.combatantState) === before) return null;

  const { lines, clock } = step;
  const report: Report | null = lines.length > 0 ? { title: "phase", tick: clock.tick, lines } : null;
  return { fight: recordStep(encounter, step, false), report, began: [] };
}

function restore(clock: Clock, { before, joined }: HistoryEntry): Clock {
  const replaced = new Set([...joined, ...before.combatants.map(({ id }) => id)]);
  return { ...before, combatants: [...clock.combatants.filter(({ id }) => !replaced.has(id)), ...before.combatants] };
}

/** The steps that going back would undo, from the latest. */
export function stepsToUndo({ history }: Fight, toLastStop: boolean): HistoryEntry[] {
  const from = toLastStop ? history.findLastIndex(({ advanced }) => advanced) : history.length - 1;
  return from < 0 ? [] : history.slice(from).reverse();
}

/**
 * Takes back the latest step or, with `toLastStop`, everything since the last stop was left. Null if there is nothing
 * to take back. `steps` names what was undone.
 */
export function stepBack(
  { fight, fighters, ruleset, now, lag = 0 }: Encounter,
  toLastStop: boolean,
): { fight: Fight; steps: number[] } | null {
  const undone = stepsToUndo(fight, toLastStop);
  if (undone.length === 0) return null;
  const seconds = fight.clock.tick - (undone.at(-1)?.before.tick ?? fight.clock.tick);
  const due = fighters.flatMap(({ id, state }) => {
    const diffs: StateDiff[] = undone.flatMap((entry) =>
      entry.diffs.filter((each) => each.id === id).map((each) => delayedDiff(each.diff, lag - entry.lag)),
    );
    const earlier = withoutIdleRecoveries(diffs.reduce(reverseDiff, state), now - lag - seconds);
    const diff = diffBetween(state, earlier);
    return diff ? [{ id, diff }] : [];
  });
  const roster = fighters.map(asRosterEntry);
  const clock = undone.reduce((later, entry) => {
    const earlier = restore(later, entry);
    return hasStarted(earlier) ? keepRosterChanges(earlier, later, roster, ruleset.edition) : UNSTARTED;
  }, fight.clock);
  const history = fight.history.slice(0, -undone.length);
  return { fight: { ...fight, step: fight.step + 1, clock, history, due }, steps: undone.map(({ step }) => step) };
}
