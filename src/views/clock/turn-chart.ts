/** The whole Turn: a line for each figure or squad, with a mark in each segment in which it has a Phase. */
import type { RosterEntry, ScheduledStop } from "../../rules/clock/schedule";
import { hasPhase, segmentOf, SEGMENTS } from "../../rules/core/speed-chart";
import type { Translate } from "../text";

type Mark = "past" | "now" | "coming" | "lost";

export interface TurnLine {
  name: string;
  dex: number | null;
  /** One for each segment. */
  cells: ({ mark: Mark; label: string } | null)[];
}

/** Where the fight stands, as far as one viewer knows. */
export interface TurnMoment {
  /** Null before the fight has begun. */
  tick: number | null;
  up: readonly string[];
  ahead: readonly ScheduledStop[];
}

/** What is still to come is read from the schedule, since an Abort or a change of SPD moves it off the plain chart. */
function markOf(members: readonly RosterEntry[], segment: number, { tick, up, ahead }: TurnMoment): Mark | null {
  const bySpd = members.some(({ spd }) => hasPhase(spd, segment));
  if (tick === null) return bySpd ? "coming" : null;
  const among = (ids: readonly string[]): boolean => members.some(({ id }) => ids.includes(id));
  const at = tick + segment - segmentOf(tick);
  if (at === tick && among(up)) return "now";
  if (ahead.some((stop) => stop.tick === at && stop.kind === "phase" && among(stop.ids))) return "coming";
  if (!bySpd) return null;
  return at > tick ? "lost" : "past";
}

export function turnCells(t: Translate, members: readonly RosterEntry[], moment: TurnMoment): TurnLine["cells"] {
  return Array.from({ length: SEGMENTS }, (_, index) => {
    const mark = markOf(members, index + 1, moment);
    return mark && { mark, label: t(`tracker.turn.mark.${mark}`) };
  });
}
