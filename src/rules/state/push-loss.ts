import * as v from "valibot";
import { LOSS_GRADES, type LossGrade } from "./push-risk";

/** The two things that can be pushed without being items. Item ids are 16 characters, so they cannot clash. */
export const STR = "str";
export const RUNNING = "running";

/** Something that can be pushed, and so lost. */
export const pushableSchema = v.object({
  /** An item's id, or STR or RUNNING. */
  item: v.string(),
  /** An item's name, in case it is deleted. */
  name: v.string(),
  /** Blank outside a framework. */
  framework: v.string(),
  slotClass: v.string(),
  /** Its active points at full strength. */
  points: v.number(),
});

export const pushedSchema = v.object({
  pushable: pushableSchema,
  by: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(999)),
  /** A loss that it is still recovering from. */
  earlierLoss: v.picklist(LOSS_GRADES),
});

/** A power lost to a push, as stored on the actor. */
export const lossSchema = v.object({
  ...pushableSchema.entries,
  id: v.string(),
  grade: v.string(),
  /** The world time at which it begins. */
  at: v.number(),
  /** Active points that Recoveries have brought back. */
  regained: v.number(),
});

/** STR, Running or a power, as something that can be pushed. */
export type Pushable = v.InferOutput<typeof pushableSchema>;

/** One push: what was pushed, and by how many active points. */
export type Pushed = v.InferOutput<typeof pushedSchema>;

/** A power that a push has cost, and how much of it is back. */
export type Loss = v.InferOutput<typeof lossSchema>;

export function worstOf(grades: readonly string[]): LossGrade {
  return LOSS_GRADES.findLast((grade) => grades.includes(grade)) ?? "indefinite";
}

/** Everything pushed in a Phase suffers the one result. A new loss starts from nothing, and the worse grade stands. */
export function lossesFrom(pushes: readonly Pushed[], grade: LossGrade, key: string, at: number): Loss[] {
  return (grade === "none" ? [] : pushes).map(({ pushable, earlierLoss }, index) => ({
    ...pushable,
    id: `${key}:${index}`,
    grade: worstOf([grade, earlierLoss]),
    at,
    regained: 0,
  }));
}
