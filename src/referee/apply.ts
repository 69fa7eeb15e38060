/** Applying and undoing attack cards. */
import { inBatches } from "../rules/record/batches";
import type { Card, PartReceipt } from "../rules/record/card";
import { findEntry, type PartOperation, operationKey } from "../rules/record/ledger";
import { rowOfPart } from "../rules/record/part-ids";
import { figureOf, type Part, pendingParts } from "../rules/record/parts";
import { appliesItself, mayApply, fingerprintOf } from "../rules/record/rights";
import { applyChange, undoChange } from "../rules/state/apply";
import type { FigureState } from "../rules/state/figure";
import type { ReadonlyMessage, ReadonlyToken, ReadonlyUser, World } from "../world/documents";
import { Refusal } from "../world/refusal";
import type { Decision } from "../world/writes";
import type { IntentOf } from "./intents";
import { ledgerOf, writeOnce } from "./ledger";
import { cornersOf, moveBetween } from "./move";
import { actorOfPart, mayUndo, rightsOf } from "./rights";
import { isTrusted, ledgersAgree } from "./trust";

function operationOf(message: ReadonlyMessage, card: Card, part: number, undo: boolean): PartOperation {
  return { card: message.id, revision: card.revision, part, undo };
}

function tokenOfPart(world: World, card: Card, part: number): ReadonlyToken | null {
  return world.token(figureOf(card, part)?.token ?? "");
}

function* updateCard(message: ReadonlyMessage, card: Card, changes: Partial<Omit<Card, "record">>): Decision<Card> {
  const updated = { ...card, ...changes };
  const { actions, rolls, receipts, revision, undone } = updated;
  yield { kind: "updateMessage", message: message.id, system: { actions, rolls, receipts, revision, undone } };
  return updated;
}

/** Applies these parts to their figures, and stores the receipts on the card. */
export function* applyParts(
  world: World,
  message: ReadonlyMessage,
  card: Card,
  parts: readonly Part[],
  fingerprint = fingerprintOf(card),
): Decision {
  const receipts = [...card.receipts];
  for (const batch of inBatches(parts)) {
    const uuid = batch[0]?.figure.token ?? "";
    const actor = world.actor(uuid);
    const token = world.token(uuid);
    if (!actor) continue;
    const jobs = batch.map(({ part, change }) => {
      const operation = operationOf(message, card, part, false);
      const work = (before: FigureState) => {
        const { state, receipt } = applyChange(before, change, operationKey(operation));
        const moved = change.displacement && token && cornersOf(world, token, change.displacement);
        return { state, receipt: { ...receipt, moved } };
      };
      return { operation, work };
    });
    for (const { part, receipt } of yield* writeOnce(world, actor, jobs, fingerprint)) {
      if (receipt.moved) yield* moveBetween(token, receipt.moved.from, receipt.moved.to);
      receipts.push({ part, receipt });
    }
  }
  if (receipts.length === card.receipts.length) return;
  yield* updateCard(message, card, { receipts, undone: false });
  yield { kind: "callHook", hook: "applied", message: message.id };
}

/** Applies those of a card's waiting parts that are asked for and that the sender may apply. */
export function* apply(
  world: World,
  message: ReadonlyMessage,
  stored: Card,
  { parts }: IntentOf<"apply">,
  sender: ReadonlyUser,
): Decision {
  const card = yield* finishInterrupted(world, message, stored);
  const mode = world.settings.applyMode;
  const asked = pendingParts(card, message.id)
    .map((part) => ({ ...part, rights: rightsOf(world, sender, message, card, part.figure.token) }))
    .filter(({ part, rights }) =>
      parts === "automatic"
        ? appliesItself(mode, part, rights.figureIsPC)
        : parts === "all" || rowOfPart(parts) === rowOfPart(part),
    );
  const allowed = asked.filter(({ part, rights }) => mayApply(mode, part, rights));
  if (asked.length > 0 && allowed.length === 0) throw new Refusal(world.t, "notYours");
  const onOthers = allowed.some(({ rights }) => !rights.ownsFigure);
  // A player may take any card on their own figure, but that must not vouch for the rest of it.
  const vouched = sender.isGM || isTrusted(world, message, card);
  if (onOthers && !vouched) throw new Refusal(world.t, "changedSinceRoll");
  yield* applyParts(world, message, card, allowed, vouched ? fingerprintOf(card) : "");
}

/** Makes the card show what a GM applied or undid before dropping out, and finishes each of those parts. */
export function* finishInterrupted(world: World, message: ReadonlyMessage, card: Card): Decision<Card> {
  const inLedgers = (parts: readonly { part: number }[], undo: boolean) =>
    parts.flatMap(({ part }) => {
      const actor = actorOfPart(world, card, part);
      const entry = findEntry(ledgerOf(actor), operationOf(message, card, part, undo));
      return actor && entry ? [{ actor, ...entry }] : [];
    });
  const made = inLedgers(pendingParts(card, message.id), false);
  const reversed = inLedgers(card.receipts, true);
  if (made.length + reversed.length === 0) return card;

  for (const { actor, statuses, part, receipt, undo } of [...made, ...reversed]) {
    yield { kind: "switchStatuses", actor: actor.uuid, ...statuses };
    const { moved } = receipt;
    if (moved && !undo) yield* moveBetween(tokenOfPart(world, card, part), moved.from, moved.to);
  }
  const receipts = [
    ...card.receipts.filter(({ part }) => !reversed.some((each) => each.part === part)),
    ...made.map(({ part, receipt }) => ({ part, receipt })),
  ];
  const revision = card.revision + Math.min(1, reversed.length);
  const updated = yield* updateCard(message, card, { receipts, revision, undone: receipts.length === 0 });
  if (reversed.length > 0) yield { kind: "callHook", hook: "undone", message: message.id };
  if (made.length > 0) yield { kind: "callHook", hook: "applied", message: message.id };
  return updated;
}

/** Gives back these receipts, and stores the card's next revision with `changes`. */
export function* undoParts(
  world: World,
  message: ReadonlyMessage,
  card: Card,
  receipts: readonly PartReceipt[],
  changes: Partial<Card>,
): Decision<Card> {
  for (const { part, receipt } of receipts.toReversed()) {
    const actor = actorOfPart(world, card, part);
    if (!actor) continue;
    if (receipt.moved) yield* moveBetween(tokenOfPart(world, card, part), receipt.moved.to, receipt.moved.from);
    const work = (state: FigureState) => ({ state: undoChange(state, receipt), receipt });
    yield* writeOnce(world, actor, [{ operation: operationOf(message, card, part, true), work }], "");
  }
  const updated = yield* updateCard(message, card, {
    ...changes,
    receipts: card.receipts.filter((each) => !receipts.includes(each)),
    revision: card.revision + 1,
  });
  if (receipts.length > 0) yield { kind: "callHook", hook: "undone", message: message.id };
  return updated;
}

/** Gives back all that a card has applied. */
export function* undo(world: World, message: ReadonlyMessage, stored: Card, sender: ReadonlyUser): Decision {
  if (!mayUndo(world, sender, message, stored)) throw new Refusal(world.t, "notYours");
  const card = yield* finishInterrupted(world, message, stored);
  if (!sender.isGM && !ledgersAgree(world, message, card)) throw new Refusal(world.t, "tooLateToUndo");
  if (card.receipts.length > 0) yield* undoParts(world, message, card, card.receipts, { undone: true });
}
