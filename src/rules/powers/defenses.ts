import { addUp } from "../core/total";
import type { StoredDefense } from "./stored";

export const DEFENSE_TYPES = ["pd", "ed", "mental", "power", "flash"] as const;
export type DefenseType = (typeof DEFENSE_TYPES)[number];

export const DEFLECTION_KINDS = ["none", "deflect", "reflect"] as const;

/** Everything that stands between a figure and one type of attack. */
export interface Defense {
  total: number;
  resistant: number;
  /** The parts of `total` and `resistant` that Armor Piercing cannot halve. */
  hardened: number;
  hardenedResistant: number;
  /** DCs. */
  negation: number;
  /** Percent. */
  reduction: number;
}

export const NO_DEFENSE: Defense = {
  total: 0,
  resistant: 0,
  hardened: 0,
  hardenedResistant: 0,
  negation: 0,
  reduction: 0,
};

export function defenseAgainst(
  type: DefenseType,
  own: { pd: number; ed: number },
  items: readonly StoredDefense[],
): Defense {
  const active = items.filter((item) => item.active);
  const points = (counts: (item: StoredDefense) => boolean): number =>
    addUp(active.filter(counts).map((item) => item[type]));
  const softening = (key: "negation" | "reduction"): number[] =>
    type === "power" || type === "flash" ? [] : active.map((item) => item[key][type]);
  return {
    total: (type === "pd" || type === "ed" ? Math.max(0, own[type]) : 0) + points(() => true),
    resistant: points((item) => item.resistant),
    hardened: points((item) => item.hardened),
    hardenedResistant: points((item) => item.hardened && item.resistant),
    negation: addUp(softening("negation")),
    // Two Damage Reductions do not add up; the better one applies.
    reduction: Math.max(0, ...softening("reduction")),
  };
}

/** Two layers against the same blow. */
export function layered(a: Defense, b: Defense): Defense {
  return {
    total: a.total + b.total,
    resistant: a.resistant + b.resistant,
    hardened: a.hardened + b.hardened,
    hardenedResistant: a.hardenedResistant + b.hardenedResistant,
    negation: a.negation + b.negation,
    reduction: Math.max(a.reduction, b.reduction),
  };
}
