import { statusesAt } from "../effects/apply";
import type { FigureState } from "../effects/figure";
import { POOLS, type Pools } from "./conditions";

/**
 * A figure after an edit by hand. A maximum that moves keeps the damage taken, so a slip of the finger can be put right.
 * Someone who is brought round has no more END than STUN.
 */
export function afterEdit(state: FigureState, typed: Partial<Pools>, full: Pools): FigureState {
  const pools = { ...state.pools };
  for (const pool of POOLS) pools[pool] = typed[pool] ?? pools[pool] + full[pool] - state.full[pool];
  const woken = typed.stun !== undefined && state.pools.stun <= 0 && pools.stun > 0;
  if (woken) pools.end = typed.end ?? Math.min(pools.stun, full.end);
  return { ...state, pools, full, statuses: statusesAt(state, pools, full) };
}
