/** World time as the system counts it, and what its passing does to figures that no speed chart is moving. */
import * as v from "valibot";
import type { Ruleset } from "../core/ruleset";
import { passTime } from "../state/downtime";
import { delayed } from "../state/expiry";
import type { FigureState } from "../state/figure";
import { stateDiffSchema } from "../state/state-diff";
import { reportSchema } from "./report";

const owedSchema = v.object({ seconds: v.number(), stun: v.number(), body: v.number() });

/** Time that has passed on the calendar while a figure was in a fight, and its STUN and BODY then. */
export type OwedTime = v.InferOutput<typeof owedSchema>;

export const NOTHING_OWED: OwedTime = { seconds: 0, stun: 0, body: 0 };

/** Time cannot act on wounds that came after it, so a figure that has been hurt again is owed none. */
export function secondsOwed(owed: OwedTime, { pools }: FigureState): number {
  return pools.stun < owed.stun || pools.body < owed.body ? 0 : owed.seconds;
}

const dueSchema = v.object({ actor: v.string(), diff: v.nullable(stateDiffSchema), owed: owedSchema });

const worldClockSchema = v.object({
  /** Counts the changes of time that it has stored. It is 0 in a world that has none. */
  step: v.number(),
  /** The time that the latest of them came to. */
  at: v.number(),
  /** All the seconds by which the calendar has been set back. They are added to it, so the system's time goes on. */
  offset: v.number(),
  /** Seconds that fights have been stepped back by. Those off the speed chart have had them already. */
  replayed: v.number(),
  /** What the latest change does to the figures, and its digest. They are stored first, so that any GM can finish it. */
  due: v.array(dueSchema),
  report: v.nullable(reportSchema),
});

/** A world setting. A fight's step that is of no concern to anyone else does not write it. */
export type WorldClock = v.InferOutput<typeof worldClockSchema>;

export const NEW_WORLD_CLOCK: WorldClock = { step: 0, at: 0, offset: 0, replayed: 0, due: [], report: null };

export function readWorldClock(json: string): WorldClock {
  return v.parse(v.fallback(v.pipe(v.string(), v.parseJson(), worldClockSchema), NEW_WORLD_CLOCK), json);
}

/** A figure off the speed chart after so many seconds up to `now`, and those that it sat out in a fight. */
export function caughtUp(
  state: FigureState,
  spd: number,
  { seconds, owedSeconds, now }: Record<"seconds" | "owedSeconds" | "now", number>,
  ruleset: Ruleset,
): FigureState {
  if (seconds + owedSeconds === 0) return state;
  return passTime(delayed(state, -owedSeconds), spd, now - seconds - owedSeconds, now, ruleset);
}
