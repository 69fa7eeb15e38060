import { statusesAt } from "../effects/apply";
import type { FigureState } from "../effects/figure";
import { POOLS, type Pools } from "./conditions";

/**
 * A figure after an edit by hand. A pool that was full stays full when its maximum moves, and someone who comes round
 * has no more END than STUN.
 */
export function afterEdit(state: FigureState, typed: Partial<Pools>, full: Pools): FigureState {
  const pools = { ...state.pools };
  for (const pool of POOLS) {
    const follows = full[pool] !== state.full[pool] && pools[pool] >= Math.min(full[pool], state.full[pool]);
    pools[pool] = typed[pool] ?? (follows ? full[pool] : pools[pool]);
  }
  if (state.pools.stun <= 0 && pools.stun > 0) pools.end = typed.end ?? Math.min(pools.stun, full.end);
  return { ...state, pools, full, statuses: statusesAt(state, pools, full) };
}
