/** Rolling an attack, posting its card, and having it applied. */
import { type CardAttack, type AttackRecord, attacksOn, NOTHING_ROLLED, replay } from "../../rules/record/card";
import { squadName } from "../../views/text";
import { cardOf, isSecretCard } from "../../world/cards";
import type { World } from "../../world/documents";
import { chosenReaders, speakerFor } from "../../world/messages";
import { combatantOf, phaseKey } from "../../world/phase";
import { Refusal } from "../../world/refusal";
import { figureOnCard, publicName } from "../../world/secrets";
import { uuidsOf } from "../../world/tokens";
import type { Attempt, Client } from "../client";
import type { Declaration, Declarations } from "./declare";
import { rollCard } from "./dice";

function attackOf(world: World, { snapshot, parsed }: Declaration): CardAttack {
  const { targets, unseen, power, situation } = snapshot;
  const figures = targets.map((token) => figureOnCard(world, token, unseen));
  return { targets: figures, power, situation, choices: parsed.choices };
}

function recordOf(world: World, [first, ...further]: Declarations, volley: boolean): AttackRecord {
  const { attacker, actor } = first.snapshot;
  return {
    ...attackOf(world, first),
    attacker: figureOnCard(world, attacker),
    volley,
    rolled: NOTHING_ROLLED,
    further: further.map((each) => ({
      ...attackOf(world, each),
      ...(volley && { attacker: figureOnCard(world, each.snapshot.attacker) }),
    })),
    // Off the speed chart there is no next segment to wait for.
    lossAt: world.now + (combatantOf(world, actor) ? 1 : 0),
  };
}

/** What a card's maneuver does to its attacker's DCV. Of several, the one that leaves the attacker most open counts. */
function guardAfter(record: AttackRecord): { name: string; dcv: number; multiple: boolean } {
  const [{ power, situation } = record] = attacksOn(record).sort(
    (a, b) => a.situation.maneuver.dcv - b.situation.maneuver.dcv,
  );
  const name = power.id === situation.attacker.item ? power.usingName : power.name;
  return { name, dcv: situation.maneuver.dcv, multiple: record.further.length > 0 && !record.volley };
}

function attemptOf({ snapshot: { attacker, targets, power, situation } }: Declaration): Attempt {
  return {
    attacker: attacker.uuid,
    targets: uuidsOf(targets),
    item: power.id,
    maneuver: situation.power.kind === "presence" ? "presence" : situation.maneuver.effect,
  };
}

/** The key of the Phase that an attack uses. Blank off the speed chart, and out of turn. */
function phaseUsedBy(world: World, { snapshot: { actor, situation } }: Declaration): string {
  const combatant = combatantOf(world, actor);
  return combatant && situation.attacker.timing !== "notUp" ? phaseKey(combatant) : "";
}

/** Rolls an attack and gives the id of its card. Nothing is spent until the referee applies that card. */
export async function postAttack(client: Client, declared: Declarations, volley = false): Promise<string> {
  const { world } = client;
  const { t } = world;
  if (!declared.every((each) => client.mayAttempt(attemptOf(each)))) throw new Refusal(t, "forbidden");
  const [first, ...further] = declared;
  const { actor, character, situation } = first.snapshot;
  const record = recordOf(world, declared, volley);
  const { input, shown } = await rollCard(client, record);

  const combatant = combatantOf(world, actor);
  const phase = phaseUsedBy(world, first);
  const secret = isSecretCard(world, input);
  const message = await client.post({
    type: "attack",
    system: {
      record: input.record,
      rolls: input.rolls,
      phase,
      risked:
        phase && situation.attacker.pushes.length > 0 ? (character.phaseState?.combatantState.pushes.length ?? 0) : 0,
      others: volley ? further.map((each) => phaseUsedBy(world, each)).filter(Boolean) : [],
      halves: replay(input).outcome.own.halves,
      guard: { ...guardAfter(record), phase: combatant ? phaseKey(combatant) : "" },
    },
    speaker: volley ? { alias: squadName(publicName(world, record.attacker)) } : speakerFor(world, record.attacker),
    content: t("card.fallback"),
    // A whisper with dice still shows as a placeholder.
    dice: secret ? [] : shown,
    ...chosenReaders(world, secret),
  });
  if (!message) throw new Refusal(t, "cardRefused");
  await client.write({ kind: "callHook", hook: "attack", message });
  return message;
}

/** Makes a card's knockbacks. One with someone in its way is left for the GM to look at. */
async function knockAllBack(client: Client, id: string): Promise<void> {
  const card = cardOf(client.world.message(id));
  const clear = (card ? replay(card).rows : []).filter(
    ({ result: { forcedMove } }) => forcedMove && !forcedMove.made && forcedMove.inPath.length === 0,
  );
  for (const [revision, row] of clear.entries()) {
    await client.askReferee({
      kind: "cardAction",
      card: id,
      revision,
      action: { target: row.id, kind: "knockback" },
    });
  }
}

/** Has the referee apply whatever the world's setting applies by itself. */
export async function applyOnRoll(client: Client, card: string): Promise<void> {
  const { settings } = client.world;
  if (settings.applyMode === "click") return;
  // Tokens that fall before the dice land would give the result away.
  await client.diceLanded(card);
  await client.askReferee({ kind: "apply", card, revision: 0, parts: "automatic" });
  if (settings.knockbackMode === "automatic") await knockAllBack(client, card);
}
