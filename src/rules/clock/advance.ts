import { SEGMENTS, turnOf } from "../core/speed-chart";
import type { Stop } from "../state/clock";
import { asMember } from "./fighter";
import { afterBeat, type Beat, nextBeat, reconcile } from "./schedule";
import { type Moment, type Seated, seated } from "./step";
import { beginPhase, lapseMarks, payUpkeep, postTwelve, rollRisk } from "./upkeep";

/** Upkeep is paid as a Phase ends, so that what a Recovery switches off costs nothing. */
export function finish(moment: Moment, each: Seated, kind: Stop["kind"]): void {
  if (kind === "phase") payUpkeep(moment, each.fighter);
  if (!each.seat.hold) each.seat.acted = moment.clock.tick;
}

/** A push never fails, so its risk waits until the figure has nothing left to do with it. */
export function rollRisksDue(moment: Moment): void {
  const { up, queue } = moment.clock;
  const acting = [...(up?.ids ?? []), ...queue.flatMap(({ ids }) => ids)];
  const done = moment.clock.seats.filter(
    ({ id, hold, haymaker, pushes, risked }) =>
      risked < pushes.length && !hold && haymaker === null && !acting.includes(id),
  );
  for (const each of seated(
    moment,
    done.map(({ id }) => id),
  ))
    rollRisk(moment, each);
}

function crossPostTwelve(moment: Moment): void {
  moment.clock.tick = turnOf(moment.clock.tick) * SEGMENTS;
  for (const each of seated(moment, [...moment.fighters.keys()])) postTwelve(moment, each);
  moment.clock.tick += 1;
  moment.crossed = true;
  lapseMarks(moment);
  // A Drain that has faded may have given SPD back.
  moment.clock.seats = reconcile(
    { ...moment.clock, up: null },
    [...moment.fighters.values()].map(asMember),
    moment.ruleset.edition,
  ).seats;
}

function reach(moment: Moment, beat: Beat): void {
  if (moment.lines.length > 0) moment.toldAt ??= moment.clock.tick;
  moment.clock.tick = beat.tick;
  lapseMarks(moment);
  for (const each of seated(moment, beat.ids)) {
    Object.assign(each.seat, afterBeat(each.seat, beat));
    if (beat.kind === "phase") beginPhase(moment, each);
    if (beat.silent) finish(moment, each, beat.kind);
  }
  if (!beat.silent) moment.clock.up = { kind: beat.kind, ids: beat.ids, dex: beat.dex };
}

/** Ends the present stop and plays on to the next. With nobody to stop for, it rests after Segment 12. */
export function advance(moment: Moment): void {
  const { clock } = moment;
  if (clock.up) for (const each of seated(moment, clock.up.ids)) finish(moment, each, clock.up.kind);
  clock.up = clock.queue.shift() ?? null;
  rollRisksDue(moment);

  while (!clock.up) {
    const members = [...moment.fighters.values()].map(asMember);
    const beat = nextBeat(clock, members);
    if (beat && turnOf(beat.tick) === turnOf(clock.tick)) {
      reach(moment, beat);
      continue;
    }
    const again = moment.crossed;
    crossPostTwelve(moment);
    const stopping = [...moment.fighters.values()].map(asMember).filter(({ silent }) => !silent);
    if (again || !nextBeat(clock, stopping)) return;
  }
}
