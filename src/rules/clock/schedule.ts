/** Who acts when. It reads nothing but the clock and the roster, so every client agrees. */
import type { Edition } from "../core/ruleset";
import { hasPhase, phaseAfter, phaseAfterChange } from "../core/speed-chart";
import { type Clock, newSeat, type Seat, type Stop } from "../state/clock";

export interface Member {
  id: string;
  spd: number;
  dex: number;
  /** Members with the same squad share a stop whenever their Phases fall together. */
  squad: string | null;
  /** Taken out or dead: no Phases at all. */
  out: boolean;
  /** Its Phases pass without a stop, as a bystander's do. */
  silent: boolean;
}

export interface Beat extends Stop {
  tick: number;
  silent: boolean;
}

function compareText(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

/** Ties go by ids, which never change and which every client has. */
export function inOrder(a: Member, b: Member): number {
  return b.dex - a.dex || compareText(a.squad ?? a.id, b.squad ?? b.id) || compareText(a.id, b.id);
}

export function nextPhase(seat: Seat, tick: number): number | null {
  return phaseAfter(seat.spd, Math.max(seat.used, tick - 1, (seat.change?.resumes ?? 0) - 1));
}

/** The last tick that is over for a newcomer: the present one, if the order has passed its DEX. */
function lastTickGone({ tick, up }: Clock, member: Member): number {
  return up && member.dex > up.dex ? tick : tick - 1;
}

function changeSpeed(clock: Clock, seat: Seat, member: Member, edition: Edition): Seat {
  const from = seat.change?.from ?? seat.spd;
  const stillToCome = nextPhase(seat, clock.tick) === clock.tick;
  const used = stillToCome ? seat.used : Math.max(seat.used, lastTickGone(clock, member));
  // Changed back before it took effect, it was never changed.
  if (from === member.spd) return { ...seat, spd: from, used, change: null };
  const after = Math.max(used, stillToCome && hasPhase(member.spd, clock.tick) ? clock.tick - 1 : clock.tick);
  const resumes = phaseAfterChange(from, member.spd, after, edition) ?? after;
  return { ...seat, spd: member.spd, used, change: { from, resumes } };
}

/** Brings the clock up to date with who has joined, left or changed SPD since it last moved. */
export function reconcile(clock: Clock, members: readonly Member[], edition: Edition): Clock {
  const known = new Map(clock.seats.map((seat) => [seat.id, seat]));
  const seats = members.map((member) => {
    const seat = known.get(member.id) ?? newSeat(member.id, member.spd, lastTickGone(clock, member));
    return seat.spd === member.spd ? seat : changeSpeed(clock, seat, member, edition);
  });
  const present = new Set(members.map(({ id }) => id));
  const remaining = (stop: Stop): Stop => ({ ...stop, ids: stop.ids.filter((id) => present.has(id)) });
  const queue = clock.queue.map(remaining).filter(({ ids }) => ids.length > 0);
  return { tick: clock.tick, up: clock.up && remaining(clock.up), queue, seats };
}

/** The next Phase on the chart, or a Haymaker, which lands after every Phase of its segment. */
export function nextBeat({ tick, seats }: Clock, members: readonly Member[]): Beat | null {
  const seatOf = new Map(seats.map((seat) => [seat.id, seat]));
  const due = members
    .filter(({ out }) => !out)
    .flatMap((member) => {
      const seat = seatOf.get(member.id);
      const at = seat && (seat.haymaker ?? nextPhase(seat, tick));
      return seat && at ? [{ member, at: Math.max(at, tick), haymaker: seat.haymaker !== null }] : [];
    })
    .sort((a, b) => a.at - b.at || Number(a.haymaker) - Number(b.haymaker) || inOrder(a.member, b.member));

  const [first] = due;
  if (!first) return null;
  const { id, squad, dex, silent } = first.member;
  if (first.haymaker) return { kind: "haymaker", ids: [id], dex: Number.MIN_SAFE_INTEGER, tick: first.at, silent };
  const together = due.filter(
    ({ member, at, haymaker }) =>
      member.id === id ||
      (squad !== null &&
        member.squad === squad &&
        member.dex === dex &&
        member.silent === silent &&
        at === first.at &&
        !haymaker),
  );
  return { kind: "phase", ids: together.map(({ member }) => member.id), dex, tick: first.at, silent };
}

/** The seat once a beat of its own has come. */
export function afterBeat(seat: Seat, beat: Beat): Seat {
  return beat.kind === "haymaker" ? { ...seat, haymaker: null } : { ...seat, used: beat.tick, change: null };
}

/** The stops to come through `lastTick`, if nothing changes. */
export function stopsAhead(clock: Clock, members: readonly Member[], lastTick: number): Beat[] {
  const stopping = members.filter(({ silent }) => !silent);
  const stops = clock.queue.map((stop) => ({ ...stop, tick: clock.tick, silent: false }));
  let ahead = clock;
  for (let beat = nextBeat(ahead, stopping); beat && beat.tick <= lastTick; beat = nextBeat(ahead, stopping)) {
    const come = beat;
    stops.push(come);
    const seats = ahead.seats.map((seat) => (come.ids.includes(seat.id) ? afterBeat(seat, come) : seat));
    ahead = { ...ahead, tick: come.tick, seats };
  }
  return stops;
}
