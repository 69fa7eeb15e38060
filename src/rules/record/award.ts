/** An award of experience, as its chat message stores it. */
import * as v from "valibot";

const awardSchema = v.object({
  /** That of its entry in each character's log. */
  id: v.string(),
  points: v.number(),
  reason: v.string(),
  to: v.array(v.object({ actor: v.string(), name: v.string() })),
});
export type Award = v.InferOutput<typeof awardSchema>;

export function readAward(stored: unknown): Award | null {
  const { success, output } = v.safeParse(awardSchema, stored);
  return success ? output : null;
}
