import { areasHolding, layoutOf } from "../../rules/attack/areas";
import { type Card, figureOf, replay } from "../../rules/card/card";
import { findEntry } from "../../rules/card/ledger";
import { holdsTrue, type Standing } from "../../rules/card/rights";
import { snapshot } from "../actions/snapshot";
import { centreOf, groundOf } from "../canvas/measure";
import { actorAt } from "../read/documents";
import { ledgerOf } from "./write";

type Message = ChatMessage.Implementation;

export function actorOfPart(card: Card, part: number): Actor.Implementation | null {
  const figure = figureOf(card, part);
  return figure ? actorAt(figure.token) : null;
}

function isAuthor(user: User.Implementation, message: Message, card: Card): boolean {
  const attacker = actorAt(card.record.attacker.token);
  return message.author === user && attacker !== null && attacker.testUserPermission(user, "OWNER");
}

/** A power that a push has cost is the GM's to give back. */
export function mayUndo(user: User.Implementation, message: Message, card: Card): boolean {
  return user.isGM || (isAuthor(user, message, card) && replay(card).outcome.loss === "none");
}

export function standingOf(user: User.Implementation, message: Message, card: Card, part: number): Standing {
  const actor = actorOfPart(card, part);
  return {
    isGM: user.isGM,
    isAuthor: isAuthor(user, message, card),
    ownsFigure: actor?.testUserPermission(user, "OWNER") ?? false,
    figureIsPC: actor?.hasPlayerOwner ?? false,
  };
}

/** Works the card out again from the documents, so that nobody can send in their own figures. */
export function standsUp(message: Message, card: Card): boolean {
  const { attacker, power, targets, choices } = card.record;
  const tokens = targets.map(({ token }) => token);
  if (new Set(tokens).size < tokens.length) return false;
  const live = snapshot({ attacker: attacker.token, item: power.id, targets: tokens }, message.id ?? "");
  const ground = groundOf(live.scene);
  const held = areasHolding(choices.spreadAreas > 0 ? live.targets.map(centreOf) : [], ground);
  const spreadAreas = Math.max(choices.spreadAreas, held.length);
  const layout = spreadAreas === held.length ? layoutOf(held, ground) : choices.layout;
  return holdsTrue(card, live.situation, { ...choices, spreadAreas, layout });
}

/**
 * A player can edit the receipts on their own card but not the ledgers of other figures, so their undo counts only
 * while every ledger still holds the same receipt: that is, until another card changes one of the figures.
 */
export function ledgersAgree(message: Message, card: Card): boolean {
  return card.receipts.every(({ part, receipt }) => {
    const actor = actorOfPart(card, part);
    if (!actor) return true;
    const step = { card: message.id ?? "", revision: card.revision, part };
    const entry = findEntry(ledgerOf(actor), { ...step, undo: false });
    const kept = entry ?? findEntry(ledgerOf(actor), { ...step, undo: true });
    return JSON.stringify(kept?.receipt) === JSON.stringify(receipt);
  });
}
