/** The attack as one viewer could work it out. Odds and suggestions are made from this, so that they leak nothing. */
import type { Situation } from "../../rules/attack/situation";
import { asSeen, asTypical } from "../../rules/odds/typical";
import { type Access, NO_ACCESS, seesDcv, seesTier } from "../access";

/** How much of a target's numbers is known: all, its tier's, a DCV that was typed in, or nothing. */
export type Basis = "real" | "typical" | "typed" | "none";

/** The attack as the dialog plans it. A target's Defense Maneuver is part of its sheet, and shows only once the dice are rolled. */
export function withoutSecrets(situation: Situation, accesses: readonly Access[]): Situation {
  const targets = situation.targets.map((target, index) =>
    target.defenseManeuver && !accesses[index]?.open ? { ...target, defenseManeuver: false } : target,
  );
  return { ...situation, targets };
}

export function asKnown(
  situation: Situation,
  accesses: readonly Access[],
  typedDcv: number | null,
): { situation: Situation; bases: Basis[] } {
  const known = situation.targets.map((target, index) => {
    const access = accesses[index] ?? NO_ACCESS;
    if (access.open) return { target, basis: "real" } as const;
    const typical = seesTier(access)
      ? asTypical(target, situation.power, seesDcv(target, situation.power, access))
      : null;
    if (typical) return { target: typical, basis: "typical" } as const;
    return { target: asSeen(target, typedDcv ?? 0), basis: typedDcv === null ? "none" : "typed" } as const;
  });
  return {
    situation: { ...situation, targets: known.map(({ target }) => target) },
    bases: known.map(({ basis }) => basis),
  };
}

export function knowsDefenses(basis: Basis): boolean {
  return basis === "real" || basis === "typical";
}
