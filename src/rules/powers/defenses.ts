import { addUp } from "../core/total";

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
  /** The parts that count against Penetrating. They are left out for any other attack. */
  impenetrable?: { total: number; resistant: number };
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

export function isNoDefense({ total, resistant, negation, reduction }: Defense): boolean {
  return total + resistant + negation + reduction === 0;
}

export function pointsOf(defense: Record<DefenseType, number>): number {
  return addUp(DEFENSE_TYPES.map((type) => defense[type]));
}

/** Two layers against the same blow. */
export function layered(a: Defense, b: Defense): Defense {
  const impenetrable = (part: "total" | "resistant"): number =>
    (a.impenetrable?.[part] ?? 0) + (b.impenetrable?.[part] ?? 0);
  return {
    total: a.total + b.total,
    resistant: a.resistant + b.resistant,
    hardened: a.hardened + b.hardened,
    hardenedResistant: a.hardenedResistant + b.hardenedResistant,
    negation: a.negation + b.negation,
    reduction: Math.max(a.reduction, b.reduction),
    ...((a.impenetrable ?? b.impenetrable) && {
      impenetrable: { total: impenetrable("total"), resistant: impenetrable("resistant") },
    }),
  };
}
