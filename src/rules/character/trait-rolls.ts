/** The rolls of complications, and of perks such as a Contact. */
import { oneOf } from "../core/one-of";
import type { StoredTraitRoll } from "../powers/stored";

export const TRAIT_ROLL_KINDS = [
  "hunted",
  "dnpc",
  "reputation",
  "enraged",
  "accidentalChange",
  "susceptibility",
  "dependence",
  "other",
] as const;
export type TraitRollKind = (typeof TRAIT_ROLL_KINDS)[number];

/** The fields of a `StoredTraitRoll` that are each a roll. */
export type TraitRollField = "needs" | "recovery" | "dice";

/** Null if it has no roll. A word from a later release rolls as any other. */
export function traitRollKind({ kind }: StoredTraitRoll): TraitRollKind | null {
  return kind === "" ? null : oneOf(TRAIT_ROLL_KINDS, kind, "other");
}

export function traitRollFields(kind: TraitRollKind | null): TraitRollField[] {
  if (kind === "enraged") return ["needs", "recovery"];
  if (kind === "susceptibility") return ["dice"];
  if (kind === "dependence") return ["needs", "dice"];
  return kind ? ["needs"] : [];
}

/** Whether a Hunted or a DNPC turns up is for the GM alone to know. */
export function isRolledSecretly(kind: TraitRollKind | null): boolean {
  return kind === "hunted" || kind === "dnpc";
}
