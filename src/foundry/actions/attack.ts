import type { Plan } from "../../rules/attack/plan";
import { damageDiceNeeded } from "../../rules/attack/resolve";
import type { AttackRecord, Rolled } from "../../rules/card/card";
import { addUp } from "../../rules/total";
import { chosenAudience } from "../compat";
import { Refusal, t } from "../messages";
import { figureOfToken } from "../read";
import { askReferee } from "../referee/socket";
import { applyMode } from "../settings";
import type { Snapshot } from "./snapshot";

/** The longest that results wait for Dice So Nice. */
const DICE_PATIENCE_MS = 8000;

async function rollDice(plan: Plan, blind: boolean): Promise<{ rolled: Rolled; rolls: Roll[] }> {
  const rolls: Roll[] = [];
  const roll = async (count: number): Promise<number[]> => {
    if (count === 0) return [];
    const dice = new Roll(`${String(count)}d6`);
    await dice.evaluate({ allowInteractive: !blind });
    rolls.push(dice);
    return dice.dice.flatMap((die) => die.results.map(({ result }) => result));
  };

  const toHit: number[][] = [];
  while (toHit.length < plan.targets.length) toHit.push(await roll(3));
  const needed = damageDiceNeeded(plan, toHit.map(addUp));
  const damage = await roll(needed.damage);
  const [multiplier = 0] = await roll(needed.multiplier);
  const risk = await roll(plan.riskDice);
  const burn = await roll(plan.burnDice);
  return { rolled: { toHit, damage, multiplier, risk, burn }, rolls };
}

/** Rolls a planned attack and posts its card. Nothing is spent until the referee applies that card. */
export async function postAttack(shot: Snapshot, plan: Plan): Promise<ChatMessage.Implementation> {
  const audience = chosenAudience();
  const blind = audience === "blind";
  const { rolled, rolls } = await rollDice(plan, blind);
  const record: AttackRecord = {
    attacker: figureOfToken(shot.attacker),
    targets: shot.targets.map(figureOfToken),
    power: { name: shot.item.name, img: shot.item.img ?? "", strain: shot.strain },
    situation: plan.situation,
    choices: plan.choices,
    rolled,
    at: game.time.worldTime,
  };
  // An attack changes the world, so even a player's roll to self reaches the GMs.
  const readers = game.users.filter((user) => user.isGM || (audience === "self" && user === game.user));
  const secret = audience === "self" && game.user.isGM ? [game.user] : readers;

  const message = await ChatMessage.implementation.create({
    type: "attack",
    system: { record: { ...record } },
    speaker: shot.attacker.hidden
      ? { alias: t("card.unseenAttacker") }
      : ChatMessage.getSpeaker({ token: shot.attacker }),
    content: t("card.fallback"),
    rolls,
    whisper: audience === "public" ? [] : secret.map((user) => user.id),
    blind,
  });
  if (!message) throw new Refusal("cardRefused");
  return message;
}

/** Has the referee apply whatever the world's setting applies by itself. */
export async function applyOnRoll(message: ChatMessage.Implementation): Promise<void> {
  if (applyMode() === "click") return;
  const card = message.id ?? "";
  // Tokens that fall before the dice land would give the result away.
  const landed = game.dice3d?.waitFor3DAnimationByMessageID(card);
  if (landed) await Promise.race([landed, new Promise((resolve) => setTimeout(resolve, DICE_PATIENCE_MS))]);
  await askReferee({ kind: "apply", card, revision: 0, parts: "automatic" });
}
