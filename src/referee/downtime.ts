/** What world time does to everyone whose own speed chart is not moving it. */
import { poolsOf } from "../rules/character/character";
import { characteristicsOf } from "../rules/character/current";
import { limitsOf } from "../rules/character/figure-state";
import {
  isPlainToSee,
  line,
  linesOfChange,
  type Report,
  type ReportLine,
  type ReportSubject,
} from "../rules/clock/report";
import { caughtUp, NOTHING_OWED, secondsOwed, type WorldClock } from "../rules/clock/world-clock";
import { POOLS } from "../rules/state/conditions";
import { delayed, runsOut } from "../rules/state/expiry";
import { MINUTE } from "../rules/state/knockout";
import { readLastingEffects } from "../rules/state/lasting-effects";
import { healsLikeBody } from "../rules/state/recovery";
import { diffBetween } from "../rules/state/state-diff";
import { characterWith, stateOf } from "../world/character";
import type { ReadonlyActor, ReadonlyCombat, ReadonlyToken, World } from "../world/documents";
import { combatantOf } from "../world/phase";
import { figureOnCard } from "../world/secrets";
import { type Decision, together, withOneRetry } from "../world/writes";
import { postDigest, WORLD_CLOCK, writeDue } from "./due";

/** A change of world time. */
interface Passage {
  /** Below 0 for time that goes back. */
  seconds: number;
  /** The system's time after it. */
  now: number;
  /** The fight whose step it is. Null for a change of the calendar. */
  combat: ReadonlyCombat | null;
}

function hasUseForTime(world: World, actor: ReadonlyActor): boolean {
  const { system, statuses } = actor;
  const pools = poolsOf(system);
  const { full, endReserves } = limitsOf(characterWith(world, actor));
  return (
    readLastingEffects(system.lastingEffects).some((effect) => runsOut(effect) || healsLikeBody(effect)) ||
    POOLS.some((pool) => pools[pool] < full[pool]) ||
    system.spent.some(({ item }) => endReserves.some((reserve) => reserve.item === item)) ||
    system.losses.length > 0 ||
    system.owed.seconds > 0 ||
    statuses.includes("stunned")
  );
}

function figuresWaiting(world: World): { actor: ReadonlyActor; token: ReadonlyToken | undefined }[] {
  const tokens = world.scenes.flatMap((scene) => scene.tokens);
  const linked = world.actors.map((actor) => ({
    actor,
    token: tokens.find(({ linked, actorId }) => linked && actorId === actor.id),
  }));
  // Asking for an unlinked token's actor builds it, so those that nothing has touched are passed over first.
  const unlinked = tokens.filter(({ hasOwnState }) => hasOwnState).map((token) => ({ actor: token.actor, token }));
  return [...linked, ...unlinked].flatMap(({ actor, token }) =>
    actor && hasUseForTime(world, actor) ? { actor, token } : [],
  );
}

function subjectOf(world: World, actor: ReadonlyActor, token: ReadonlyToken | undefined): ReportSubject {
  const figure = token ? figureOnCard(world, token) : { token: actor.uuid, name: actor.name, hidden: true };
  return { ...figure, who: figure.token, hidden: !actor.isPC && (figure.hidden || !token?.scene.active) };
}

type Due = WorldClock["due"][number];

/**
 * For a figure in another fight, time stands still. The calendar's seconds are owed to it until it leaves that fight, and
 * setting the calendar back cancels them.
 */
function pausedDue(world: World, actor: ReadonlyActor, { seconds, combat }: Passage): Due {
  const state = stateOf(world, actor);
  const { stun, body } = state.pools;
  const { owed } = actor.system;
  return {
    actor: actor.uuid,
    diff: diffBetween(state, delayed(state, combat ? seconds : Math.max(0, seconds))),
    owed: combat || seconds === 0 ? owed : { seconds: Math.max(0, secondsOwed(owed, state) + seconds), stun, body },
  };
}

/** Seconds that are played a second time, after a step back, give nothing more. The calendar's are always new. */
function afterReplay({ replayed }: WorldClock, { seconds, combat }: Passage): { fresh: number; replayed: number } {
  if (!combat) return { fresh: Math.max(0, seconds), replayed: seconds > 0 ? 0 : replayed };
  return { fresh: Math.max(0, seconds - replayed), replayed: Math.max(0, replayed - seconds) };
}

