import { POOLS, type Pools } from "../state/conditions";
import type { FigureState } from "../state/figure";

/**
 * STUN, BODY and END after an edit by hand, which takes the stored maxima from `was` to `becomes`. A maximum that moves
 * keeps the damage taken, so a slip of the finger can be put right. Someone who is brought round has no more END than STUN.
 */
export function afterEdit(state: FigureState, typed: Partial<Pools>, was: Pools, becomes: Pools): Pools {
  const pools = { ...state.pools };
  const moved = (pool: keyof Pools): number => becomes[pool] - was[pool];
  for (const pool of POOLS) pools[pool] = typed[pool] ?? pools[pool] + moved(pool);
  const woken = typed.stun !== undefined && state.pools.stun <= 0 && pools.stun > 0;
  if (woken) pools.end = typed.end ?? Math.min(pools.stun, state.full.end + moved("end"));
  return pools;
}
