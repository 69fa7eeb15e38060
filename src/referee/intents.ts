/** What a client may ask of the referee: never an update, only what it wants done with a card, a figure or the clock. */
import * as v from "valibot";
import { actionSchema } from "../rules/clock/actions";
import { powerUseSchemas } from "../rules/clock/power-use";
import { pointSchema } from "../rules/core/geometry";
import { facesSchema } from "../rules/record/check";
import { amendmentSchema } from "../rules/record/input";
import { CARD_ACTIONS } from "../rules/resolve/card-actions";
import { lastingEffectSchema } from "../rules/state/lasting-effects";
import { pushedSchema } from "../rules/state/push-loss";

const aboutCard = { card: v.string(), revision: v.number() };

/** The referee looks up for itself what lies towards a spot, and a victim's numbers. */
const cardActionSchema = v.object({
  target: v.number(),
  kind: v.picklist(CARD_ACTIONS),
  amend: v.optional(amendmentSchema),
  which: v.optional(v.number()),
  spot: v.optional(pointSchema),
  victim: v.optional(v.string()),
});

/** The ways to move the clock. */
export const CLOCK_MOVES = ["next", "back", "undo", "nextTurn", "backTurn"] as const;

const commandSchema = v.union([
  v.picklist(CLOCK_MOVES),
  v.object({ id: v.string(), action: actionSchema, overrule: v.boolean() }),
]);

const faces = v.array(v.picklist([1, 2, 3, 4, 5, 6]));

const figureChangeSchema = v.variant("kind", [
  v.object({ kind: v.picklist(["recover", "rest"]) }),
  // `key` names its losses.
  v.object({ kind: v.literal("push"), pushes: v.array(pushedSchema), risk: faces, burn: faces, key: v.string() }),
  ...powerUseSchemas,
  v.object({ kind: v.literal("cure"), loss: v.string() }),
  v.object({ kind: v.literal("reload"), item: v.string() }),
  v.object({ kind: v.literal("begin"), effect: lastingEffectSchema }),
  v.object({ kind: v.literal("end"), effect: v.string() }),
]);

export const intentSchema = v.variant("kind", [
  v.object({ kind: v.literal("apply"), ...aboutCard, parts: v.union([v.picklist(["automatic", "all"]), v.number()]) }),
  v.object({ kind: v.literal("undo"), ...aboutCard }),
  v.object({ kind: v.literal("cardAction"), ...aboutCard, action: cardActionSchema }),
  v.object({ kind: v.literal("reveal"), card: v.string() }),
  v.object({ kind: v.literal("answer"), card: v.string(), actor: v.string(), faces: facesSchema }),
  v.object({ kind: v.literal("clock"), combat: v.string(), step: v.number(), command: commandSchema }),
  v.object({ kind: v.literal("figure"), actor: v.string(), change: figureChangeSchema }),
]);

/** What a user asks the referee to do. */
export type Intent = v.InferOutput<typeof intentSchema>;
export type IntentOf<Kind extends Intent["kind"]> = Extract<Intent, { kind: Kind }>;
export type CardActionRequest = v.InferOutput<typeof cardActionSchema>;

/** A move of the clock, or one Combatant's action. */
export type ClockCommand = v.InferOutput<typeof commandSchema>;

/** Something that an owner does to their own figure. */
export type FigureChange = v.InferOutput<typeof figureChangeSchema>;
