import { STORED_LIMITS } from "../rules/core/limits";
import { DEFENSE_TYPES } from "../rules/powers/defenses";
import type { StoredDefense } from "../rules/powers/stored";
import type { Stats } from "./result";

/**
 * Damage Resistance adds nothing: it changes defense that is already there. Each of `changing` gets its points from the
 * character's `own` PD and ED, and then from the ordinary defenses in `others`, so that every total stays the same.
 */
export function takeOwnDefense(changing: readonly StoredDefense[], own: Stats, others: readonly StoredDefense[]): void {
  for (const type of DEFENSE_TYPES) {
    const sources = others.filter((item) => item.active && !item.resistant && item[type] > 0).reverse();
    for (const item of changing) {
      const wanted = Math.min(item[type], STORED_LIMITS.points.max);
      let found = Math.floor(Math.min(wanted, Math.max(0, own[type] ?? 0)));
      if (found > 0) own[type] = (own[type] ?? 0) - found;
      for (let source = sources.at(-1); source && found < wanted; source = sources.at(-1)) {
        const moved = Math.min(source[type], wanted - found);
        source[type] -= moved;
        found += moved;
        if (source[type] === 0) sources.pop();
      }
      item[type] = found;
    }
  }
}
