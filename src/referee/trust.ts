/** Whether a player's card is what the documents say it should be. */
import { cheapestHexes } from "../rules/attack/cheapest-spread";
import { hexesSwept, layoutOver } from "../rules/attack/spread-hexes";
import type { Point } from "../rules/core/geometry";
import { type CardAttack, attacksOn, type Card, receiptOf, replay } from "../rules/record/card";
import { matchesLiveAttack, fingerprintOf } from "../rules/record/rights";
import type { ReadonlyMessage, World } from "../world/documents";
import { spreadGridOf, centreOf } from "../world/measure";
import { Refusal } from "../world/refusal";
import { type Snapshot, takeSnapshot } from "../world/snapshot";
import { caughtInArea } from "../world/targets";
import { owns } from "../world/tokens";
import { ledgerOf } from "./ledger";
import { actorOfPart, isAuthor } from "./rights";

/** Whether an area's targets are all those, and only those, whom it catches. */
function namesEveryoneCaught(live: Snapshot, spot: Point | null): boolean {
  if (!live.situation.power.area || !spot) return true;
  const caught = caughtInArea(live, spot);
  return caught.length === live.targets.length && caught.every((token) => live.targets.includes(token));
}

/** One of a card's attacks, from the documents as they are. Null if it names a target twice, or the wrong ones for its area. */
function asItReallyIs(world: World, message: ReadonlyMessage, attacker: string, attack: CardAttack): CardAttack | null {
  const { power, choices } = attack;
  const { time } = attack.situation;
  const targets = attack.targets.map(({ token }) => token);
  if (new Set(targets).size < targets.length) return null;
  // Only the roller's client knows whom they could see, and claiming not to only gives up a takedown.
  const caught = attack.situation.power.area || choices.spreadAreas > 0;
  const unseen = attack.situation.targets.filter(({ tierKnown }) => caught && !tierKnown).map(({ token }) => token);
  const request = { attacker, item: power.id, using: power.using, targets, spot: choices.spot, unseen };
  const live = takeSnapshot(world, request, message.id);
  if (!namesEveryoneCaught(live, choices.spot)) return null;

  const spreadGrid = spreadGridOf(live.attacker.scene);
  const fewest = cheapestHexes(
    choices.spreadAreas > 0 ? live.targets.map(({ spaces }) => [...spaces]) : [],
    spreadGrid,
  );
  const spreadAreas = Math.max(choices.spreadAreas, fewest.length);
  const layout = layoutOver(live.situation.targets, fewest, spreadGrid);
  const { autofire, area } = live.situation.power;
  const swept = time && autofire && !area && spreadAreas === 0 ? hexesSwept(live.targets.map(centreOf), spreadGrid) : 0;
  // Time may have moved on since the roll, but a card cannot come from the future.
  const present = live.situation.time;
  const late = time && present && time.now <= present.now && time.turnEnds <= present.turnEnds;
  const situation = { ...live.situation, time: late || !time ? time : present };
  return { ...attack, situation, choices: { ...choices, spreadAreas, layout, swept } };
}

/** Works the card out again from the documents, so that nobody can send in their own figures. */
function matchesDocuments(world: World, message: ReadonlyMessage, card: Card): boolean {
  const { record } = card;
  const first = asItReallyIs(world, message, record.attacker.token, record);
  const shooters = attacksOn(record).map(({ attacker = record.attacker }) => attacker.token);
  if (new Set(shooters).size !== (record.volley ? shooters.length : 1)) return false;
  const further = record.further.flatMap(
    (attack) => asItReallyIs(world, message, (attack.attacker ?? record.attacker).token, attack) ?? [],
  );
  return (
    first !== null &&
    further.length === record.further.length &&
    matchesLiveAttack(card, { ...record, ...first, attacker: record.attacker, further })
  );
}

/** Once a card has been applied the figures are no longer as it found them, so a ledger that its author cannot edit vouches for it. */
function isSealed(world: World, { id, author }: ReadonlyMessage, card: Card): boolean {
  return replay(card).rows.some(({ figure }) => {
    const actor = world.actor(figure.token);
    return (
      author &&
      !owns(author, actor) &&
      ledgerOf(actor).some((entry) => entry.card === id && entry.fingerprint === fingerprintOf(card) && !entry.undo)
    );
  });
}

/** Whether a ledger holds a part that the card no longer shows, so that it would be applied a second time. */
function hasLostReceipt(world: World, { id }: ReadonlyMessage, card: Card): boolean {
  return replay(card).rows.some(({ figure }) =>
    ledgerOf(world.actor(figure.token)).some(
      (entry) => entry.card === id && !entry.undo && !receiptOf(card, entry.part),
    ),
  );
}

/** Whether a card may change other people's figures on a player's say-so. */
export function isTrusted(world: World, message: ReadonlyMessage, card: Card): boolean {
  const { author } = message;
  if (author?.isGM) return true;
  if (!author || !isAuthor(world, author, message, card) || hasLostReceipt(world, message, card)) return false;
  try {
    return isSealed(world, message, card) || matchesDocuments(world, message, card);
  } catch (error) {
    // A token or the attack has gone.
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/**
 * Whether every figure's ledger still holds these receipts, as it does until another card changes one of them. A player
 * can edit the receipts on their own card but not other figures' ledgers, so their undo counts only while this holds.
 */
export function ledgersAgree(world: World, { id }: ReadonlyMessage, card: Card, receipts = card.receipts): boolean {
  return receipts.every(({ part, receipt }) => {
    const actor = actorOfPart(world, card, part);
    const entries = ledgerOf(actor).filter((entry) => entry.card === id && entry.part === part);
    return (
      !actor ||
      entries.some(
        (entry) =>
          (!entry.undo || entry.revision === card.revision) &&
          JSON.stringify(entry.receipt) === JSON.stringify(receipt),
      )
    );
  });
}
