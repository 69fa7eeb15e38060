import * as v from "valibot";
import { rulingSchema } from "../../rules/card/read";

const aboutCard = { card: v.string(), revision: v.number() };

/** What a client may ask of the referee: never an update, only a wish about a card. */
export const intentSchema = v.variant("kind", [
  v.object({ kind: v.literal("apply"), ...aboutCard, parts: v.union([v.picklist(["automatic", "all"]), v.number()]) }),
  v.object({ kind: v.literal("undo"), ...aboutCard }),
  v.object({ kind: v.literal("rule"), ...aboutCard, call: rulingSchema }),
]);

export type Intent = v.InferOutput<typeof intentSchema>;
export type ApplyIntent = Extract<Intent, { kind: "apply" }>;
