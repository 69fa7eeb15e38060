/** What a client may ask of the referee: never an update, only what it wants done with a card or the clock. */
import * as v from "valibot";
import { actionSchema } from "../rules/clock/actions";
import { pointSchema } from "../rules/core/geometry";
import { amendmentSchema } from "../rules/record/read";
import { CARD_ACTIONS } from "../rules/resolve/card-actions";

const aboutCard = { card: v.string(), revision: v.number() };

/** The referee looks up for itself what lies towards a spot, and a victim's numbers. */
const cardActionSchema = v.object({
  target: v.number(),
  kind: v.picklist(CARD_ACTIONS),
  amend: v.optional(amendmentSchema),
  spot: v.optional(pointSchema),
  victim: v.optional(v.string()),
});

/** The ways to move the clock. */
export const CLOCK_MOVES = ["next", "back", "undo", "nextTurn", "backTurn"] as const;

const commandSchema = v.union([
  v.picklist(CLOCK_MOVES),
  v.object({ id: v.string(), action: actionSchema, overrule: v.boolean() }),
]);

export const intentSchema = v.variant("kind", [
  v.object({ kind: v.literal("apply"), ...aboutCard, parts: v.union([v.picklist(["automatic", "all"]), v.number()]) }),
  v.object({ kind: v.literal("undo"), ...aboutCard }),
  v.object({ kind: v.literal("cardAction"), ...aboutCard, action: cardActionSchema }),
  v.object({ kind: v.literal("reveal"), card: v.string() }),
  v.object({ kind: v.literal("clock"), combat: v.string(), step: v.number(), command: commandSchema }),
]);

/** What a user asks the referee to do. */
export type Intent = v.InferOutput<typeof intentSchema>;
export type IntentOf<Kind extends Intent["kind"]> = Extract<Intent, { kind: Kind }>;
export type CardActionRequest = v.InferOutput<typeof cardActionSchema>;

/** A move of the clock, or one Combatant's action. */
export type ClockCommand = v.InferOutput<typeof commandSchema>;
