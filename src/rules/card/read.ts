import * as v from "valibot";
import { RULINGS } from "../attack/resolve";
import { type Choices, LAYOUTS, type Situation, SURPRISES, TIMINGS } from "../attack/situation";
import { CONDITIONS } from "../character/conditions";
import { DEFENSE_TYPES } from "../character/defenses";
import { LOCATIONS } from "../damage/locations";
import { DICE_EXTRAS, MOST_DICE } from "../dice/dice";
import type { Receipt } from "../effects/figure";
import { CHOICE_LIMITS, type Limits } from "../limits";
import { TIERS } from "../opponents";
import { ATTACK_KINDS } from "../powers/kinds";
import { pushedSchema, strainSchema } from "../push/loss";
import { LOSS_GRADES } from "../push/risk";
import { SWITCHES } from "../ruleset";
import { type Card, replay } from "./card";

const amount = v.pipe(v.number(), v.minValue(-1e6), v.maxValue(1e6));
const within = ({ min, max }: Omit<Limits, "step">) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const count = within({ min: 0, max: 1e6 });
const faces = v.array(within({ min: 1, max: 6 }));
const dice = v.object({ whole: within({ min: 0, max: MOST_DICE * 10 }), extra: v.picklist(DICE_EXTRAS) });
const conditions = v.array(v.picklist(CONDITIONS));
const pools = v.object({ stun: amount, body: amount, end: amount });
const figure = v.object({ token: v.string(), name: v.string(), img: v.string(), hidden: v.boolean() });

const situation: v.GenericSchema<Situation> = v.object({
  ruleset: v.object({
    edition: v.picklist([5, 6]),
    house: v.object(v.entriesFromList(SWITCHES, v.boolean())),
    ...v.entriesFromList(["spreadingAllowed", "mentalAvadsSpread"], v.boolean()),
  }),
  attacker: v.object({
    ...v.entriesFromList(["ocv", "levels", "end"], amount),
    ...v.entriesFromList(["aimed", "braced", "noncombat"], v.boolean()),
    addedDcs: within({ min: 0, max: MOST_DICE }),
    timing: v.picklist(TIMINGS),
    strain: strainSchema,
    standing: v.picklist(LOSS_GRADES),
    pushes: v.array(pushedSchema),
    chargesLeft: v.nullable(count),
    lock: v.nullable(v.object({ grade: v.picklist(LOSS_GRADES), usablePoints: amount })),
    conditions,
    unseen: v.boolean(),
  }),
  power: v.object({
    kind: v.picklist(ATTACK_KINDS),
    own: dice,
    against: v.picklist(DEFENSE_TYPES),
    pushLimit: v.nullable(amount),
    ...v.entriesFromList(["str", "ocv", "damageAdvantages", "otherAdvantages", "endFactor"], amount),
    ...v.entriesFromList(["ranged", "weapon", "mental", "armorPiercing", "penetrating"], v.boolean()),
    ...v.entriesFromList(["nnd", "beam", "area", "autofire"], v.boolean()),
  }),
  targets: v.array(
    v.object({
      tier: v.picklist(TIERS),
      defense: v.object(
        v.entriesFromList(["total", "resistant", "hardened", "hardenedResistant", "negation", "reduction"], amount),
      ),
      conditions,
      maneuvers: v.array(v.object({ label: v.string(), value: amount })),
      halvedBy: v.nullable(v.string()),
      blockOcv: v.nullable(amount),
      metres: v.pipe(v.number(), v.finite()),
      ...v.entriesFromList(["dcv", "levels", "pd", "con", "stun", "body", "fullBody"], amount),
      ...v.entriesFromList(["tierKnown", "defenseManeuver", "expectingFight"], v.boolean()),
    }),
  ),
});

const choices: v.GenericSchema<Choices> = v.object({
  level: v.nullable(dice),
  spreadOcv: within(CHOICE_LIMITS.spreadOcv),
  spreadAreas: count,
  layout: v.picklist(LAYOUTS),
  pull: v.boolean(),
  push: within({ ...CHOICE_LIMITS.push, min: 0 }),
  calledShot: v.nullable(v.picklist(LOCATIONS)),
  takedown: v.boolean(),
  modifier: within(CHOICE_LIMITS.modifier),
  surprised: v.array(v.picklist(SURPRISES)),
});

export const receiptSchema: v.GenericSchema<Receipt> = v.object({
  before: pools,
  after: pools,
  statusesBefore: v.array(v.string()),
  spells: v.array(v.object({ condition: v.string(), since: v.string() })),
  charge: v.nullable(v.string()),
  losses: v.array(v.string()),
});

export const rulingSchema = v.object({ target: count, ruling: v.picklist(RULINGS) });

const card: v.GenericSchema<Card> = v.object({
  record: v.object({
    attacker: figure,
    targets: v.array(figure),
    power: v.object({ id: v.string(), name: v.string(), img: v.string() }),
    situation,
    choices,
    rolled: v.object({
      toHit: v.array(v.pipe(faces, v.length(3))),
      block: v.array(faces),
      damage: faces,
      multiplier: within({ min: 0, max: 6 }),
      risk: faces,
      burn: faces,
    }),
    lossAt: v.number(),
  }),
  rulings: v.array(rulingSchema),
  receipts: v.array(v.object({ part: count, receipt: receiptSchema })),
  revision: count,
  undone: v.boolean(),
});

/** Anyone can write anything into a chat message, so a card counts only if it is whole and its dice suffice. */
export function readCard(stored: unknown): Card | null {
  const { success, output } = v.safeParse(card, stored);
  if (!success || output.record.targets.length !== output.record.situation.targets.length) return null;
  try {
    replay(output);
    return output;
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}
