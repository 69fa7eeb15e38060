/** Grips, snatched foci, Cover and Suppresses, which two figures share. */
import { isOneOf } from "../core/one-of";
import { type Condition, incapacity } from "./conditions";
import type { LastingEffect, LastingEffectOf } from "./lasting-effects";

type Paired = LastingEffectOf<"holding" | "held" | "focusLost" | "focusTaken" | "covering" | "covered">;

const OTHER_HALF = {
  holding: "held",
  held: "holding",
  focusLost: "focusTaken",
  focusTaken: "focusLost",
  covering: "covered",
  covered: "covering",
} as const;

export interface PairSide {
  /** Its actor's UUID. */
  actor: string;
  lastingEffects: readonly LastingEffect[];
  conditions: readonly Condition[];
}

export function isPaired(effect: LastingEffect): effect is Paired {
  return "other" in effect;
}

/** Whether a lasting effect survives these conditions of its figure. Whoever cannot act lets go, and keeps nothing up. */
export function withstands(effect: LastingEffect, conditions: readonly Condition[]): boolean {
  if (!incapacity(conditions)) return true;
  if (effect.kind === "sustaining") return effect.persistent === true;
  return !isOneOf(["holding", "focusTaken", "covering", "preparing"], effect.kind);
}

/**
 * The lasting effects that count now. Half a pair counts while the other half exists and points back, which it does not
 * for a copy of a figure. It is left in storage, so that undoing whatever ended the other half mends it. `sideOf` gives
 * null for a token that has been deleted.
 */
export function activeLastingEffects(
  { actor, lastingEffects, conditions }: PairSide,
  sideOf: (token: string) => PairSide | null,
): LastingEffect[] {
  const hasOtherHalf = ({ id, kind, other: token }: Paired): boolean => {
    const other = token ? sideOf(token) : null;
    const half = other?.lastingEffects
      .filter(isPaired)
      .find((each) => each.id === id && each.kind === OTHER_HALF[kind]);
    return (
      other !== null && half !== undefined && withstands(half, other.conditions) && sideOf(half.other)?.actor === actor
    );
  };
  const isKeptUp = ({ id, keeper }: LastingEffectOf<"suppressed">): boolean => {
    const other = sideOf(keeper);
    const keeps = (each: LastingEffect): boolean => each.kind === "sustaining" && id.startsWith(`${each.id}:`);
    return other?.lastingEffects.some((each) => keeps(each) && withstands(each, other.conditions)) ?? false;
  };
  return lastingEffects.flatMap((effect): LastingEffect[] => {
    if (!withstands(effect, conditions)) return [];
    if (effect.kind === "suppressed") return isKeptUp(effect) ? [effect] : [];
    if (!isPaired(effect) || hasOtherHalf(effect)) return [effect];
    return effect.kind === "focusLost" ? [{ ...effect, other: "", otherName: "" }] : [];
  });
}

/** A new grip takes the place of an old one on the same figure, so halves never pile up. */
export function supersedes(fresh: LastingEffect, old: LastingEffect): boolean {
  const grip = fresh.kind === "held" || fresh.kind === "holding" || fresh.kind === "covered";
  return fresh.id === old.id || (grip && old.kind === fresh.kind && old.other === fresh.other);
}
