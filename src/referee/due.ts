/** Doing what a step of a clock has stored as due, exactly once. The clock is a fight's, or the world's own. */
import type { Report } from "../rules/clock/report";
import { applyDiff, type StateDiff } from "../rules/state/state-diff";
import { stateOf } from "../world/character";
import type { ActorSystem, ReadonlyActor, World } from "../world/documents";
import { reportMessage } from "../world/messages";
import { combatWithId } from "../world/phase";
import { type Decision, writeState } from "../world/writes";
import { followPowers } from "./powers";

/** Stands for the world's own clock where a combat's id would. */
export const WORLD_CLOCK = "world";

type Stamp = ActorSystem["steps"][number];

/** Changes a figure and stamps it with the step, unless it bears that stamp already. */
export function* writeDue(
  world: World,
  actor: ReadonlyActor,
  stamp: Stamp,
  diff: StateDiff | null,
  more: Partial<Pick<ActorSystem, "owed">> = {},
): Decision {
  const stamps = actor.system.steps;
  if (stamps.some(({ combat, step }) => combat === stamp.combat && step === stamp.step)) return;
  const others = stamps.filter(
    ({ combat }) => combat !== stamp.combat && (combat === WORLD_CLOCK || combatWithId(world, combat)),
  );
  const state = stateOf(world, actor);
  yield* writeState(actor, state, diff ? applyDiff(state, diff) : state, { ...more, steps: [...others, stamp] });
  yield* followPowers(world, actor);
}

/** Posts a step's digest, unless a referee who then dropped out has done so. */
export function* postDigest(world: World, report: Report, stamp: Stamp): Decision {
  const isPosted = world.recentMessages.some((message) => {
    const posted = message.systemAs("report");
    return posted?.combat === stamp.combat && posted.step === stamp.step;
  });
  if (!isPosted) yield { kind: "postMessage", message: reportMessage(world, report, stamp) };
}
