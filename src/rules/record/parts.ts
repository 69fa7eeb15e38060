/** A card is applied in parts, each one change to one figure. A card action redoes only the parts that it changes. */
import type { Figure } from "../attack/situation";
import { addUp } from "../core/total";
import { type Aftermath, CARD_ID_PLACEHOLDER, type Row } from "../resolve/outcome";
import { type Change, NO_CHANGE, type SpentCharges } from "../state/figure";
import { lossesFrom } from "../state/push-loss";
import { type CardAttack, attacksOn, type Card, type CardInput, receiptOf, type Replay, replay } from "./card";
import { decodePartId, encodePartId, ROW_PARTS } from "./part-ids";

/** One change that a card makes to one figure. `part` is its id. */
export interface Part {
  part: number;
  figure: Figure;
  change: Change;
}

function lasting({ lastingEffects, ends, prone }: Aftermath, cardId: string): Partial<Change> {
  const stamped = lastingEffects.map((effect) =>
    effect.id.startsWith(CARD_ID_PLACEHOLDER) ? { ...effect, id: cardId + effect.id } : effect,
  );
  return { lastingEffects: stamped, ends, prone };
}

function chargesOf({ situation: { attacker }, choices, power }: CardAttack): SpentCharges[] {
  return attacker.chargesLeft === null ? [] : [{ item: attacker.item || power.id, count: choices.shots }];
}

function costs({ record }: CardInput, cardId: string, { plans, outcome }: Replay) {
  const attacks = attacksOn(record);
  return outcome.attackerCosts.map(({ own, burnedStun, loss }, index) => ({
    part: encodePartId({ kind: "cost", attacker: index }),
    figure: attacks[index]?.attacker ?? record.attacker,
    change: {
      ...lasting(own, cardId),
      end: plans[index]?.end.value ?? 0,
      stun: burnedStun,
      charges: (record.volley ? attacks.slice(index, index + 1) : attacks).flatMap(chargesOf),
      losses: lossesFrom(plans[index]?.pushes ?? [], loss, cardId, record.lossAt),
    },
  }));
}

function rowChanges(
  { targetPlan, result }: Row,
  cardId: string,
): Partial<Record<(typeof ROW_PARTS)[number], Partial<Change>>> {
  const { forcedMove, drained, takenOut } = result;
  const landed = result.landedBlows.filter(({ cause }) => cause === "landing").map(({ damage }) => damage);
  const fall = {
    stun: targetPlan.target.inanimate ? 0 : addUp(landed.map(({ stun }) => stun)),
    body: addUp(landed.map(({ body }) => body)),
  };
  const stuns = result.landedBlows.filter(({ cause }) => cause !== "landing").map(({ damage }) => damage.stun);
  const blow = {
    ...lasting({ ...result, prone: result.prone && !forcedMove?.made }, cardId),
    stun: result.stun - fall.stun,
    body: result.body - fall.body,
    end: drained.end,
    takenOut,
    blow: true,
    hardest: targetPlan.target.inanimate ? 0 : Math.max(result.injury, ...stuns),
    overfills: result.lastingEffects.some(({ kind }) => kind === "adjusted"),
  };
  if (!forcedMove?.made) return { blow };
  // It breaks grips even where it goes nowhere: thrown down on the spot, or knocked into a wall at its back.
  const displacement =
    forcedMove.cause === "throw" || forcedMove.inches > 0 ? { from: forcedMove.from, to: forcedMove.to } : null;
  return { blow, move: { displacement }, landing: { ...fall, blow: true, prone: result.prone } };
}

function changesAnything({
  stun,
  body,
  end,
  takenOut,
  prone,
  displacement,
  charges,
  losses,
  lastingEffects,
  ends,
}: Change): boolean {
  const lists = [charges, losses, lastingEffects, ends];
  return (
    stun !== 0 ||
    body !== 0 ||
    end !== 0 ||
    takenOut ||
    prone ||
    displacement !== null ||
    lists.some((list) => list.length > 0)
  );
}

/** What the card does to each figure. A miss has no part. */
export function partsOf(card: CardInput, cardId: string, played = replay(card)): Part[] {
  const blows = played.rows.flatMap((row) => {
    const changes = rowChanges(row, cardId);
    return ROW_PARTS.map((kind) => ({
      part: encodePartId({ kind, row: row.id }),
      figure: row.figure,
      change: changes[kind],
    }));
  });
  return [...costs(card, cardId, played), ...blows]
    .map((part) => ({ ...part, change: { ...NO_CHANGE, ...part.change } }))
    .filter(({ change }) => changesAnything(change));
}

export function pendingParts(card: Card, cardId: string, played = replay(card)): Part[] {
  return partsOf(card, cardId, played).filter(({ part }) => !receiptOf(card, part));
}

/** The figure that a part changes. */
export function figureOf(card: Card, part: number, { rows } = replay(card)): Figure | undefined {
  const id = decodePartId(part);
  return id.kind === "cost"
    ? attacksOn(card.record)[id.attacker]?.attacker
    : rows.find((row) => row.id === id.row)?.figure;
}
