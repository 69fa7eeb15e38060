/** What the passing of time does to a figure, as differences, so that it can be taken back after later blows. */
import * as v from "valibot";
import { isOneOf } from "../core/one-of";
import { statusesAt } from "./apply";
import { POOLS, type Pools, THRESHOLDS } from "./conditions";
import type { FigureState } from "./figure";
import { adjustmentTo, lastingEffectSchema } from "./lasting-effects";
import { listDiffBetween, withListDiff } from "./list-diff";
import { lossSchema } from "./push-loss";

const poolsSchema = v.object({ stun: v.number(), body: v.number(), end: v.number() });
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
  /** The blow behind a Stunning that this lifts. */
  stunnedBy: v.nullable(v.string()),
  surplus: poolsSchema,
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

function eachPool(value: (pool: keyof Pools) => number): Pools {
  return { stun: value("stun"), body: value("body"), end: value("end") };
}

/** The difference between two states, or null if there is none. */
export function diffBetween(before: FigureState, after: FigureState): StateDiff | null {
  const pools = eachPool((pool) => after.pools[pool] - before.pools[pool]);
  const surplus = eachPool((pool) => after.surplus[pool] - before.surplus[pool]);
  const statuses = switched(before.statuses, after.statuses);
  const activePowers = switched(before.activePowers, after.activePowers);
  const losses = listDiffBetween(before.losses, after.losses);
  const lastingEffects = listDiffBetween(before.lastingEffects, after.lastingEffects);
  const lists = [
    statuses.on,
    statuses.off,
    activePowers.on,
    activePowers.off,
    losses.before,
    losses.after,
    lastingEffects.before,
    lastingEffects.after,
  ];
  if (POOLS.every((pool) => pools[pool] === 0 && surplus[pool] === 0) && lists.every((list) => list.length === 0))
    return null;
  const stunnedBy = before.conditionCauses.find(
    ({ condition }) => condition === "stunned" && statuses.off.includes(condition),
  );
  return { pools, statuses, activePowers, losses, lastingEffects, stunnedBy: stunnedBy?.since ?? null, surplus };
}

export function applyDiff(state: FigureState, diff: StateDiff): FigureState {
  return {
    ...state,
    pools: eachPool((pool) => state.pools[pool] + diff.pools[pool]),
    statuses: withSwitched(state.statuses, diff.statuses),
    activePowers: withSwitched(state.activePowers, diff.activePowers),
    losses: withListDiff(state.losses, diff.losses.before, diff.losses.after),
    lastingEffects: withListDiff(state.lastingEffects, diff.lastingEffects.before, diff.lastingEffects.after),
    surplus: eachPool((pool) => state.surplus[pool] + diff.surplus[pool]),
  };
}

export function reverseDiff(state: FigureState, diff: StateDiff): FigureState {
  // What healed a blow that has since been undone is already gone.
  const spared = eachPool((pool) => Math.min(state.surplus[pool], Math.max(0, diff.pools[pool])));
  const lastingEffects = withListDiff(state.lastingEffects, diff.lastingEffects.after, diff.lastingEffects.before);
  const ceiling = (pool: keyof Pools): number => state.full[pool] + Math.max(0, adjustmentTo(lastingEffects, pool));
  const pools = eachPool((pool) =>
    Math.min(state.pools[pool] - diff.pools[pool] + spared[pool], Math.max(ceiling(pool), state.pools[pool])),
  );
  pools.end = Math.max(pools.end, Math.min(0, state.pools.end));

  const blowStands = diff.stunnedBy === null || state.conditionCauses.some(({ since }) => since === diff.stunnedBy);
  const own = (id: string): boolean => !isOneOf(THRESHOLDS, id) && (id !== "stunned" || blowStands);
  const statuses = { on: diff.statuses.off.filter(own), off: diff.statuses.on.filter(own) };
  return {
    ...state,
    pools,
    statuses: withSwitched(statusesAt(state, pools), statuses),
    activePowers: withSwitched(state.activePowers, { on: diff.activePowers.off, off: diff.activePowers.on }),
    losses: withListDiff(state.losses, diff.losses.after, diff.losses.before),
    lastingEffects,
    surplus: eachPool((pool) => state.surplus[pool] - spared[pool] - diff.surplus[pool]),
  };
}
