/** Rolling an attack, posting its card, and having it applied. */
import { isPresenceAttack } from "../../rules/powers/kinds";
import type { CardAttack, CardInput } from "../../rules/record/input";
import { squadName } from "../../views/text";
import { isSecretCard } from "../../world/cards";
import type { World } from "../../world/documents";
import { chosenReaders, speakerFor } from "../../world/messages";
import { combatantOf, latestPhase } from "../../world/phase";
import { momentOf } from "../../world/phase-time";
import { Refusal } from "../../world/refusal";
import { figureOnCard, publicName } from "../../world/secrets";
import type { Snapshot } from "../../world/snapshot";
import { uuidsOf } from "../../world/tokens";
import { isWallTarget } from "../../world/wall-spots";
import type { Attempt, Client } from "../client";
import { endPhaseAfter } from "../clock/end-phase";
import type { Declaration, Declarations } from "./declare";
import { rollCard } from "./dice";

function placeOnChart(world: World, { actor, character, situation }: Snapshot): CardAttack["onChart"] {
  const combatant = combatantOf(world, actor);
  if (!combatant) return null;
  const { timing, pushes } = situation.attacker;
  const risksPushes = timing !== "notUp" && pushes.length > 0;
  const risked = risksPushes ? (character.phaseState?.combatantState.pushes.length ?? 0) : 0;
  return { ...latestPhase(combatant), risked };
}

function attackOf(world: World, { snapshot, parsed }: Declaration): CardAttack {
  const { attacker, targets, unseen, power, situation } = snapshot;
  // Nobody can tell where an Invisible power came from, whether or not its user's token is in view.
  const unnoticed = situation.power.invisible === true && { hidden: true, outOfSight: true };
  return {
    attacker: { ...figureOnCard(world, attacker), ...unnoticed },
    targets: targets.map((token) => figureOnCard(world, token, unseen)),
    power,
    situation,
    choices: parsed.choices,
    onChart: placeOnChart(world, snapshot),
  };
}

function unrolledCard(world: World, [first, ...further]: Declarations, volley: boolean): CardInput {
  const lead = attackOf(world, first);
  return {
    attacks: [lead, ...further.map((each) => attackOf(world, each))],
    volley,
    // Off the speed chart there is no next segment to wait for.
    lossAt: world.now + (lead.onChart ? 1 : 0),
    moment: momentOf(world, [first.snapshot.attacker, ...first.snapshot.targets]),
    actions: [],
    rolls: [],
  };
}

function attemptOf({ snapshot: { attacker, targets, power, situation } }: Declaration): Attempt {
  return {
    attacker: attacker.uuid,
    targets: uuidsOf(targets.filter((token) => !isWallTarget(token))),
    item: power.id,
    maneuver: isPresenceAttack(situation.power.kind) ? "presence" : situation.maneuver.effect,
  };
}

/** Rolls an attack and gives the id of its card. Nothing is spent until the referee applies that card. */
export async function postAttack(client: Client, declared: Declarations, volley = false): Promise<string> {
  const { world } = client;
  const { t } = world;
  if (!declared.every((each) => client.mayAttempt(attemptOf(each)))) throw new Refusal(t, "forbidden");
  const { input, result, shown } = await rollCard(client, unrolledCard(world, declared, volley));

  const [{ attacker }] = input.attacks;
  const secret = isSecretCard(world, input);
  const message = await client.post({
    type: "attack",
    system: { input, result },
    speaker: volley ? { alias: squadName(publicName(world, attacker)) } : speakerFor(world, attacker),
    content: t("card.fallback"),
    // A whisper with dice still shows as a placeholder.
    dice: secret ? [] : shown,
    ...chosenReaders(world, secret),
  });
  if (!message) throw new Refusal(t, "cardRefused");
  await client.write({ kind: "callHook", hook: "attack", message });
  return message;
}

/** Has the referee apply whatever the world's setting applies by itself, and then end the Phase if that was asked for. */
export async function applyOnRoll(client: Client, card: string, endsPhase = false): Promise<void> {
  if (client.world.settings.applyMode === "click") return;
  // Tokens that fall before the dice land would give the result away.
  await client.diceLanded(card);
  await client.askReferee({ kind: "apply", card, revision: 0, parts: "automatic" });
  if (endsPhase) await endPhaseAfter(client, card);
}
