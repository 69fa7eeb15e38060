/** What the clock makes of figures that join, leave, change SPD or part from their squads. */
import type { Edition } from "../core/ruleset";
import { hasPhase, phaseAfterChange } from "../core/speed-chart";
import { type Clock, type CombatantState, newCombatantState, type Stop } from "../state/clock";
import { nextPhase, type RosterEntry, withStopsNext } from "./schedule";

/** The last tick that is over for a newcomer: the present one, if the order has passed its DEX. */
function lastTickGone({ tick, up }: Clock, entry: RosterEntry): number {
  return up && entry.dex > up.dex ? tick : tick - 1;
}

function lastTickSpent({ used, forfeited }: CombatantState): number {
  return Math.max(used, forfeited);
}

/** A newcomer's state. One that is added again takes its own out of `departed`, and so does not act twice. */
function join(clock: Clock, entry: RosterEntry, departed: Set<CombatantState>): CombatantState {
  const fresh = newCombatantState(entry.id, entry.spd, lastTickGone(clock, entry));
  const own = [...departed].find(({ token }) => token !== null && token === entry.token);
  if (own) {
    departed.delete(own);
    const { spd, change, phase, acted } = own;
    return { ...fresh, spd, change, phase, acted, used: lastTickSpent(own) };
  }
  // A squad's members are not known by their tokens, so any one that has left may be this one.
  const member = [...departed].find(({ squad }) => squad !== null && squad === entry.squad);
  if (!member) return fresh;
  departed.delete(member);
  return { ...fresh, used: clock.tick };
}

function changeSpeed(
  clock: Clock,
  combatantState: CombatantState,
  entry: RosterEntry,
  edition: Edition,
): CombatantState {
  const { change } = combatantState;
  const from = change?.from ?? combatantState.spd;
  const stillToCome = nextPhase(combatantState, clock.tick) === clock.tick;
  const used = stillToCome ? combatantState.used : Math.max(combatantState.used, lastTickGone(clock, entry));
  // Changed back before it took effect, it was never changed.
  if (from === entry.spd) return { ...combatantState, spd: from, used, change: null };
  const after = Math.max(used, stillToCome && hasPhase(entry.spd, clock.tick) ? clock.tick - 1 : clock.tick);
  const resumes = phaseAfterChange(from, entry.spd, after, edition) ?? after;
  const until = Math.min(change?.until ?? Infinity, stillToCome ? clock.tick - 1 : clock.tick);
  return { ...combatantState, spd: entry.spd, used, change: { from, until, resumes } };
}

/**
 * The stops that have begun, less those who have left. A member who no longer belongs with its squad waits for a stop
 * of its own, and one who belongs again shares the squad's.
 */
function regroup({ up, queue }: Clock, roster: readonly RosterEntry[]): Pick<Clock, "up" | "queue"> {
  const entries = new Map(roster.map((entry) => [entry.id, entry]));
  const groups = new Map<string, Stop>();

  const partsOf = (stop: Stop): Stop[] => {
    const members = stop.ids.flatMap((id) => entries.get(id) ?? []);
    if (stop.kind !== "phase") return members.length > 0 ? [{ ...stop, ids: members.map(({ id }) => id) }] : [];
    // Those who are as they were keep the stop, and bystanders come last.
    const rank = ({ squad, dex, bystander }: RosterEntry): number =>
      bystander ? 2 : Number(squad === null || dex !== stop.dex);
    const parts: Stop[] = [];
    for (const { id, squad, dex, bystander } of members.toSorted((a, b) => rank(a) - rank(b))) {
      const key = squad === null ? id : [squad, dex, bystander].join();
      const group = groups.get(key) ?? { ...stop, ids: [] };
      if (!groups.has(key)) parts.push(group);
      groups.set(key, group);
      group.ids.push(id);
    }
    return parts;
  };

  const [staying, ...parted] = up ? partsOf(up) : [];
  return { up: up && (staying ?? { ...up, ids: [] }), queue: withStopsNext(queue.flatMap(partsOf), parted) };
}

/**
 * Brings the clock up to date with the roster. Whoever has left stays among the combatants, after the others, until the
 * Phases that it has spent are past.
 */
export function reconcile(clock: Clock, roster: readonly RosterEntry[], edition: Edition): Clock {
  const known = new Map(clock.combatants.map((combatantState) => [combatantState.id, combatantState]));
  const present = new Set(roster.map(({ id }) => id));
  const departed = new Set(
    clock.combatants.filter((each) => !present.has(each.id) && lastTickSpent(each) >= clock.tick),
  );
  const combatants = roster.map((entry) => {
    const { squad } = entry;
    const token = squad === null ? entry.token : null;
    const was = known.get(entry.id) ?? join(clock, entry, departed);
    const combatantState = was.squad === squad && was.token === token ? was : { ...was, squad, token };
    return combatantState.spd === entry.spd ? combatantState : changeSpeed(clock, combatantState, entry, edition);
  });
  return { tick: clock.tick, ...regroup(clock, roster), combatants: [...combatants, ...departed] };
}

/** An earlier state, with a change of SPD that was made after it. Of two changes, the SPD between gives no Phases. */
function withLaterSpeed(
  earlier: CombatantState,
  later: CombatantState,
  tick: number,
  edition: Edition,
): CombatantState {
  const { spd, change } = later;
  if (!change || spd === earlier.spd) return earlier;
  const from = earlier.change?.from ?? earlier.spd;
  const until = Math.min(change.until, earlier.change?.until ?? (from === change.from ? Infinity : tick));
  // A Phase that was spent ahead, and has now been given back, no longer puts the change off.
  const gone = Math.max(earlier.used, change.until);
  const resumes = later.used > gone ? (phaseAfterChange(change.from, spd, gone, edition) ?? gone) : change.resumes;
  return { ...earlier, spd, change: { from, until, resumes } };
}

/**
 * The clock after a step back from `later` to `earlier`. Joining and changing SPD are no steps, so each still counts
 * from the moment when it happened.
 */
export function keepRosterChanges(
  earlier: Clock,
  later: Clock,
  roster: readonly RosterEntry[],
  edition: Edition,
): Clock {
  const stored = new Set(later.combatants.map(({ id }) => id));
  const { combatants } = reconcile(later, roster, edition);
  const now = new Map(combatants.map((combatantState) => [combatantState.id, combatantState]));
  const restored = new Set(earlier.combatants.map(({ id }) => id));
  const joined = roster.flatMap((entry) => {
    const combatantState = now.get(entry.id);
    if (!combatantState || restored.has(entry.id)) return [];
    if (!stored.has(entry.id)) return [combatantState];
    // It joined at the earlier stop, and will be taken in there again. Only the SPD that it had then needs keeping.
    const { change } = combatantState;
    return change ? [newCombatantState(entry.id, change.from, lastTickGone(earlier, entry))] : [];
  });
  const kept = [...earlier.combatants, ...joined];
  return {
    ...earlier,
    combatants: kept.map((each) => withLaterSpeed(each, now.get(each.id) ?? each, earlier.tick, edition)),
  };
}