/** What a passage does to each figure outside its fight, and the most seconds that any of them recovers for. */
function effectsOf(world: World, passage: Passage): { due: Due[]; lines: ReportLine[]; longest: number } {
  const { now } = passage;
  const seconds = afterReplay(world.clock, passage).fresh;
  const moved = new Set(passage.combat?.combatants.map(({ token }) => token?.actor));
  const due: Due[] = [];
  const lines: ReportLine[] = [];
  let longest = seconds;
  for (const { actor, token } of figuresWaiting(world).filter((each) => !moved.has(each.actor))) {
    const { owed } = actor.system;
    if (combatantOf(world, actor)) {
      const paused = pausedDue(world, actor, passage);
      if (paused.diff || paused.owed.seconds !== owed.seconds) due.push(paused);
      continue;
    }
    const before = stateOf(world, actor);
    const owedSeconds = secondsOwed(owed, before);
    const { spd } = characteristicsOf(characterWith(world, actor));
    const after = caughtUp(before, spd, { seconds, owedSeconds, now }, world.settings.ruleset);
    const diff = diffBetween(before, after, { id: `time ${world.clock.step + 1}`, at: now });
    if (diff || owed.seconds > 0) due.push({ actor: actor.uuid, diff, owed: NOTHING_OWED });
    if (diff) lines.push(...linesOfChange(subjectOf(world, actor, token), "timePasses", before, after));
    longest = Math.max(longest, owedSeconds);
  }
  return { due, lines, longest };
}

/** Whether the world's clock must store a fight's step. Most steps are nothing to anyone outside their fight. */
export function concernsOthers(world: World, passage: Passage): boolean {
  const { clock } = world;
  if (passage.seconds === 0) return false;
  return (
    clock.step === 0 ||
    afterReplay(clock, passage).replayed !== clock.replayed ||
    effectsOf(world, passage).due.length > 0
  );
}

/** Tells the GM of each fight that a long passage leaves standing. */
function fightsLeftOpen(world: World): ReportLine[] {
  const open = world.combats.filter(({ started, isTemporary }) => started && !isTemporary);
  return open.flatMap(({ id, combatants }) => {
    const scene = combatants.find(({ token }) => token)?.token?.scene;
    return scene ? [line({ who: `Combat.${id}`, name: scene.name, hidden: true }, "fightOpen")] : [];
  });
}

/** Does whatever of the latest change of time has not been done. */
export function* settleTime(world: World): Decision {
  const { clock } = world;
  const { due, report, step } = clock;
  if (due.length === 0 && !report) return;
  const stamp = { combat: WORLD_CLOCK, step };
  yield* together(
    due.flatMap(({ actor: uuid, diff, owed }) => {
      const actor = world.actor(uuid);
      return actor ? [writeDue(world, actor, stamp, diff, { owed })] : [];
    }),
  );
  if (report) yield* postDigest(world, report, stamp);
  yield { kind: "storeWorldClock", clock: { ...clock, due: [], report: null } };
}

function* pass(world: World, passage: Passage): Decision {
  yield* settleTime(world);
  const { clock } = world;
  const { seconds, now, combat } = passage;
  const setBack = combat ? 0 : Math.max(0, -seconds);
  const { replayed } = afterReplay(clock, passage);
  const { due, lines, longest } = effectsOf(world, passage);
  if (!combat && seconds >= MINUTE) lines.push(...fightsLeftOpen(world));
  const told = longest >= MINUTE ? lines.length > 0 : lines.some(isPlainToSee);
  const report: Report | null = told ? { title: "time", tick: 0, lines } : null;
  const next = { step: clock.step + 1, at: now, offset: clock.offset + setBack, replayed, due, report };
  yield* withOneRetry(function* () {
    if (world.clock.step < next.step) yield { kind: "storeWorldClock", clock: next };
    yield* settleTime(world);
  });
}

/** The latest world time that has been dealt with. Any other that the calendar shows is yet to be. */
export function knownTime(world: World, combats = world.combats): number {
  const { clock, now } = world;
  if (clock.step === 0) return now;
  return Math.max(
    clock.at,
    ...combats.flatMap(({ lastStep }) => (lastStep?.worldStep === clock.step ? lastStep.at : [])),
  );
}

/** Passes the seconds of a fight's latest step for everyone outside that fight, unless that has been done. */
export function* passFightTime(world: World, combat: ReadonlyCombat): Decision {
  const { lastStep } = combat;
  if (!lastStep?.seconds) return;
  const { seconds, at: now, worldStep } = lastStep;
  yield* worldStep === world.clock.step ? pass(world, { seconds, now, combat }) : settleTime(world);
}

/**
 * Deals with whatever the GM or a module has done to the calendar. It goes by what is stored, so a change that nobody saw
 * is found later. Only a world that has stored nothing needs the `delta` of the change.
 */
export function* followCalendar(world: World, delta = 0): Decision {
  const known = knownTime(world) - (world.clock.step === 0 ? delta : 0);
  const seconds = world.now - known;
  if (seconds !== 0) yield* pass(world, { seconds, now: Math.max(known, world.now), combat: null });
}

/** Gives those who have left a fight the time that they sat out in it, and stores `now` as dealt with. */
export function* catchUp(world: World, now = knownTime(world)): Decision {
  yield* pass(world, { seconds: 0, now, combat: null });
}

/** The same, if anyone has left a fight with time owed. */
export function* catchUpLeavers(world: World): Decision {
  const hasLeft = ({ actor }: { actor: ReadonlyActor }): boolean =>
    actor.system.owed.seconds > 0 && !combatantOf(world, actor);
  if (figuresWaiting(world).some(hasLeft)) yield* catchUp(world);
}
