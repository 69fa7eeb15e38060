/** The rolls of one complication, or of all the party's Hunteds and DNPCs, as their chat message stores them. */
import * as v from "valibot";
import { TRAIT_ROLL_KINDS } from "../character/trait-rolls";
import { facesSchema } from "./check";

const rollSchema = v.object({
  /** The UUID of its owner, and the item's id. */
  actor: v.string(),
  item: v.string(),
  owner: v.string(),
  name: v.string(),
  kind: v.picklist(TRAIT_ROLL_KINDS),
  /** It is the roll to recover from an Enraged. */
  recovery: v.boolean(),
  needs: v.number(),
  faces: facesSchema,
});
export type TraitRoll = v.InferOutput<typeof rollSchema>;

const rollsSchema = v.object({
  party: v.boolean(),
  rolls: v.array(rollSchema),
  /** The Hunteds and DNPCs that were left out, because no roll is set on them. */
  unset: v.array(v.object({ owner: v.string(), name: v.string() })),
});
export type TraitRolls = v.InferOutput<typeof rollsSchema>;

export function readTraitRolls(stored: unknown): TraitRolls | null {
  const { success, output } = v.safeParse(rollsSchema, stored);
  return success ? output : null;
}
