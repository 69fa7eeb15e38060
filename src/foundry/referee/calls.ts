/** A call on a card: it is worked out again from the same dice, and the parts that come out differently are redone. */
import { FOLLOW_UPS, isSettledBy, mayCall, type Ruling, withCall } from "../../rules/attack/calls";
import { BACK_ROWS } from "../../rules/attack/resolve";
import { attacksOn, type Card, type Play, replay, type Replay } from "../../rules/card/card";
import { type Part, partsOf, pendingParts, rowOfPart } from "../../rules/card/parts";
import { appliesItself } from "../../rules/card/rights";
import { heading } from "../../rules/geometry";
import { isOneOf } from "../../rules/words";
import { areSecretDice } from "../actions/attack-dice";
import { showDice, throwDice, withDice } from "../actions/dice";
import { snapshot } from "../actions/snapshot";
import { courseThrough, standingOn, terrainOf } from "../canvas/terrain";
import { Refusal } from "../messages";
import { tokenAt } from "../read/documents";
import { isInHand } from "../read/grip";
import { figureOnCard } from "../secrets";
import { applyMode } from "../settings";
import { applyParts, reverse, withStrays } from "./cards";
import type { IntentOf } from "./intents";
import { isTrusted, ledgersAgree, owns, standingOf } from "./rights";

type Message = ChatMessage.Implementation;
type Sender = User.Implementation;
type Wish = IntentOf<"rule">["call"];
type Row = Replay["rows"][number];

function victimOf(card: Card, row: Row | undefined, uuid: string): Ruling["victim"] {
  // As the card first found it, though only for the same attack: its defense is the one against that power.
  const sameAttack = replay(card).rows.filter(({ attack }) => attack === (row?.attack ?? 0));
  const known = card.rulings.find(
    ({ victim }) => victim?.figure.token === uuid && sameAttack.some(({ id }) => id === victim.row),
  )?.victim;
  const { power, choices } = attacksOn(card.record)[row?.attack ?? 0] ?? card.record;
  const cast = {
    attacker: (row ?? card.record).attacker.token,
    item: power.id,
    using: power.using,
    targets: [uuid],
    spot: choices.spot,
  };
  const {
    targets: [token],
    situation: {
      targets: [defender],
    },
  } = snapshot(cast);
  const next = Math.max(2 * BACK_ROWS, ...card.rulings.map(({ victim }) => (victim?.row ?? 0) + 1));
  return token && defender
    ? { row: next, figure: figureOnCard(token), defender: known?.defender ?? defender }
    : undefined;
}

function towardOf(card: Card, { figure }: Row, spot: Wish["spot"]): Ruling["toward"] {
  const token = tokenAt(figure.token);
  if (!token?.parent) throw new Refusal("tokenGone");
  if (!spot) return undefined;
  const standing = standingOn(token.parent, token);
  return {
    spot,
    course: courseThrough(
      terrainOf(token.parent, token),
      standing,
      heading(standing.place, spot),
      card.record.attacker.token,
    ),
  };
}

/** Checks that the call is open to its sender, and adds what only the referee may supply. */
function callFrom(card: Card, { target, ruling, amend, spot, victim }: Wish, sender: Sender): Ruling {
  const { rows, outcome } = replay(card);
  const row = rows.find(({ id }) => id === target);
  if (!row?.result.offers.includes(ruling) && !(ruling === "land" && outcome.landing)) throw new Refusal("notOpen");
  const side = {
    attacker: owns(sender, (row ?? card.record).attacker.token),
    target: row !== undefined && owns(sender, row.figure.token),
  };
  const call = { target, ruling };
  if (!sender.isGM && (!mayCall(ruling, side) || row?.result.barred.includes(ruling))) throw new Refusal("notYours");
  const late = row !== undefined && isOneOf(FOLLOW_UPS, ruling) && !isInHand(card, row);
  if (!sender.isGM && (card.undone || late || isSettledBy(card.rulings, call))) throw new Refusal("notOpen");

  if (ruling === "amend") return { ...call, ...(amend && { amend }) };
  if (ruling === "throwAway" && row) {
    const toward = towardOf(card, row, spot);
    if (!toward && !card.rulings.some((old) => old.target === target && old.ruling === ruling))
      throw new Refusal("notOpen");
    return { ...call, ...(toward && { toward }) };
  }
  if (ruling !== "land" && ruling !== "collide") return call;
  if (!victim) throw new Refusal("notOpen");
  return { ...call, victim: victimOf(card, row, victim) };
}

/** Rolls dice that a call adds to a card, in view of its readers, or of the GMs alone if they are secret. */
async function rollInView(message: Message, play: Play, count: number, key: string): Promise<number[]> {
  const { roll, faces } = await throwDice(count);
  const gms = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  const secret = message.blind || areSecretDice(play, key);
  const author = message.whisper.length > 0 && message.author ? [message.author.id] : [];
  showDice(roll, secret ? gms : [...new Set([...message.whisper, ...author])].filter((id) => id !== null));
  return faces;
}

const sameAs = (parts: readonly Part[], other: Part | undefined): boolean =>
  parts.some((part) => JSON.stringify(part) === JSON.stringify(other));

export async function rule(message: Message, stored: Card, wish: Wish, sender: Sender): Promise<void> {
  const id = message.id ?? "";
  const call = callFrom(stored, wish, sender);
  const card = await withStrays(message, stored);
  if (!sender.isGM && !isTrusted(message, card)) throw new Refusal("tooLateToCall");
  const called = { ...card, rulings: withCall(card.rulings, call) };
  const next = await withDice(called, (count, key) => rollInView(message, called, count, key));

  const [before, after] = [partsOf(card, id), partsOf(next, id)];
  const outdated = card.receipts.filter(
    ({ part }) =>
      !sameAs(
        after,
        before.find((each) => each.part === part),
      ),
  );
  if (!sender.isGM && !ledgersAgree(message, card, outdated)) throw new Refusal("tooLateToCall");
  const waiting = pendingParts(card, id).map(({ part }) => rowOfPart(part));
  const untouched = card.receipts.length === 0 && waiting.length > 0;
  const ruled = await reverse(message, card, outdated, { rulings: next.rulings, rolls: next.rolls });

  // A row that was waiting for someone's click goes on waiting, with whatever the call adds to it.
  const due = pendingParts(ruled, id).filter(({ part, figure }) => {
    const { isGM, ownsFigure, figureIsPC } = standingOf(sender, message, ruled, figure.token);
    return !waiting.includes(rowOfPart(part)) && (isGM || ownsFigure || appliesItself(applyMode(), part, figureIsPC));
  });
  if (!card.undone && !untouched) await applyParts(message, ruled, due);
}
