import { type Plan, planAttack } from "../attack/plan";
import { type Outcome, resolveAttack, type Ruling } from "../attack/resolve";
import type { Choices, Faces, Situation } from "../attack/situation";
import { type Change, NO_CHANGE, type Receipt } from "../effects/figure";
import { lossesFrom } from "../push/loss";
import { addUp } from "../total";

/** Who took part, as they appeared then: by the token's name and picture, never the actor's. */
export interface Figure {
  /** The token's UUID. */
  token: string;
  name: string;
  img: string;
  hidden: boolean;
}

export interface Rolled extends Omit<Faces, "toHit" | "block"> {
  /** Three faces per target, or none where no Block was tried. */
  toHit: number[][];
  block: number[][];
}

/** One attack as it was rolled. It never changes, and every result is worked out from it again. */
export interface AttackRecord {
  attacker: Figure;
  targets: Figure[];
  power: { id: string; name: string; img: string };
  situation: Situation;
  choices: Choices;
  rolled: Rolled;
  /** The world time at which a loss from its push begins. */
  lossAt: number;
}

/** Parts are applied one figure at a time: part 0 is the attacker's cost, and the targets follow. */
export const COST_PART = 0;

export interface PartReceipt {
  part: number;
  receipt: Receipt;
}

export interface Card {
  record: AttackRecord;
  rulings: Ruling[];
  receipts: PartReceipt[];
  /** Counts the undos, so that a late or repeated request cannot act on a card that has moved on. */
  revision: number;
  undone: boolean;
}

export interface Part {
  part: number;
  figure: Figure;
  change: Change;
}

export function partOfTarget(index: number): number {
  return index + 1;
}

export function replay({ record, rulings }: Pick<Card, "record" | "rulings">): { plan: Plan; outcome: Outcome } {
  const plan = planAttack(record.situation, record.choices);
  const faces = { ...record.rolled, toHit: record.rolled.toHit.map(addUp), block: record.rolled.block.map(addUp) };
  return { plan, outcome: resolveAttack(plan, faces, rulings) };
}

function changesAnything({ stun, body, end, takenOut, charge, losses }: Change): boolean {
  return stun > 0 || body > 0 || end > 0 || takenOut || charge !== null || losses.length > 0;
}

/** What the card takes from each figure. A miss has no part. */
export function partsOf(card: Pick<Card, "record" | "rulings">, cardId: string): Part[] {
  const { plan, outcome } = replay(card);
  const { attacker, targets, power, situation, lossAt } = card.record;
  const cost: Change = {
    ...NO_CHANGE,
    end: plan.end.value,
    stun: outcome.burnedStun,
    charge: situation.attacker.chargesLeft === null ? null : power.id,
    losses: lossesFrom(plan.pushes, outcome.loss, cardId, lossAt),
  };
  const blows = targets.map((figure, index) => {
    const { stun = 0, body = 0, takenOut = false } = outcome.targets[index] ?? {};
    return { part: partOfTarget(index), figure, change: { ...NO_CHANGE, blow: true, stun, body, takenOut } };
  });
  return [{ part: COST_PART, figure: attacker, change: cost }, ...blows].filter(({ change }) =>
    changesAnything(change),
  );
}

export function receiptOf(card: Card, part: number): Receipt | undefined {
  return card.receipts.find((entry) => entry.part === part)?.receipt;
}

export function pendingParts(card: Card, cardId: string): Part[] {
  return partsOf(card, cardId).filter(({ part }) => !receiptOf(card, part));
}

export function figureOf(card: Card, part: number): Figure | undefined {
  return [card.record.attacker, ...card.record.targets][part];
}

export function toggleRuling(rulings: readonly Ruling[], call: Ruling): Ruling[] {
  const others = rulings.filter(({ target, ruling }) => target !== call.target || ruling !== call.ruling);
  return others.length < rulings.length ? others : [...others, call];
}
