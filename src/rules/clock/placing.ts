/** What Multiform, Duplication and Summon do to the map, as a step records it so that it can be taken back. */
import * as v from "valibot";
import { pointSchema } from "../core/geometry";
import { poolsSchema } from "../state/conditions";
import { formSchema } from "../state/lasting-effects";

/** `source` is an actor's UUID and `beside` a token's. The new documents all take `id`, and `centre` is in pixels. */
const arrival = { id: v.string(), source: v.string(), beside: v.string(), centre: pointSchema };

/** `item` is the Duplication of the actor `original`, and `lost` what the duplicate is short of full. */
const duplicate = { ...arrival, original: v.string(), item: v.string(), name: v.string(), lost: poolsSchema };

export const placingSchema = v.variant("kind", [
  // From one actor to another, with the way back that each has: null for the true form.
  v.object({
    kind: v.literal("swap"),
    from: v.string(),
    to: v.string(),
    fromForm: v.nullable(formSchema),
    toForm: v.nullable(formSchema),
  }),
  v.object({ kind: v.literal("summon"), ...arrival }),
  v.object({ kind: v.literal("duplicate"), ...duplicate }),
  // `gained` is what averaging gives the original, and is below 0 if the duplicate was worse off.
  v.object({ kind: v.literal("rejoin"), ...duplicate, gained: poolsSchema }),
]);

export type Placing = v.InferOutput<typeof placingSchema>;
export type PlacingOf<Kind extends Placing["kind"]> = Extract<Placing, { kind: Kind }>;
