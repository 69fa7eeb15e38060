/**
 * The latest changes to a figure's STUN, BODY and END, in order. A Recovery stops at the maximum, so taking back or
 * amending an earlier change means playing the later ones again.
 */
import * as v from "valibot";
import { SEGMENTS } from "../core/speed-chart";
import { eachPool, type Pools } from "./conditions";
import { adjustmentTo, type LastingEffect } from "./lasting-effects";

/** Enough for a few Turns under fire. An older change is taken back as a plain difference. */
const ENTRIES_KEPT = 40;

/** The id of a Recovery that did nothing until an amendment gave it something to heal. */
export const IDLE_RECOVERY = "recovery";

const entrySchema = v.object({
  /** The part of a card, or the step of a clock, that made it. */
  id: v.string(),
  /** The time by the figure's own clock, which in a fight is that fight's. */
  at: v.number(),
  from: v.number(),
  to: v.number(),
  /** What it would add with no limit. */
  by: v.number(),
  /** The most that a gain may raise the pool to. For a loss, the pool's maximum apart from Aids. */
  most: v.number(),
  /** It is BODY that was lost for being below 1. */
  bled: v.optional(v.boolean()),
  /** It holds a post-Segment 12 Recovery. */
  post12: v.optional(v.boolean()),
  /** What powers have added to its numbers since, by moving the maximum. */
  shiftedBy: v.optional(v.number()),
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
  lastingEffects: readonly LastingEffect[];
}

interface NewEntry extends Pick<JournalEntry, "id" | "at" | "post12"> {
  /** What the change would have added to each pool with no limit. */
  by: Partial<Pools>;
  byClock?: boolean;
}

/** The journal with one more change. */
export function noted(
  { pools, full, journal, lastingEffects }: Journaled,
  after: Pools,
  { id, at, by, post12, byClock = false }: NewEntry,
): Journal {
  return eachPool((pool) => {
    const from = pools[pool];
    const to = after[pool];
    const wanted = by[pool];
    if (wanted === undefined || from === to) return journal[pool];
    const unaided = from - Math.max(0, adjustmentTo(lastingEffects, pool));
    const most = wanted > to - from ? to : Math.max(full[pool], to > from ? to : unaided);
    const bled = byClock && pool === "body" && from <= 0 && to < from;
    const entry = { id, at, from, to, by: wanted, most, ...(bled && { bled }), ...(post12 && { post12 }) };
    return [...journal[pool], entry].slice(-ENTRIES_KEPT);
  });
}

/** The journal as if the maxima had always been so much higher, for a power that moves the pools along with them. */
export function shifted(journal: Journal, by: Pools): Journal {
  return eachPool((pool) =>
    journal[pool].map((entry) => ({
      ...entry,
      from: entry.from + by[pool],
      to: entry.to + by[pool],
      most: entry.most + by[pool],
      shiftedBy: (entry.shiftedBy ?? 0) + by[pool],
    })),
  );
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
  /** The figure has been out of the fight all that time, and now turns out not to have been. */
  wasOut?: boolean;
}

function moved(pool: keyof Pools, value: number, by: number, most: number): number {
  if (by > 0) return Math.max(value, Math.min(most, value + by));
  return pool === "end" ? Math.max(Math.min(0, value), value + by) : value + by;
}

/** The Recoveries after `at` and up to `now` that the figure did not note, because it was unhurt or out. */
function idleRecoveries({ full, rec }: Journaled, pool: keyof Pools, start: number, time: TimeSince): JournalEntry[] {
  if (pool === "body" || rec <= 0) return [];
  const most = full[pool];
  const taken: JournalEntry[] = [];
  let from = start;
  let at = time.turnEnds + SEGMENTS * (Math.floor((time.at - time.turnEnds) / SEGMENTS) + 1);
  while (at <= time.now && from < most) {
    const to = moved(pool, from, rec, most);
    taken.push({ id: IDLE_RECOVERY, at, from, to, by: rec, most, post12: true });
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
  { own, later, was, is }: JournalPlace,
  time?: TimeSince,
): { value: number; entries: JournalEntry[] } {
  const full = state.full[pool];
  const played = [...state.journal[pool]];
  let value = state.pools[pool];
  let real = { value: was, at: time?.at ?? 0 };
  const maximum = own && own.by < 0 ? own.most : Math.max(full, value);

  const reach = (realValue: number, at: number): void => {
    const lay = time?.wasOut === true || (pool === "stun" && real.value <= 0 && value > 0);
    const idle =
      time && (lay || real.value >= full) ? idleRecoveries(state, pool, value, { ...time, at: real.at, now: at }) : [];
    played.push(...idle);
    value = idle.at(-1)?.to ?? value;
    // An edit may take END below 0, where no rule does.
    value = value === real.value ? realValue : moved(pool, value, realValue - real.value, Math.max(full, realValue));
  };
  for (const entry of later) {
    // The Recovery of someone who was hurt stands for that Turn's, even once an amendment has left it nothing to heal.
    const standsForTurn = entry.by > 0 && (entry.from < full || entry.post12 === true);
    reach(entry.from, standsForTurn ? entry.at - SEGMENTS : entry.at);
    const to = entry.bled && value > 0 ? value : moved(pool, value, entry.by, entry.most);
    played.push({ ...entry, from: value, to });
    value = to;
    real = { value: entry.to, at: entry.at };
  }
  reach(is, time?.now ?? 0);
  // Drains and Aids have no entries, but they set how high the pool can be now.
  const highest = Math.max(is, maximum + adjustmentTo(state.lastingEffects, pool));
  return { value: Math.min(value, highest), entries: played.slice(-ENTRIES_KEPT) };
}
