import { conditionsIn } from "../character/character";
import { incapacity } from "../character/conditions";
import { SEGMENTS, turnOf } from "./chart";
import type { Stop } from "./clock";
import { beginPhase, payUpkeep, postTwelve, rollRisk } from "./dues";
import { asMember } from "./fighter";
import { type Moment, type Seated, seated, tell } from "./moment";
import { afterBeat, type Beat, nextBeat } from "./schedule";

/** Upkeep is paid as a Phase ends, so that what a Recovery switches off costs nothing. */
export function finish(moment: Moment, each: Seated, kind: Stop["kind"]): void {
  rollRisk(moment, each);
  if (kind === "phase") payUpkeep(moment, each.fighter);
  if (!each.seat.hold) each.seat.acted = moment.clock.tick;
}

function crossPostTwelve(moment: Moment): void {
  moment.clock.tick = turnOf(moment.clock.tick) * SEGMENTS;
  for (const each of seated(moment, [...moment.fighters.keys()])) postTwelve(moment, each);
  moment.clock.tick += 1;
  moment.crossed = true;
}

/** Plays the start of a beat, and says whether the fight should stop for it. */
function reach(moment: Moment, beat: Beat): boolean {
  moment.clock.tick = beat.tick;
  let stops = !beat.silent;
  for (const each of seated(moment, beat.ids)) {
    Object.assign(each.seat, afterBeat(each.seat, beat));
    if (beat.kind === "phase") {
      beginPhase(moment, each);
      if (beat.silent) payUpkeep(moment, each.fighter);
    } else if (incapacity(conditionsIn(each.fighter.state))) {
      tell(moment, each.fighter, "haymakerLost");
      stops = false;
    }
  }
  return stops;
}

/** Ends the present stop and plays on to the next. With nobody to stop for, it rests after Segment 12. */
export function advance(moment: Moment): void {
  const { clock } = moment;
  if (clock.up) for (const each of seated(moment, clock.up.ids)) finish(moment, each, clock.up.kind);
  clock.up = clock.queue.shift() ?? null;

  while (!clock.up) {
    const members = [...moment.fighters.values()].map(asMember);
    const beat = nextBeat(clock, members);
    if (beat && turnOf(beat.tick) === turnOf(clock.tick)) {
      if (reach(moment, beat)) clock.up = { kind: beat.kind, ids: beat.ids, dex: beat.dex };
      continue;
    }
    const again = moment.crossed;
    crossPostTwelve(moment);
    const stopping = [...moment.fighters.values()].map(asMember).filter(({ silent }) => !silent);
    if (again || !nextBeat(clock, stopping)) return;
  }
}
