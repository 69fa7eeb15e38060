/** Applying, undoing and ruling on attack cards. */
import type { Ruling } from "../../rules/attack/resolve";
import { type Card, type Part, type PartReceipt, pendingParts, replay, toggleRuling } from "../../rules/card/card";
import { findEntry, type Step, stepKey } from "../../rules/card/ledger";
import { appliesItself, mayApply } from "../../rules/card/rights";
import { applyChange, undoChange } from "../../rules/effects/apply";
import { Refusal } from "../messages";
import { cardOf } from "../read/documents";
import { applyMode } from "../settings";
import type { IntentOf } from "./intents";
import { actorOfPart, ledgersAgree, mayUndo, standingOf, standsUp } from "./rights";
import { ledgerOf, writeOnce } from "./write";

type Message = ChatMessage.Implementation;
type Sender = User.Implementation;

function stepOf(message: Message, card: Card, part: number, undo: boolean): Step {
  return { card: message.id ?? "", revision: card.revision, part, undo };
}

async function mark(message: Message, card: Card, changes: Partial<Omit<Card, "record">>): Promise<Card> {
  const { rulings, receipts, revision, undone } = { ...card, ...changes };
  const lists = { rulings: rulings.map((call) => ({ ...call })), receipts: receipts.map((entry) => ({ ...entry })) };
  await message.update({ system: { ...lists, revision, undone } });
  return { ...card, ...changes };
}

async function applyParts(message: Message, card: Card, parts: readonly Part[]): Promise<void> {
  const receipts = [...card.receipts];
  for (const { part, change } of parts) {
    const actor = actorOfPart(card, part);
    if (!actor) continue;
    const step = stepOf(message, card, part, false);
    receipts.push({
      part,
      receipt: await writeOnce(actor, step, (state) => applyChange(state, change, stepKey(step))),
    });
  }
  if (receipts.length > card.receipts.length) await mark(message, card, { receipts, undone: false });
}

async function apply(message: Message, card: Card, { parts }: IntentOf<"apply">, sender: Sender): Promise<void> {
  const mode = applyMode();
  const asked = pendingParts(card, message.id ?? "")
    .map((part) => ({ ...part, standing: standingOf(sender, message, card, part.part) }))
    .filter(({ part, standing }) =>
      parts === "automatic" ? appliesItself(mode, part, standing.figureIsPC) : parts === "all" || parts === part,
    );
  const allowed = asked.filter(({ part, standing }) => mayApply(mode, part, standing));
  if (asked.length > 0 && allowed.length === 0) throw new Refusal("notYours");
  const onOthers = allowed.some(({ standing }) => !standing.ownsFigure);
  if (onOthers && !sender.isGM && !standsUp(message, card)) throw new Refusal("changedSinceRoll");
  await applyParts(message, card, allowed);
}

/** Changes that were made by a GM who dropped out before marking the card. */
function strayReceipts(message: Message, card: Card): PartReceipt[] {
  return pendingParts(card, message.id ?? "").flatMap(({ part }) => {
    const actor = actorOfPart(card, part);
    const entry = actor && findEntry(ledgerOf(actor), stepOf(message, card, part, false));
    return entry ? [{ part, receipt: entry.receipt }] : [];
  });
}

async function withStrays(message: Message, card: Card): Promise<Card> {
  const strays = strayReceipts(message, card);
  return strays.length > 0 ? mark(message, card, { receipts: [...card.receipts, ...strays] }) : card;
}

async function reverse(message: Message, card: Card, changes: Partial<Card>): Promise<Card> {
  for (const { part, receipt } of card.receipts.toReversed()) {
    const actor = actorOfPart(card, part);
    const step = stepOf(message, card, part, true);
    if (actor) await writeOnce(actor, step, (state) => ({ state: undoChange(state, receipt), receipt }));
  }
  return mark(message, card, { ...changes, receipts: [], revision: card.revision + 1 });
}

async function undo(message: Message, stored: Card, sender: Sender): Promise<void> {
  if (!mayUndo(sender, message, stored)) throw new Refusal("notYours");
  const card = await withStrays(message, stored);
  if (!sender.isGM && !ledgersAgree(message, card)) throw new Refusal("tooLateToUndo");
  if (card.receipts.length > 0) await reverse(message, card, { undone: true });
}

/** A ruling undoes the card and applies it again from the same dice, as far as it had been applied. */
async function rule(message: Message, stored: Card, call: Ruling, sender: Sender): Promise<void> {
  if (!sender.isGM || !replay(stored).outcome.targets[call.target]?.offers.includes(call.ruling)) {
    throw new Refusal("notYours");
  }
  const card = await withStrays(message, stored);
  const waiting = pendingParts(card, message.id ?? "").map(({ part }) => part);
  const ruled = await reverse(message, card, { rulings: toggleRuling(card.rulings, call) });
  const untouched = card.undone || (card.receipts.length === 0 && waiting.length > 0);
  const parts = pendingParts(ruled, message.id ?? "").filter(({ part }) => !untouched && !waiting.includes(part));
  await applyParts(message, ruled, parts);
}

export async function settleCard(intent: IntentOf<"apply" | "undo" | "rule">, sender: Sender): Promise<void> {
  const message = game.messages.get(intent.card);
  const card = cardOf(message);
  if (!message || !card) throw new Refusal("cardGone");
  // A double click or a late copy of a request that has been dealt with.
  if (card.revision !== intent.revision) return;

  if (intent.kind === "apply") await apply(message, card, intent, sender);
  else if (intent.kind === "undo") await undo(message, card, sender);
  else await rule(message, card, intent.call, sender);
}
