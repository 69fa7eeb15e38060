import { planMultipleAttack, planVolley } from "../attack/multiple-attack";
import type { Plan } from "../attack/plan";
import type { Choices, Figure, Situation } from "../attack/situation";
import { cardDiceKey } from "../dice/keys";
import { diceSourceOf, DiceWanted, type NamedRoll } from "../dice/source";
import type { CardAction } from "../resolve/card-actions";
import type { Row } from "../resolve/outcome";
import { type Outcome, resolveAttacks } from "../resolve/resolve";
import type { Receipt } from "../state/figure";

/** The dice that nearly every attack has. Three faces per target, or none where no Block was tried. */
export interface Rolled {
  toHit: number[][];
  block: number[][];
  damage: number[];
  /** The raw d6 for a killing attack's STUN, or 0. */
  multiplier: number;
  risk: number[];
  /** STUN paid in place of END. */
  burn: number[];
}

/** One attack on a card: who it is against, its situation and its choices. */
export interface CardAttack {
  /** In a volley, whose it is. */
  attacker?: Figure;
  targets: Figure[];
  /** An item or a standard maneuver, and what it was used with. `text` is a catch-all power's. */
  power: { id: string; name: string; img: string; using: string; usingName: string; text: string };
  situation: Situation;
  choices: Choices;
}

/** One attack as it was rolled. It never changes, and every result is worked out from it again. */
export interface AttackRecord extends CardAttack {
  attacker: Figure;
  /** The rest of a Multiple Attack or, in a volley, the other shooters' attacks. */
  further: CardAttack[];
  volley: boolean;
  rolled: Rolled;
  /** The world time at which a loss from its push begins. */
  lossAt: number;
}

/** The receipt of one part that has been applied. */
export interface PartReceipt {
  part: number;
  receipt: Receipt;
}

/** All that a card's results follow from. */
export interface CardInput {
  record: AttackRecord;
  actions: CardAction[];
  /** The dice that are not in the record. They outlive an action that is taken back, so repeating it cannot reroll. */
  rolls: NamedRoll[];
}

/** An attack's chat message: what was rolled, what has been done to it since, and what has been applied. */
export interface Card extends CardInput {
  receipts: PartReceipt[];
  /** Counts the undos and the card actions, so that a late or repeated request cannot act on a card that has moved on. */
  revision: number;
  undone: boolean;
}

export const NOTHING_ROLLED: Rolled = { toHit: [], block: [], damage: [], multiplier: 0, risk: [], burn: [] };

function namedRolls({ toHit, block, damage, multiplier, risk, burn }: Rolled): NamedRoll[] {
  const each = (key: string, lists: number[][]) =>
    lists.map((faces, row) => ({ key: cardDiceKey(key, { row }), faces }));
  const shared = Object.entries({ damage, multiplier: multiplier ? [multiplier] : [], risk, burn });
  return [...each("toHit", toHit), ...each("block", block), ...shared.map(([key, faces]) => ({ key, faces }))];
}

export function facesOf({ record, rolls }: CardInput, key: string): number[] {
  return [...namedRolls(record.rolled), ...rolls].flatMap((roll) => (roll.key === key ? roll.faces : []));
}

/** Files a new card's usual dice in its record, where modules have always found them. */
export function withDiceInRecord(input: CardInput): CardInput {
  const { record, rolls } = input;
  const each = (key: string): number[][] => record.targets.map((_, row) => facesOf(input, cardDiceKey(key, { row })));
  const damage = facesOf(input, "damage");
  const risk = facesOf(input, "risk");
  const burn = facesOf(input, "burn");
  const rolled = {
    toHit: each("toHit"),
    block: each("block"),
    damage,
    multiplier: facesOf(input, "multiplier")[0] ?? 0,
    risk,
    burn,
  };
  const keys = namedRolls(rolled).map(({ key }) => key);
  return { ...input, record: { ...record, rolled }, rolls: rolls.filter(({ key }) => !keys.includes(key)) };
}

export function attacksOn({ further, ...first }: AttackRecord): CardAttack[] {
  return [first, ...further];
}

/** A row with the figure that it is about, and that figure's attacker. */
export type CardRow = Row & { figure: Figure; attacker: Figure };

/** A card's plans and results, as worked out from its input. */
export interface Replay {
  plan: Plan;
  plans: Plan[];
  outcome: Outcome;
  rows: CardRow[];
}

/** Works out a card's results. Throws DiceWanted if the card lacks a die that they depend on. */
export function replay({ record, actions, rolls }: CardInput): Replay {
  const plans = record.volley ? planVolley(record, record.further) : planMultipleAttack(record, record.further);
  const outcome = resolveAttacks(plans, diceSourceOf([...namedRolls(record.rolled), ...rolls]), actions, record.volley);
  const attacks = attacksOn(record);
  const rows = outcome.rows.map((row) => {
    const attacker = attacks[row.attack]?.attacker ?? record.attacker;
    const target = row.role === "target" ? attacks[row.attack]?.targets[row.index] : undefined;
    return { ...row, attacker, figure: row.figure ?? target ?? attacker };
  });
  return { plan: plans[0], plans, outcome, rows };
}

/** The next dice that a card lacks, or null once it has all. What it needs next depends on what has fallen. */
export function missingDice(input: CardInput): { key: string; count: number } | null {
  try {
    replay(input);
    return null;
  } catch (error) {
    if (error instanceof DiceWanted) return error;
    throw error;
  }
}

export function withFaces<Rolled extends CardInput>(input: Rolled, key: string, faces: number[]): Rolled {
  return { ...input, rolls: [...input.rolls, { key, faces }] };
}

export function receiptOf(card: Card, part: number): Receipt | undefined {
  return card.receipts.find((entry) => entry.part === part)?.receipt;
}
