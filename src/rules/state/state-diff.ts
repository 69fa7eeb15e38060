/** What the passing of time does to a figure, as differences, so that it can be taken back after later blows. */
import * as v from "valibot";
import { isOneOf } from "../core/one-of";
import { statusesAt } from "./apply";
import { POOLS, type Pools, THRESHOLDS } from "./conditions";
import type { FigureState } from "./figure";
import { adjustmentTo, markSchema } from "./lasting-effects";
import { swapBetween, swapped } from "./list-diff";
import { lossSchema } from "./push-loss";

const poolsSchema = v.object({ stun: v.number(), body: v.number(), end: v.number() });
export const switchedSchema = v.object({ on: v.array(v.string()), off: v.array(v.string()) });

export const shiftSchema = v.object({
  pools: poolsSchema,
  statuses: switchedSchema,
  /** Items that are switched on or off. */
  running: switchedSchema,
  /** The losses that change, as they were and as they become. */
  losses: v.object({ before: v.array(lossSchema), after: v.array(lossSchema) }),
  marks: v.optional(v.object({ before: v.array(markSchema), after: v.array(markSchema) }), { before: [], after: [] }),
  /** The blow behind a Stunning that this lifts. */
  spell: v.nullable(v.string()),
  surplus: poolsSchema,
});
export type Shift = v.InferOutput<typeof shiftSchema>;
export type Switched = v.InferOutput<typeof switchedSchema>;

export function switched(before: readonly string[], after: readonly string[]): Switched {
  return { on: after.filter((id) => !before.includes(id)), off: before.filter((id) => !after.includes(id)) };
}

function throwSwitches(ids: readonly string[], { on, off }: Switched): string[] {
  return [...new Set([...ids.filter((id) => !off.includes(id)), ...on])];
}

function eachPool(value: (pool: keyof Pools) => number): Pools {
  return { stun: value("stun"), body: value("body"), end: value("end") };
}

/** Null if nothing differs. */
export function shiftBetween(before: FigureState, after: FigureState): Shift | null {
  const pools = eachPool((pool) => after.pools[pool] - before.pools[pool]);
  const surplus = eachPool((pool) => after.surplus[pool] - before.surplus[pool]);
  const statuses = switched(before.statuses, after.statuses);
  const running = switched(before.running, after.running);
  const losses = swapBetween(before.losses, after.losses);
  const marks = swapBetween(before.marks, after.marks);
  const lists = [
    statuses.on,
    statuses.off,
    running.on,
    running.off,
    losses.before,
    losses.after,
    marks.before,
    marks.after,
  ];
  if (POOLS.every((pool) => pools[pool] === 0 && surplus[pool] === 0) && lists.every((list) => list.length === 0))
    return null;
  const spell = before.spells.find(({ condition }) => condition === "stunned" && statuses.off.includes(condition));
  return { pools, statuses, running, losses, marks, spell: spell?.since ?? null, surplus };
}

export function applyShift(state: FigureState, shift: Shift): FigureState {
  return {
    ...state,
    pools: eachPool((pool) => state.pools[pool] + shift.pools[pool]),
    statuses: throwSwitches(state.statuses, shift.statuses),
    running: throwSwitches(state.running, shift.running),
    losses: swapped(state.losses, shift.losses.before, shift.losses.after),
    marks: swapped(state.marks, shift.marks.before, shift.marks.after),
    surplus: eachPool((pool) => state.surplus[pool] + shift.surplus[pool]),
  };
}

export function reverseShift(state: FigureState, shift: Shift): FigureState {
  // What healed a blow that has since been undone is already gone.
  const spared = eachPool((pool) => Math.min(state.surplus[pool], Math.max(0, shift.pools[pool])));
  const marks = swapped(state.marks, shift.marks.after, shift.marks.before);
  const ceiling = (pool: keyof Pools): number => state.full[pool] + Math.max(0, adjustmentTo(marks, pool));
  const pools = eachPool((pool) =>
    Math.min(state.pools[pool] - shift.pools[pool] + spared[pool], Math.max(ceiling(pool), state.pools[pool])),
  );
  pools.end = Math.max(pools.end, Math.min(0, state.pools.end));

  const blowStands = shift.spell === null || state.spells.some(({ since }) => since === shift.spell);
  const own = (id: string): boolean => !isOneOf(THRESHOLDS, id) && (id !== "stunned" || blowStands);
  const statuses = { on: shift.statuses.off.filter(own), off: shift.statuses.on.filter(own) };
  return {
    ...state,
    pools,
    statuses: throwSwitches(statusesAt(state, pools), statuses),
    running: throwSwitches(state.running, { on: shift.running.off, off: shift.running.on }),
    losses: swapped(state.losses, shift.losses.after, shift.losses.before),
    marks,
    surplus: eachPool((pool) => state.surplus[pool] - spared[pool] - shift.surplus[pool]),
  };
}
