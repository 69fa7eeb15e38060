/** An action on a card, such as a throw or an amendment. The card is worked out again, and the parts that change are redone. */
import { heading } from "../rules/core/geometry";
import { isOneOf } from "../rules/core/one-of";
import {
  attacksOn,
  type Card,
  type CardInput,
  type CardRow,
  missingDice,
  replay,
  withFaces,
} from "../rules/record/card";
import { rowOfPart } from "../rules/record/part-ids";
import { type Part, partsOf, pendingParts } from "../rules/record/parts";
import { appliesItself } from "../rules/record/rights";
import { type CardAction, FOLLOW_UPS, isSettledBy, mayTakeAction, withCardAction } from "../rules/resolve/card-actions";
import { nextVictimRowId } from "../rules/resolve/row-ids";
import { areSecretDice, mayFollowUpGrab } from "../world/cards";
import type { ReadonlyMessage, ReadonlyUser, World } from "../world/documents";
import { Refusal } from "../world/refusal";
import { figureOnCard } from "../world/secrets";
import { takeSnapshot } from "../world/snapshot";
import { courseThrough, figureOnMap, terrainAround } from "../world/terrain";
import { owns } from "../world/tokens";
import { type Decision, rollDice } from "../world/writes";
import { applyParts, finishInterrupted, undoParts } from "./apply";
import type { CardActionRequest } from "./intents";
import { rightsOf } from "./rights";
import { isTrusted, ledgersAgree } from "./trust";

function victimOf(world: World, card: Card, row: CardRow | undefined, uuid: string): CardAction["victim"] {
  // As the card first found it, though only for the same attack: its defense is the one against that power.
  const sameAttack = replay(card).rows.filter(({ attack }) => attack === (row?.attack ?? 0));
  const known = card.actions.find(
    ({ victim }) => victim?.figure.token === uuid && sameAttack.some(({ id }) => id === victim.row),
  )?.victim;
  const { power, choices } = attacksOn(card.record)[row?.attack ?? 0] ?? card.record;
  const { targets, situation } = takeSnapshot(world, {
    attacker: (row ?? card.record).attacker.token,
    item: power.id,
    using: power.using,
    targets: [uuid],
    spot: choices.spot,
  });
  const [token] = targets;
  const [defender] = situation.targets;
  if (!token || !defender) return undefined;

  return {
    row: nextVictimRowId(card.actions),
    figure: figureOnCard(world, token),
    defender: known?.defender ?? defender,
  };
}

function towardOf(world: World, card: Card, row: CardRow, spot: CardActionRequest["spot"]): CardAction["toward"] {
  const token = world.token(row.figure.token);
  if (!token) throw new Refusal(world.t, "tokenGone");
  if (!spot) return undefined;
  const figure = figureOnMap(token);
  const direction = heading(figure.place, spot);
  return { spot, course: courseThrough(terrainAround(world, token), figure, direction, card.record.attacker.token) };
}

/** Checks that the action is open to its sender, and adds what only the referee may supply. */
function actionFrom(world: World, card: Card, request: CardActionRequest, sender: ReadonlyUser): CardAction {
  const { target, kind, amend, spot, victim } = request;
  const notOpen = (): Refusal => new Refusal(world.t, "notOpen");
  const { rows, outcome } = replay(card);
  const row = rows.find(({ id }) => id === target);
  if (!row?.result.offers.includes(kind) && !(kind === "land" && outcome.landing)) throw notOpen();
  const action = { target, kind };

  if (!sender.isGM) {
    const side = {
      attacker: owns(sender, world.actor((row ?? card.record).attacker.token)),
      target: row !== undefined && owns(sender, world.actor(row.figure.token)),
    };
    if (!mayTakeAction(kind, side) || row?.result.gmOnly.includes(kind)) throw new Refusal(world.t, "notYours");
    const late = row !== undefined && isOneOf(FOLLOW_UPS, kind) && !mayFollowUpGrab(world, card, row);
    if (card.undone || late || isSettledBy(card.actions, action)) throw notOpen();
  }

  if (kind === "amend") return { ...action, ...(amend && { amend }) };
  if (kind === "throwAway" && row) {
    const toward = towardOf(world, card, row, spot);
    if (!toward && !card.actions.some((old) => old.target === target && old.kind === kind)) throw notOpen();
    return { ...action, ...(toward && { toward }) };
  }
  if (kind !== "land" && kind !== "collide") return action;
  if (!victim) throw notOpen();
  return { ...action, victim: victimOf(world, card, row, victim) };
}

/** Who watches dice that an action adds to a card: its readers, or the GMs alone if the dice are secret. */
function watchersOf(
  world: World,
  { blind, whisper, author }: ReadonlyMessage,
  input: CardInput,
  key: string,
): string[] {
  if (blind || areSecretDice(world, input, key)) return world.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  return whisper.length > 0 && author ? [...new Set([...whisper, author.id])] : [...whisper];
}

function* withAllDice(world: World, message: ReadonlyMessage, start: Card): Decision<Card> {
  let card = start;
  for (let missing = missingDice(card); missing; missing = missingDice(card)) {
    card = withFaces(card, missing.key, yield* rollDice(missing.count, watchersOf(world, message, start, missing.key)));
  }
  return card;
}

/** The receipts of the parts that come out differently on the reworked card. */
function outdatedReceipts(card: Card, reworked: Card, id: string): Card["receipts"] {
  const before = partsOf(card, id);
  const after = partsOf(reworked, id).map((part) => JSON.stringify(part));
  const stands = (part: Part | undefined): boolean => after.includes(JSON.stringify(part));
  return card.receipts.filter(({ part }) => !stands(before.find((each) => each.part === part)));
}

/** Adds an action to a card or takes it back, and redoes the parts that this changes. */
export function* takeCardAction(
  world: World,
  message: ReadonlyMessage,
  stored: Card,
  request: CardActionRequest,
  sender: ReadonlyUser,
): Decision {
  const { id } = message;
  const action = actionFrom(world, stored, request, sender);
  const card = yield* finishInterrupted(world, message, stored);
  if (!sender.isGM && !isTrusted(world, message, card)) throw new Refusal(world.t, "tooLateForAction");
  const reworked = yield* withAllDice(world, message, { ...card, actions: withCardAction(card.actions, action) });

  const outdated = outdatedReceipts(card, reworked, id);
  if (!sender.isGM && !ledgersAgree(world, message, card, outdated)) throw new Refusal(world.t, "tooLateForAction");
  const waiting = pendingParts(card, id).map(({ part }) => rowOfPart(part));
  const untouched = card.receipts.length === 0 && waiting.length > 0;
  const { actions, rolls } = reworked;
  const updated = yield* undoParts(world, message, card, outdated, { actions, rolls });

  // A row that was waiting for someone's click goes on waiting, with whatever the action adds to it.
  const due = pendingParts(updated, id).filter(({ part, figure }) => {
    const { isGM, ownsFigure, figureIsPC } = rightsOf(world, sender, message, updated, figure.token);
    const allowed = isGM || ownsFigure || appliesItself(world.settings.applyMode, part, figureIsPC);
    return allowed && !waiting.includes(rowOfPart(part));
  });
  if (!card.undone && !untouched) yield* applyParts(world, message, updated, due);
}
