import { hexesSwept, layoutOver } from "../../rules/attack/areas";
import { cheapestAreas } from "../../rules/attack/cheapest";
import { type Attack, attacksOn, type Card, receiptOf, replay } from "../../rules/card/card";
import { figureOf } from "../../rules/card/parts";
import { holdsTrue, sealOf, type Standing } from "../../rules/card/rights";
import type { Point } from "../../rules/geometry";
import { caughtInArea } from "../actions/caught";
import { type Snapshot, snapshot } from "../actions/snapshot";
import { centreOf, groundOf, spacesOf } from "../canvas/measure";
import { Refusal } from "../messages";
import { actorAt } from "../read/documents";
import { ledgerOf } from "./write";

type Message = ChatMessage.Implementation;

export function actorOfPart(card: Card, part: number): Actor.Implementation | null {
  const figure = figureOf(card, part);
  return figure ? actorAt(figure.token) : null;
}

export function owns(user: User.Implementation, token: string): boolean {
  return actorAt(token)?.testUserPermission(user, "OWNER") ?? false;
}

function isAuthor(user: User.Implementation, message: Message, card: Card): boolean {
  return (
    message.author === user &&
    attacksOn(card.record).every(({ attacker = card.record.attacker }) => owns(user, attacker.token))
  );
}

/** A power that a push has cost is the GM's to give back. */
export function mayUndo(user: User.Implementation, message: Message, card: Card): boolean {
  return (
    user.isGM || (isAuthor(user, message, card) && replay(card).outcome.prices.every(({ loss }) => loss === "none"))
  );
}

export function standingOf(user: User.Implementation, message: Message, card: Card, token: string): Standing {
  return {
    isGM: user.isGM,
    isAuthor: isAuthor(user, message, card),
    ownsFigure: owns(user, token),
    figureIsPC: actorAt(token)?.hasPlayerOwner ?? false,
  };
}

/** Whether an area's targets are all those, and only those, whom it catches. */
function namesEveryoneCaught(live: Snapshot, spot: Point | null): boolean {
  if (!live.situation.power.area || !spot) return true;
  const caught = caughtInArea(live, spot);
  return caught.length === live.targets.length && caught.every((token) => live.targets.includes(token));
}

/** One of a card's attacks, from the documents as they are. Null if it names a target twice, or the wrong ones for its area. */
function asItReallyIs(message: Message, attacker: string, attack: Attack): Attack | null {
  const {
    power,
    choices,
    situation: { time },
  } = attack;
  const targets = attack.targets.map(({ token }) => token);
  if (new Set(targets).size < targets.length) return null;
  // Only the roller's client knows whom they could see, and claiming not to only gives up a takedown.
  const caught = attack.situation.power.area || choices.spreadAreas > 0;
  const unseen = attack.situation.targets.filter(({ tierKnown }) => caught && !tierKnown).map(({ token }) => token);
  const live = snapshot(
    { attacker, item: power.id, using: power.using, targets, spot: choices.spot, unseen },
    message.id ?? "",
  );
  if (!namesEveryoneCaught(live, choices.spot)) return null;
  const [ground, centres] = [groundOf(live.scene), live.targets.map(centreOf)];
  const fewest = cheapestAreas(
    choices.spreadAreas > 0 ? live.targets.map((token) => spacesOf(live.scene, token)) : [],
    ground,
  );
  const spreadAreas = Math.max(choices.spreadAreas, fewest.length);
  const layout = layoutOver(live.situation.targets, fewest, ground);
  const { autofire, area } = live.situation.power;
  const swept = time && autofire && !area && spreadAreas === 0 ? hexesSwept(centres, ground) : 0;
  // Time may have moved on since the roll, but a card cannot come from the future.
  const late =
    time && live.situation.time && time.now <= live.situation.time.now && time.turnEnds <= live.situation.time.turnEnds;
  const situation = { ...live.situation, time: late || !time ? time : live.situation.time };
  return { ...attack, situation, choices: { ...choices, spreadAreas, layout, swept } };
}

/** Works the card out again from the documents, so that nobody can send in their own figures. */
function standsUp(message: Message, card: Card): boolean {
  const { record } = card;
  const first = asItReallyIs(message, record.attacker.token, record);
  const shooters = attacksOn(record).map(({ attacker = record.attacker }) => attacker.token);
  if (new Set(shooters).size !== (record.volley ? shooters.length : 1)) return false;
  const further = record.further.flatMap(
    (attack, index) => asItReallyIs(message, shooters[index + 1] ?? "", attack) ?? [],
  );
  return (
    first !== null &&
    further.length === record.further.length &&
    holdsTrue(card, { ...record, ...first, attacker: record.attacker, further })
  );
}

/** Once a card has been applied the figures are no longer as it found them, so a ledger that its author cannot edit vouches for it. */
function isSealed(message: Message, card: Card): boolean {
  const { author } = message;
  return replay(card).rows.some(({ figure: { token } }) => {
    const actor = actorAt(token);
    return (
      actor &&
      author &&
      !owns(author, token) &&
      ledgerOf(actor).some((entry) => entry.card === message.id && entry.seal === sealOf(card) && !entry.undo)
    );
  });
}

/** Whether a ledger holds a part that the card no longer shows, so that it would be applied a second time. */
function hasLostReceipt(message: Message, card: Card): boolean {
  return replay(card).rows.some(({ figure: { token } }) => {
    const actor = actorAt(token);
    return (actor ? ledgerOf(actor) : []).some(
      (entry) => entry.card === message.id && !entry.undo && !receiptOf(card, entry.part),
    );
  });
}

/** Whether a card may change other people's figures on a player's say-so. */
export function isTrusted(message: Message, card: Card): boolean {
  const { author } = message;
  if (author?.isGM) return true;
  if (!author || !isAuthor(author, message, card) || hasLostReceipt(message, card)) return false;
  try {
    return isSealed(message, card) || standsUp(message, card);
  } catch (error) {
    // A token or the attack has gone.
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/**
 * A player can edit the receipts on their own card but not the ledgers of other figures, so their undo counts only
 * while every ledger still holds the same receipt: that is, until another card changes one of the figures.
 */
export function ledgersAgree(message: Message, card: Card, receipts = card.receipts): boolean {
  return receipts.every(({ part, receipt }) => {
    const actor = actorOfPart(card, part);
    const entries = actor ? ledgerOf(actor).filter((entry) => entry.card === message.id && entry.part === part) : [];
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
