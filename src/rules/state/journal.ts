/**
 * The latest changes to a figure's STUN, BODY and END, in order. A Recovery stops at the maximum, so taking back or
 * amending an earlier change means playing the later ones again.
 */
import * as v from "valibot";
import { SEGMENTS } from "../core/speed-chart";
import { eachPool, type Pools } from "./conditions";

/** Enough for a few Turns under fire. An older change is taken back as a plain difference. */
const ENTRIES_KEPT = 40;

/** The id of a Recovery that did nothing until an amendment gave it something to heal. */
export const IDLE_RECOVERY = "recovery";

const entrySchema = v.object({
  /** The part of a card, or the step of a clock, that made it. */
  id: v.string(),
  /** World time. */
  at: v.number(),
  from: v.number(),
  to: v.number(),
  /** What it would add with no limit, and the most that it may raise the pool to. */
  by: v.number(),
  most: v.number(),
});

const entries = v.fallback(v.array(entrySchema), () => []);
export const journalSchema = v.object({ stun: entries, body: entries, end: entries });

/** One change to one pool. */
export type JournalEntry = v.InferOutput<typeof entrySchema>;
export type Journal = v.InferOutput<typeof journalSchema>;

export const EMPTY_JOURNAL: Journal = { stun: [], body: [], end: [] };

export function readJournal(stored: object): Journal {
  return v.parse(journalSchema, { ...EMPTY_JOURNAL, ...stored });
}

interface Journaled {
  pools: Pools;
  full: Pools;
  rec: number;
  journal: Journal;
}

/** The journal with one more change. `by` is what the change would have added to each pool with no limit. */
export function noted(
  { pools, full, journal }: Journaled,
  after: Pools,
  { id, at, by }: { id: string; at: number; by: Partial<Pools> },
): Journal {
  return eachPool((pool) => {
    const from = pools[pool];
    const to = after[pool];
    const wanted = by[pool];
    if (wanted === undefined || from === to) return journal[pool];
    const most = wanted > to - from ? to : Math.max(full[pool], to);
    return [...journal[pool], { id, at, from, to, by: wanted, most }].slice(-ENTRIES_KEPT);
  });
}

/** One pool's journal, opened at one change. */
export interface JournalPlace {
  earlier: JournalEntry[];
  later: JournalEntry[];
  /** The change's own entry, if it has one. */
  own: JournalEntry | null;
  /** The pool as it really was just after the change, and as it really is now. */
  was: number;
  is: number;
}

/** Finds a change by its id. One that has no entry goes before the last entries for which `isLater` holds. */
export function placeOf(
  { journal, pools }: Journaled,
  pool: keyof Pools,
  id: string,
  isLater: (entry: JournalEntry) => boolean,
): JournalPlace {
  const all = journal[pool];
  const index = all.findLastIndex((entry) => entry.id === id);
  const own = all[index] ?? null;
  const start = (own ? index : all.findLastIndex((entry) => !isLater(entry))) + 1;
  const later = all.slice(start);
  const is = pools[pool];
  return { earlier: all.slice(0, own ? index : start), later, own, was: own?.to ?? later[0]?.from ?? is, is };
}

/** The time from a change until now, and the time of any one post-Segment 12 Recovery. */
export interface TimeSince {
  at: number;
  now: number;
  turnEnds: number;
}

function moved(pool: keyof Pools, value: number, by: number, most: number): number {
  if (by > 0) return Math.max(value, Math.min(most, value + by));
  return pool === "end" ? Math.max(Math.min(0, value), value + by) : value + by;
}

/** The Recoveries after `at` and up to `now` that a figure at its maximum had no use for, and so did not note. */
function idleRecoveries({ full, rec }: Journaled, pool: keyof Pools, start: number, time: TimeSince): JournalEntry[] {
  if (pool === "body" || rec <= 0 || (pool === "stun" && start <= 0)) return [];
  const most = full[pool];
  const taken: JournalEntry[] = [];
  let from = start;
  let at = time.turnEnds + SEGMENTS * (Math.floor((time.at - time.turnEnds) / SEGMENTS) + 1);
  while (at <= time.now && from < most) {
    const to = moved(pool, from, rec, most);
    taken.push({ id: IDLE_RECOVERY, at, from, to, by: rec, most });
    from = to;
    at += SEGMENTS;
  }
  return taken;
}

/**
 * Plays the later changes again, from the pool and the journal that `state` has in place of the real ones. What has no
 * entry, such as an edit by hand, counts as a plain difference.
 */
export function playOn(
  state: Journaled,
  pool: keyof Pools,
  { later, was, is }: Pick<JournalPlace, "later" | "was" | "is">,
  time?: TimeSince,
): { value: number; entries: JournalEntry[] } {
  const full = state.full[pool];
  const played = [...state.journal[pool]];
  let value = state.pools[pool];
  let real = { value: was, at: time?.at ?? 0 };

  const reach = (realValue: number, at: number): void => {
    const idle =
      time && real.value >= full ? idleRecoveries(state, pool, value, { ...time, at: real.at, now: at }) : [];
    played.push(...idle);
    value = idle.at(-1)?.to ?? value;
    // An edit may take END below 0, where no rule does.
    value = value === real.value ? realValue : moved(pool, value, realValue - real.value, Math.max(full, realValue));
  };
  for (const entry of later) {
    reach(entry.from, entry.at);
    const to = moved(pool, value, entry.by, entry.most);
    played.push({ ...entry, from: value, to });
    value = to;
    real = { value: entry.to, at: entry.at };
  }
  reach(is, time?.now ?? 0);
  return { value, entries: played.slice(-ENTRIES_KEPT) };
}
