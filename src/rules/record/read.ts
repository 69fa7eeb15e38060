import * as v from "valibot";
import { SURPRISES } from "../character/dcv";
import { pointSchema } from "../core/geometry";
import { CHOICE_LIMITS } from "../core/limits";
import { type Amendment, CARD_ACTIONS, VERDICTS, VULNERABILITIES } from "../resolve/card-actions";
import type { Receipt } from "../state/figure";
import { lastingEffectSchema } from "../state/lasting-effects";
import { attacksOn, type Card, replay } from "./card";
import {
  amount,
  choicesSchema,
  count,
  defenderSchema,
  figureSchema,
  situationSchema,
  towardSchema,
  within,
} from "./schemas";

const faces = v.array(within({ min: 1, max: 6 }));
const pools = v.object({ stun: amount, body: amount, end: amount });
const text = v.optional(v.string(), "");

export const receiptSchema: v.GenericSchema<unknown, Receipt> = v.pipe(
  v.object({
    before: pools,
    after: pools,
    statusesBefore: v.array(v.string()),
    conditionCauses: v.array(v.object({ condition: v.string(), since: v.string() })),
    losses: v.array(v.string()),
    // Older receipts name one item, for one charge.
    charge: v.nullish(v.string()),
    charges: v.optional(v.array(v.object({ item: v.string(), count })), []),
    lastingEffects: v.optional(
      v.object({ before: v.array(lastingEffectSchema), after: v.array(lastingEffectSchema) }),
      {
        before: [],
        after: [],
      },
    ),
    moved: v.nullish(v.object({ from: pointSchema, to: pointSchema }), null),
  }),
  v.transform(({ charge, ...receipt }) => (charge ? { ...receipt, charges: [{ item: charge, count: 1 }] } : receipt)),
);

export const amendmentSchema: v.GenericSchema<Amendment> = v.object({
  verdict: v.picklist(VERDICTS),
  surprised: v.picklist(SURPRISES),
  defense: within(CHOICE_LIMITS.defense),
  vulnerability: v.picklist(VULNERABILITIES),
});

const kind = v.object({
  target: count,
  kind: v.picklist(CARD_ACTIONS),
  amend: v.optional(amendmentSchema),
  toward: v.optional(towardSchema),
  victim: v.optional(v.object({ row: count, figure: figureSchema, defender: defenderSchema })),
});

const attack = v.object({
  attacker: v.optional(figureSchema),
  targets: v.array(figureSchema),
  power: v.object({ id: v.string(), name: v.string(), img: v.string(), using: text, usingName: text, text }),
  situation: situationSchema,
  choices: choicesSchema,
});

const card: v.GenericSchema<unknown, Card> = v.object({
  record: v.object({
    ...attack.entries,
    attacker: figureSchema,
    further: v.optional(v.array(attack), []),
    volley: v.optional(v.boolean(), false),
    rolled: v.object({
      toHit: v.array(faces),
      block: v.array(faces),
      damage: faces,
      multiplier: within({ min: 0, max: 6 }),
      risk: faces,
      burn: faces,
    }),
    lossAt: v.number(),
  }),
  actions: v.array(kind),
  rolls: v.optional(v.array(v.object({ key: v.string(), faces })), []),
  receipts: v.array(v.object({ part: count, receipt: receiptSchema })),
  revision: count,
  undone: v.boolean(),
});

/**
 * Reads a stored card. Anyone can write anything into a chat message, so it is null unless it is whole and its dice
 * suffice.
 */
export function readCard(stored: unknown): Card | null {
  const { success, output } = v.safeParse(card, stored);
  if (!success || attacksOn(output.record).some((each) => each.targets.length !== each.situation.targets.length))
    return null;
  try {
    replay(output);
    return output;
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}
