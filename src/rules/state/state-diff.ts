/** What the passing of time does to a figure, as differences, so that it can be taken back after later blows. */
import * as v from "valibot";
import { isOneOf } from "../core/one-of";
import { statusesAt } from "./apply";
import { chargesBetween, spend } from "./charges";
import { eachPool, POOLS, type Pools, poolsSchema, THRESHOLDS } from "./conditions";
import { delayed } from "./expiry";
import type { FigureState } from "./figure";
import { IDLE_RECOVERY, journalSchema, noted, placeOf, playOn } from "./journal";
import { adjustmentTo, lastingEffectSchema } from "./lasting-effects";
import { listDiffBetween, withListDiff } from "./list-diff";
import { lossSchema } from "./push-loss";

export const switchedSchema = v.object({ on: v.array(v.string()), off: v.array(v.string()) });

export const stateDiffSchema = v.object({
  pools: poolsSchema,
  statuses: switchedSchema,
  /** Items that are switched on or off. */
  activePowers: switchedSchema,
  /** The losses that change, as they were and as they become. */
  losses: v.object({ before: v.array(lossSchema), after: v.array(lossSchema) }),
  lastingEffects: v.optional(v.object({ before: v.array(lastingEffectSchema), after: v.array(lastingEffectSchema) }), {
    before: [],
    after: [],
  }),
  /** How many more charges of each item are spent. */
  spent: v.optional(v.array(v.object({ item: v.string(), count: v.number() }))),
  /** The blow behind a Stunning that this lifts. */
  stunnedBy: v.nullable(v.string()),
  surplus: poolsSchema,
  /** Its entry in the journal, with what its Recoveries would have healed beyond the maximum. */
  entry: v.optional(v.object({ id: v.string(), at: v.number(), post12: v.optional(v.boolean()), unused: poolsSchema })),
  /** The journal as a step back leaves it. */
  journal: v.optional(journalSchema),
});

/** The difference between two states of one figure. */
export type StateDiff = v.InferOutput<typeof stateDiffSchema>;

/** The ids that are switched on, and those that are switched off. */
export type Switched = v.InferOutput<typeof switchedSchema>;

export function switched(before: readonly string[], after: readonly string[]): Switched {
  return { on: after.filter((id) => !before.includes(id)), off: before.filter((id) => !after.includes(id)) };
}

function withSwitched(ids: readonly string[], { on, off }: Switched): string[] {
  return [...new Set([...ids.filter((id) => !off.includes(id)), ...on])];
}

/** The difference between two states, or null if there is none. With an `entry` it goes into the journal under that id. */
export function diffBetween(
  before: FigureState,
  after: FigureState,
  entry?: { id: string; at: number; post12?: boolean },
): StateDiff | null {
  const pools = eachPool((pool) => after.pools[pool] - before.pools[pool]);
  const surplus = eachPool((pool) => after.surplus[pool] - before.surplus[pool]);
  const statuses = switched(before.statuses, after.statuses);
  const activePowers = switched(before.activePowers, after.activePowers);
  const losses = listDiffBetween(before.losses, after.losses);
  const lastingEffects = listDiffBetween(before.lastingEffects, after.lastingEffects);
  const spent = chargesBetween(before.spent, after.spent);
  const lists = [
    spent,
    ...[statuses, activePowers].flatMap(({ on, off }) => [on, off]),
    ...[losses, lastingEffects].flatMap((diff) => [diff.before, diff.after]),
  ];
  const samePools = after.journal === before.journal && POOLS.every((pool) => pools[pool] === 0 && surplus[pool] === 0);
  if (samePools && lists.every((list) => list.length === 0)) return null;
  const stunning = before.conditionCauses.find(
    ({ condition }) => condition === "stunned" && statuses.off.includes(condition),
  );
  return {
    pools,
    statuses,
    activePowers,
    losses,
    lastingEffects,
    ...(spent.length > 0 && { spent }),
    stunnedBy: stunning?.since ?? null,
    surplus,
    ...(entry && { entry: { ...entry, unused: after.unused } }),
    ...(after.journal !== before.journal && { journal: after.journal }),
  };
}

/** What a difference would add to each pool with no limit. */
function unlimited({ pools }: StateDiff, unused: Pools): Pools {
  return eachPool((pool) => pools[pool] + (pools[pool] > 0 ? unused[pool] : 0));
}

export function applyDiff(state: FigureState, diff: StateDiff): FigureState {
  const { entry, journal = state.journal } = diff;
  const pools = eachPool((pool) => state.pools[pool] + diff.pools[pool]);
  return {
    ...state,
    pools,
    journal: entry ? noted(state, pools, { ...entry, by: unlimited(diff, entry.unused), byClock: true }) : journal,
    statuses: withSwitched(state.statuses, diff.statuses),
    activePowers: withSwitched(state.activePowers, diff.activePowers),
    spent: spend(state.spent, diff.spent ?? [], entry?.id ?? ""),
    losses: withListDiff(state.losses, diff.losses.before, diff.losses.after),
    lastingEffects: withListDiff(state.lastingEffects, diff.lastingEffects.before, diff.lastingEffects.after),
    surplus: eachPool((pool) => state.surplus[pool] + diff.surplus[pool]),
  };
}

