/** A characteristic, skill or PER roll, as its chat message stores it. */
import * as v from "valibot";
import { PACES, SENSES } from "../character/checks";
import { addUp } from "../core/total";
import { succeeds } from "../dice/success";

const checkSchema = v.object({
  /** A characteristic, PERCEPTION, or blank for a skill, which has a `name`. */
  subject: v.string(),
  name: v.string(),
  pace: v.picklist(PACES),
  /** Null for every sense, and for other rolls. */
  sense: v.nullable(v.picklist(SENSES)),
  needs: v.object({ value: v.number(), terms: v.array(v.object({ label: v.string(), value: v.number() })) }),
  faces: v.pipe(v.array(v.picklist([1, 2, 3, 4, 5, 6])), v.length(3)),
  /** The roller's actor, and the token whose tier it tries to tell, by UUID. */
  actor: v.string(),
  sizingUp: v.nullable(v.string()),
});
/** What was rolled for, the number needed and the dice. */
export type Check = v.InferOutput<typeof checkSchema>;

export function readCheck(stored: unknown): Check | null {
  const { success, output } = v.safeParse(checkSchema, stored);
  return success ? output : null;
}

export function isMade({ faces, needs }: Check): boolean {
  return succeeds(addUp(faces), needs.value);
}
