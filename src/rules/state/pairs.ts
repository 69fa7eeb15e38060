/** Grips and snatched foci, which two figures share. */
import { type Condition, incapacity } from "./conditions";
import type { Mark, MarkOf } from "./lasting-effects";

export type Paired = MarkOf<"holding" | "held" | "focusLost" | "focusTaken">;

export interface Side {
  marks: readonly Mark[];
  conditions: readonly Condition[];
}

export function isPaired(mark: Mark): mark is Paired {
  return "other" in mark;
}

function depthOf(condition: string): number {
  return ["stunned", "asleep", "knockedOut", "takenOut", "dead"].indexOf(condition);
}

/** What a figure must be awake and steady to keep up. A grip on someone who was already limp outlasts that. */
export function withstands(mark: Mark, conditions: readonly Condition[]): boolean {
  const condition = incapacity(conditions);
  if (!condition) return true;
  if (mark.kind === "held") return mark.style === "carry" || depthOf(condition) <= depthOf(mark.limp);
  return mark.kind !== "holding" && mark.kind !== "sustaining" && mark.kind !== "focusTaken";
}

/**
 * The marks that count now. Half a pair is left in storage, so that undoing whatever ended the other half mends it.
 * `sideOf` gives null for a figure that has been deleted.
 */
export function liveMarks({ marks, conditions }: Side, sideOf: (token: string) => Side | null): Mark[] {
  return marks.flatMap((mark): Mark[] => {
    if (!withstands(mark, conditions)) return [];
    if (!isPaired(mark)) return [mark];
    const other = mark.other ? sideOf(mark.other) : null;
    if (other?.marks.some((half) => half.id === mark.id && withstands(half, other.conditions))) return [mark];
    return mark.kind === "focusLost" ? [{ ...mark, other: "", otherName: "" }] : [];
  });
}

/** A new grip takes the place of an old one on the same figure, so halves never pile up. */
export function supersedes(fresh: Mark, old: Mark): boolean {
  const grip = fresh.kind === "held" || fresh.kind === "holding";
  return fresh.id === old.id || (grip && old.kind === fresh.kind && old.other === fresh.other);
}
