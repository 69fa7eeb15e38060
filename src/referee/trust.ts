/** Whether a player's card is what the documents say it should be. */
import { cheapestHexes } from "../rules/attack/cheapest-spread";
import { hexesSwept, layoutOver } from "../rules/attack/spread-hexes";
import type { Point } from "../rules/core/geometry";
import { isPresenceAttack } from "../rules/powers/kinds";
import { type Card, receiptOf } from "../rules/record/card";
import type { CardAttack, Resolved } from "../rules/record/input";
import { fingerprintOf, matchesLiveAttacks } from "../rules/record/rights";
import type { ReadonlyMessage, World } from "../world/documents";
import { centreOf, spreadGridOf } from "../world/measure";
import { Refusal } from "../world/refusal";
import { type Snapshot, takeSnapshot } from "../world/snapshot";
import { caughtInArea } from "../world/targets";
import { actorOf, owns } from "../world/tokens";
import { isWallTarget } from "../world/wall-spots";
import { ledgerOf } from "./ledger";
import { isAuthor } from "./rights";

/** Whether an area's targets are all those, and only those, whom it catches. */
function namesEveryoneCaught(live: Snapshot, spot: Point | null): boolean {
  if (!live.situation.power.area || !spot) return true;
  const caught = caughtInArea(live, spot);
  const figures = live.targets.filter((token) => !isWallTarget(token));
  return caught.length === figures.length && caught.every((token) => live.targets.includes(token));
}

/**
 * One of a card's attacks, from the documents as they are. Null if it gives a token another's actor, or names the wrong
 * targets for its area.
 */
function asItReallyIs(world: World, message: ReadonlyMessage, attack: CardAttack): CardAttack | null {
  const { attacker, power, choices } = attack;
  const { time } = attack.situation;
  const targets = attack.targets.map(({ token }) => token);
  const object = attack.situation.object?.figure.token;
  if ([attacker, ...attack.targets].some((figure) => actorOf(world, figure) !== world.actor(figure.token))) return null;
  // Only the roller's client knows whom they could see, and claiming not to only gives up a takedown.
  const { area: isArea, kind } = attack.situation.power;
  const caught = isArea || isPresenceAttack(kind) || choices.spreadAreas > 0;
  const unseen = attack.situation.targets.filter(({ tierKnown }) => caught && !tierKnown).map(({ token }) => token);
  const request = {
    attacker: attacker.token,
    item: power.id,
    using: power.using,
    targets,
    spot: choices.spot,
    unseen,
    object,
  };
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
function matchesDocuments(world: World, message: ReadonlyMessage, resolved: Resolved): boolean {
  const { attacks, volley } = resolved.input;
  const shooters = new Set(attacks.map(({ attacker }) => actorOf(world, attacker)));
  if (shooters.size !== (volley ? attacks.length : 1)) return false;
  const [first, ...further] = attacks.flatMap((attack) => asItReallyIs(world, message, attack) ?? []);
  return (
    first !== undefined && further.length === attacks.length - 1 && matchesLiveAttacks(resolved, [first, ...further])
  );
}

/**
 * Once a card has been applied the figures are no longer as it found them, so a ledger that its author cannot edit
 * vouches for it.
 */
function isInLedger(world: World, { id, author }: ReadonlyMessage, { input, rows }: Resolved): boolean {
  const fingerprint = fingerprintOf(input);
  return rows.some(({ figure }) => {
    const actor = actorOf(world, figure);
    return (
      author &&
      !owns(author, actor) &&
      ledgerOf(actor).some((entry) => entry.card === id && entry.fingerprint === fingerprint && !entry.undo)
    );
  });
}

/** Whether a ledger holds a part that the card no longer shows, so that it would be applied a second time. */
function hasLostReceipt(world: World, { id }: ReadonlyMessage, card: Card): boolean {
  return card.result.rows.some(({ figure }) =>
    ledgerOf(actorOf(world, figure)).some((entry) => entry.card === id && !entry.undo && !receiptOf(card, entry.part)),
  );
}

/** Whether a card may change other people's figures on a player's say-so. It has been `resolved` to the result that it stores. */
export function isTrusted(world: World, message: ReadonlyMessage, card: Card, resolved: Resolved): boolean {
  const { author } = message;
  if (author?.isGM) return true;
  if (!author || !isAuthor(world, author, message, card) || hasLostReceipt(world, message, card)) return false;
  try {
    return isInLedger(world, message, resolved) || matchesDocuments(world, message, resolved);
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
  return receipts.every(({ part, receipt, ...figure }) => {
    const actor = actorOf(world, figure);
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
