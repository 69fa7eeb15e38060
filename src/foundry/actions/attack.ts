import type { Figure } from "../../rules/attack/situation";
import { type Attack, attacksOn, type AttackRecord, NOTHING_ROLLED, replay } from "../../rules/card/card";
import { squadName } from "../../views/text";
import { announce, mayAttempt } from "../announce";
import { Refusal, t } from "../messages";
import { actorAt, cardOf } from "../read/documents";
import { phaseKey, placeOf } from "../read/footing";
import { askReferee } from "../referee/socket";
import { figureOnCard, publicName } from "../secrets";
import { applyMode, knockbackMode } from "../settings";
import type { Aim, Declaration } from "./aim";
import { rollCard } from "./attack-dice";
import { chosenReaders, speakerFor } from "./post";

/** The longest that results wait for Dice So Nice. */
const DICE_PATIENCE_MS = 8000;

function attackOf({ shot: { targets, unseen, power, situation }, reading: { choices } }: Declaration): Attack {
  return { targets: targets.map((token) => figureOnCard(token, unseen)), power, situation, choices };
}

/** Of several maneuvers, the one that leaves the attacker most open counts. */
function guardAfter(record: AttackRecord): { name: string; dcv: number; multiple: boolean } {
  const [{ power, situation } = record] = attacksOn(record).sort(
    (a, b) => a.situation.maneuver.dcv - b.situation.maneuver.dcv,
  );
  const name = power.id === situation.attacker.item ? power.usingName : power.name;
  return { name, dcv: situation.maneuver.dcv, multiple: record.further.length > 0 && !record.volley };
}

function isAllowed({ shot: { attacker, targets, actor, power, situation } }: Declaration): boolean {
  return mayAttempt({
    attacker,
    targets: [...targets],
    item: actor.items.get(power.id) ?? null,
    maneuver: situation.power.kind === "presence" ? "presence" : situation.maneuver.effect,
  });
}

function phaseUsedBy({ shot: { actor, situation } }: Declaration): string[] {
  const place = placeOf(actor);
  return place && situation.attacker.timing !== "notUp" ? [phaseKey(place)] : [];
}

/** Even a card about "someone unseen" would tell the players that someone is there. */
function isSecret(record: AttackRecord): boolean {
  const isOutOfSight = ({ token, hidden }: Figure): boolean => hidden && !actorAt(token)?.hasPlayerOwner;
  return attacksOn(record).every(
    ({ attacker = record.attacker, targets, situation }) =>
      [attacker, ...targets].every(isOutOfSight) && targets.length > 0 && !situation.power.area,
  );
}

/** Rolls a planned attack and posts its card. Nothing is spent until the referee applies that card. */
export async function postAttack(
  [first, ...further]: Aim["declared"],
  volley = false,
): Promise<ChatMessage.Implementation> {
  if (![first, ...further].every(isAllowed)) throw new Refusal("forbidden");
  const { actor, attacker, character, situation } = first.shot;
  const place = placeOf(actor);
  const { timing, pushes } = situation.attacker;
  const inPhase = place && timing !== "notUp";
  const record: AttackRecord = {
    ...{
      ...attackOf(first),
      attacker: figureOnCard(attacker),
      volley,
      rolled: NOTHING_ROLLED,
    },
    further: further.map((each) => ({
      ...attackOf(each),
      ...(volley && { attacker: figureOnCard(each.shot.attacker) }),
    })),
    // Off the speed chart there is no next segment to wait for.
    lossAt: game.time.worldTime + (place ? 1 : 0),
  };
  const secret = isSecret(record);
  const { play, rolls } = await rollCard(record);
  const message = await ChatMessage.implementation.create({
    type: "attack",
    system: {
      record: { ...play.record },
      rolls: play.rolls.map((each) => ({ ...each })),
      phase: inPhase ? phaseKey(place) : "",
      risked: inPhase && pushes.length > 0 ? (character.footing?.seat.pushes.length ?? 0) : 0,
      others: volley ? further.flatMap(phaseUsedBy) : [],
      halves: replay(play).outcome.own.halves,
      guard: { ...guardAfter(record), phase: place ? phaseKey(place) : "" },
    },
    speaker: volley ? { alias: squadName(publicName(record.attacker)) } : speakerFor(attacker, record.attacker),
    content: t("card.fallback"),
    // A whisper with dice still shows as a placeholder.
    rolls: secret ? [] : rolls,
    ...chosenReaders(secret ? "gm" : undefined),
  });
  if (!message) throw new Refusal("cardRefused");
  announce("attack", message);
  return message;
}

/** A flight with someone in its way is left for the GM to look at. */
async function knockAllBack(message: ChatMessage.Implementation): Promise<void> {
  const card = cardOf(message);
  const clear = (card ? replay(card).rows : []).filter(
    ({ result: { flight } }) => flight && !flight.made && flight.inPath.length === 0,
  );
  for (const [revision, { id }] of clear.entries()) {
    await askReferee({ kind: "rule", card: message.id ?? "", revision, call: { target: id, ruling: "knockback" } });
  }
}

/** Has the referee apply whatever the world's setting applies by itself. */
export async function applyOnRoll(message: ChatMessage.Implementation): Promise<void> {
  if (applyMode() === "click") return;
  const card = message.id ?? "";
  // Tokens that fall before the dice land would give the result away. A card without dice would be waited for in vain.
  const showsDice = message.rolls.length > 0 && message.isContentVisible;
  const landed = showsDice && game.dice3d?.waitFor3DAnimationByMessageID(card);
  if (landed) await Promise.race([landed, new Promise((resolve) => setTimeout(resolve, DICE_PATIENCE_MS))]);
  await askReferee({ kind: "apply", card, revision: 0, parts: "automatic" });
  if (knockbackMode() === "automatic") await knockAllBack(message);
}
