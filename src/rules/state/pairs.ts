/** Grips and snatched foci, which two figures share. */
import { type Condition, incapacity } from "./conditions";
import type { LastingEffect, LastingEffectOf } from "./lasting-effects";

export type Paired = LastingEffectOf<"holding" | "held" | "focusLost" | "focusTaken">;

export interface PairSide {
  lastingEffects: readonly LastingEffect[];
  conditions: readonly Condition[];
}

export function isPaired(effect: LastingEffect): effect is Paired {
  return "other" in effect;
}

function depthOf(condition: string): number {
  return ["stunned", "asleep", "knockedOut", "takenOut", "dead"].indexOf(condition);
}

/**
 * Whether a lasting effect survives these conditions of its figure. A grip on someone who was already limp outlasts
 * that.
 */
export function withstands(effect: LastingEffect, conditions: readonly Condition[]): boolean {
  const condition = incapacity(conditions);
  if (!condition) return true;
  if (effect.kind === "held") return effect.style === "carry" || depthOf(condition) <= depthOf(effect.limp);
  return effect.kind !== "holding" && effect.kind !== "sustaining" && effect.kind !== "focusTaken";
}

/**
 * The lasting effects that count now. Half a pair is left in storage, so that undoing whatever ended the other half mends it.
 * `sideOf` gives null for a figure that has been deleted.
 */
export function activeLastingEffects(
  { lastingEffects, conditions }: PairSide,
  sideOf: (token: string) => PairSide | null,
): LastingEffect[] {
  return lastingEffects.flatMap((effect): LastingEffect[] => {
    if (!withstands(effect, conditions)) return [];
    if (!isPaired(effect)) return [effect];
    const other = effect.other ? sideOf(effect.other) : null;
    if (other?.lastingEffects.some((half) => half.id === effect.id && withstands(half, other.conditions)))
      return [effect];
    return effect.kind === "focusLost" ? [{ ...effect, other: "", otherName: "" }] : [];
  });
}

/** A new grip takes the place of an old one on the same figure, so halves never pile up. */
export function supersedes(fresh: LastingEffect, old: LastingEffect): boolean {
  const grip = fresh.kind === "held" || fresh.kind === "holding";
  return fresh.id === old.id || (grip && old.kind === fresh.kind && old.other === fresh.other);
}