/** One pool without one entry of its journal, or null if there is no such entry. */
function withoutEntry(state: FigureState, pool: keyof Pools, id: string): FigureState | null {
  const place = placeOf(state, pool, id, () => false);
  if (!place.own) return null;
  const withPool = (value: number, entries: typeof place.earlier): FigureState => ({
    ...state,
    pools: { ...state.pools, [pool]: value },
    journal: { ...state.journal, [pool]: entries },
  });
  const { value, entries } = playOn(withPool(place.own.from, place.earlier), pool, place);
  return withPool(value, entries);
}

/** One pool less a difference that the journal does not hold. */
function withoutAmount(state: FigureState, pool: keyof Pools, diff: StateDiff): FigureState {
  const { pools, full, surplus, lastingEffects } = state;
  // What healed a blow that has since been undone is already gone.
  const spared = Math.min(surplus[pool], Math.max(0, diff.pools[pool]));
  const ceiling = Math.max(full[pool] + Math.max(0, adjustmentTo(lastingEffects, pool)), pools[pool]);
  const floor = pool === "end" ? Math.min(0, pools.end) : -Infinity;
  const value = Math.max(floor, Math.min(pools[pool] - diff.pools[pool] + spared, ceiling));
  return { ...state, pools: { ...pools, [pool]: value }, surplus: { ...surplus, [pool]: surplus[pool] - spared } };
}

function withoutDiff(state: FigureState, pool: keyof Pools, diff: StateDiff): FigureState {
  const replayed = diff.entry && withoutEntry(state, pool, diff.entry.id);
  if (!replayed) return withoutAmount(state, pool, diff);
  // What had faded of a Drain that has since been undone is already gone.
  const faded = adjustmentTo(diff.lastingEffects.after, pool) - adjustmentTo(diff.lastingEffects.before, pool);
  const spared = Math.min(state.surplus[pool], Math.max(0, faded));
  return {
    ...replayed,
    pools: { ...replayed.pools, [pool]: replayed.pools[pool] + spared },
    surplus: { ...state.surplus, [pool]: state.surplus[pool] - spared },
  };
}

export function reverseDiff(state: FigureState, diff: StateDiff): FigureState {
  const lastingEffects = withListDiff(state.lastingEffects, diff.lastingEffects.after, diff.lastingEffects.before);
  const earlier = POOLS.reduce<FigureState>((rest, pool) => withoutDiff(rest, pool, diff), {
    ...state,
    lastingEffects,
  });

  const unspent = (diff.spent ?? []).map(({ item, count }) => ({ item, count: -count }));
  const blowStands = diff.stunnedBy === null || state.conditionCauses.some(({ since }) => since === diff.stunnedBy);
  const own = (id: string): boolean => !isOneOf(THRESHOLDS, id) && (id !== "stunned" || blowStands);
  const statuses = { on: diff.statuses.off.filter(own), off: diff.statuses.on.filter(own) };
  return {
    ...earlier,
    statuses: withSwitched(statusesAt(state, earlier.pools), statuses),
    activePowers: withSwitched(state.activePowers, { on: diff.activePowers.off, off: diff.activePowers.on }),
    spent: spend(state.spent, unspent, diff.entry?.id ?? ""),
    losses: withListDiff(state.losses, diff.losses.after, diff.losses.before),
    surplus: eachPool((pool) => earlier.surplus[pool] - diff.surplus[pool]),
  };
}

/** A difference whose figure has sat out so many seconds since, by which all that it brings back is put off. */
export function delayedDiff(diff: StateDiff, seconds: number): StateDiff {
  const { lastingEffects, losses } = delayed(
    { lastingEffects: diff.lastingEffects.before, losses: diff.losses.before },
    seconds,
  );
  return {
    ...diff,
    lastingEffects: { ...diff.lastingEffects, before: lastingEffects },
    losses: { ...diff.losses, before: losses },
  };
}

/** Takes back the Recoveries after `time` that only an amendment gave any effect. No step knows of them. */
export function withoutIdleRecoveries(state: FigureState, time: number): FigureState {
  let earlier = state;
  for (const pool of POOLS) {
    const count = state.journal[pool].filter(({ id, at }) => id === IDLE_RECOVERY && at > time).length;
    for (let taken = 0; taken < count; taken++) earlier = withoutEntry(earlier, pool, IDLE_RECOVERY) ?? earlier;
  }
  return earlier === state ? state : { ...earlier, statuses: statusesAt(state, earlier.pools) };
}
