import type { Plan } from "../../rules/attack/plan";
import { damageDiceNeeded, triesBlock } from "../../rules/attack/resolve";
import type { AttackRecord, Rolled } from "../../rules/card/card";
import { addUp } from "../../rules/total";
import { Refusal, t } from "../messages";
import { characterOf } from "../read/character";
import { figureOfToken } from "../read/documents";
import { phaseKey, placeOf } from "../read/footing";
import { askReferee } from "../referee/socket";
import { applyMode } from "../settings";
import { diceTray } from "./dice";
import { chosenReaders, speakerFor } from "./post";
import type { Snapshot } from "./snapshot";

/** The longest that results wait for Dice So Nice. */
const DICE_PATIENCE_MS = 8000;

async function rollDice(plan: Plan): Promise<{ rolled: Rolled; rolls: Roll[] }> {
  const { roll, rolls } = diceTray();
  const toHit: number[][] = [];
  const block: number[][] = [];
  for (const target of plan.targets) {
    const faces = await roll(3);
    toHit.push(faces);
    block.push(await roll(triesBlock(target, addUp(faces)) ? 3 : 0));
  }
  const needed = damageDiceNeeded(plan, { toHit: toHit.map(addUp), block: block.map(addUp) });
  const damage = await roll(needed.damage);
  const [multiplier = 0] = await roll(needed.multiplier);
  const risk = await roll(plan.riskDice);
  const burn = await roll(plan.burnDice);
  return { rolled: { toHit, block, damage, multiplier, risk, burn }, rolls };
}

/** Rolls a planned attack and posts its card. Nothing is spent until the referee applies that card. */
export async function postAttack(shot: Snapshot, plan: Plan): Promise<ChatMessage.Implementation> {
  const { rolled, rolls } = await rollDice(plan);
  const place = placeOf(shot.actor);
  const { timing, pushes } = plan.situation.attacker;
  const inPhase = place && timing !== "notUp";
  const risked = inPhase && pushes.length > 0 ? (characterOf(shot.actor).footing?.seat.pushes.length ?? 0) : 0;
  const record: AttackRecord = {
    attacker: figureOfToken(shot.attacker),
    targets: shot.targets.map(figureOfToken),
    power: { id: shot.item.id ?? "", name: shot.item.name, img: shot.item.img ?? "" },
    situation: plan.situation,
    choices: plan.choices,
    rolled,
    // Off the speed chart there is no next segment to wait for.
    lossAt: game.time.worldTime + (place ? 1 : 0),
  };
  const message = await ChatMessage.implementation.create({
    type: "attack",
    system: {
      record: { ...record },
      phase: inPhase ? phaseKey(place) : "",
      risked,
    },
    speaker: speakerFor(shot.attacker),
    content: t("card.fallback"),
    rolls,
    ...chosenReaders(),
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
