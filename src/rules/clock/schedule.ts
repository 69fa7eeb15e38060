/** Who acts when. It reads nothing but the clock and the roster, so every client agrees. */
import type { Edition } from "../core/ruleset";
import { hasPhase, phaseAfter, phaseAfterChange } from "../core/speed-chart";
import { type Clock, type CombatantState, newCombatantState, type Stop } from "../state/clock";

/** What decides when one Combatant acts. */
export interface RosterEntry {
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

/** A stop that is still to come, with its tick. */
export interface ScheduledStop extends Stop {
  tick: number;
  silent: boolean;
}

function compareText(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

/** Compares two entries by DEX. Ties go by ids, which never change and which every client has. */
export function inOrder(a: RosterEntry, b: RosterEntry): number {
  return b.dex - a.dex || compareText(a.squad ?? a.id, b.squad ?? b.id) || compareText(a.id, b.id);
}

export function nextPhase(combatantState: CombatantState, tick: number): number | null {
  return phaseAfter(
    combatantState.spd,
    Math.max(combatantState.used, tick - 1, (combatantState.change?.resumes ?? 0) - 1),
  );
}

/** The last tick that is over for a newcomer: the present one, if the order has passed its DEX. */
function lastTickGone({ tick, up }: Clock, entry: RosterEntry): number {
  return up && entry.dex > up.dex ? tick : tick - 1;
}

function changeSpeed(
  clock: Clock,
  combatantState: CombatantState,
  entry: RosterEntry,
  edition: Edition,
): CombatantState {
  const from = combatantState.change?.from ?? combatantState.spd;
  const stillToCome = nextPhase(combatantState, clock.tick) === clock.tick;
  const used = stillToCome ? combatantState.used : Math.max(combatantState.used, lastTickGone(clock, entry));
  // Changed back before it took effect, it was never changed.
  if (from === entry.spd) return { ...combatantState, spd: from, used, change: null };
  const after = Math.max(used, stillToCome && hasPhase(entry.spd, clock.tick) ? clock.tick - 1 : clock.tick);
  const resumes = phaseAfterChange(from, entry.spd, after, edition) ?? after;
  return { ...combatantState, spd: entry.spd, used, change: { from, resumes } };
}

/** Brings the clock up to date with who has joined, left or changed SPD since it last moved. */
export function reconcile(clock: Clock, roster: readonly RosterEntry[], edition: Edition): Clock {
  const known = new Map(clock.combatants.map((combatantState) => [combatantState.id, combatantState]));
  const combatants = roster.map((entry) => {
    const combatantState = known.get(entry.id) ?? newCombatantState(entry.id, entry.spd, lastTickGone(clock, entry));
    return combatantState.spd === entry.spd ? combatantState : changeSpeed(clock, combatantState, entry, edition);
  });
  const present = new Set(roster.map(({ id }) => id));
  const remaining = (stop: Stop): Stop => ({ ...stop, ids: stop.ids.filter((id) => present.has(id)) });
  const queue = clock.queue.map(remaining).filter(({ ids }) => ids.length > 0);
  return { tick: clock.tick, up: clock.up && remaining(clock.up), queue, combatants };
}

/** The next Phase on the chart, or a Haymaker, which lands after every Phase of its segment. */
export function nextStop({ tick, combatants }: Clock, roster: readonly RosterEntry[]): ScheduledStop | null {
  const stateById = new Map(combatants.map((combatantState) => [combatantState.id, combatantState]));
  const due = roster
    .filter(({ out }) => !out)
    .flatMap((entry) => {
      const combatantState = stateById.get(entry.id);
      const at = combatantState && (combatantState.haymaker ?? nextPhase(combatantState, tick));
      return combatantState && at
        ? [{ entry, at: Math.max(at, tick), haymaker: combatantState.haymaker !== null }]
        : [];
    })
    .sort((a, b) => a.at - b.at || Number(a.haymaker) - Number(b.haymaker) || inOrder(a.entry, b.entry));

  const [first] = due;
  if (!first) return null;
  const { id, squad, dex, silent } = first.entry;
  if (first.haymaker) return { kind: "haymaker", ids: [id], dex: Number.MIN_SAFE_INTEGER, tick: first.at, silent };
  const together = due.filter(
    ({ entry, at, haymaker }) =>
      entry.id === id ||
      (squad !== null &&
        entry.squad === squad &&
        entry.dex === dex &&
        entry.silent === silent &&
        at === first.at &&
        !haymaker),
  );
  return { kind: "phase", ids: together.map(({ entry }) => entry.id), dex, tick: first.at, silent };
}

/** A combatant's state once the clock has reached a stop of its own. */
export function afterStop(combatantState: CombatantState, stop: ScheduledStop): CombatantState {
  return stop.kind === "haymaker"
    ? { ...combatantState, haymaker: null }
    : { ...combatantState, used: stop.tick, change: null };
}

/** The stops to come through `lastTick`, if nothing changes. */
export function stopsAhead(clock: Clock, roster: readonly RosterEntry[], lastTick: number): ScheduledStop[] {
  const stopping = roster.filter(({ silent }) => !silent);
  const stops = clock.queue.map((stop) => ({ ...stop, tick: clock.tick, silent: false }));
  let ahead = clock;
  for (let stop = nextStop(ahead, stopping); stop && stop.tick <= lastTick; stop = nextStop(ahead, stopping)) {
    const come = stop;
    stops.push(come);
    const combatants = ahead.combatants.map((combatantState) =>
      come.ids.includes(combatantState.id) ? afterStop(combatantState, come) : combatantState,
    );
    ahead = { ...ahead, tick: come.tick, combatants };
  }
  return stops;
}
