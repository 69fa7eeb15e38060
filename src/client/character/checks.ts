/** Characteristic, PER and skill rolls. */
import { type Character, conditionsOf } from "../../rules/character/character";
import { PACES } from "../../rules/character/checks";
import { halvesLeft } from "../../rules/character/movement";
import { addUp } from "../../rules/core/total";
import { asD6 } from "../../rules/dice/dice";
import { type Check, isMade } from "../../rules/record/check";
import { incapacity } from "../../rules/state/conditions";
import { checkName, type CheckPlan, checkPrompt, readCheckPlan } from "../../views/check";
import type { Answers } from "../../views/prompt";
import { characterOf } from "../../world/character";
import type { ReadonlyActor } from "../../world/documents";
import { chosenReaders } from "../../world/messages";
import { combatantOf, latestPhase } from "../../world/phase";
import { Refusal } from "../../world/refusal";
import { figuresInView, identify, publicName } from "../../world/secrets";
import type { Client } from "../client";
import { overrules } from "../overrule";
import { subjectOf } from "../selection";

interface CheckOptions {
  /** Adds whatever follows from the total. */
  judge?: (roll: number) => Partial<Check>;
  /** No other player may learn of it, whatever the roll mode. */
  secret?: boolean;
}

/** Rolls a check and posts it. Says whether the roll was made. */
export async function postCheck(
  client: Client,
  actor: ReadonlyActor,
  plan: CheckPlan,
  { judge, secret = false }: CheckOptions = {},
): Promise<boolean> {
  const { world } = client;
  const { t } = world;
  const character = characterOf(world, actor);
  const dice = await client.roll(3, checkName(t, plan));
  const check: Check = { ...plan, faces: asD6(dice.faces), actor: actor.uuid, ...judge?.(addUp(dice.faces)) };
  const { name, hidden, unnamed } = subjectOf(world, actor);
  const combatant = character.phaseState?.up ? combatantOf(world, actor) : null;
  const halves = PACES.indexOf(plan.pace);
  const phaseUses = combatant && halves > 0 ? [{ ...latestPhase(combatant), halves, risked: 0, maneuver: null }] : [];
  const card = await client.post({
    type: "check",
    system: { check, phaseUses },
    speaker: { alias: publicName(world, { name, hidden: false, unnamed }) },
    content: t("check.fallback"),
    // A whisper with dice still shows as a placeholder, which would betray a hidden figure or the GM's secret roll.
    dice: hidden || (secret && world.user.isGM) ? [] : [dice],
    ...chosenReaders(world, hidden || secret),
  });
  if (!card) throw new Refusal(t, "cardRefused");
  if (check.sizingUp && isMade(check)) client.inBackground(() => client.askReferee({ kind: "reveal", card }));
  return isMade(check);
}

/** Whether a figure has the half Phase that a roll takes, or the GM lets it go ahead without. */
export async function hasTimeToRoll(client: Client, character: Character): Promise<boolean> {
  const condition = incapacity(conditionsOf(character));
  if (condition) return overrules(client, { code: "incapable", values: { condition } });
  if (!character.phaseState) return true;
  if (!character.phaseState.up) return overrules(client, { code: "notInPhase" });
  return halvesLeft(character) > 0 || overrules(client, { code: "noTime" });
}

/** Asks how a roll is made. `subject` is a characteristic's key, "perception", "untrained" or a skill's id. */
export async function rollCheck(client: Client, actor: ReadonlyActor, subject: string): Promise<void> {
  const { world } = client;
  const { t } = world;
  const planFor = (answers: Answers) => {
    const character = characterOf(world, actor);
    const plan = readCheckPlan(character, subject, answers);
    if (!plan) throw new Refusal(t, "skillGone");
    return { character, subject, plan };
  };
  const unclear = figuresInView(world).filter((token) => token.actor !== actor && token.actor?.system.tierUnclear);
  const figures = unclear.map((token) => identify(world, token));
  await client.prompt({
    figure: subjectOf(world, actor),
    heading: checkName(t, planFor({}).plan),
    verb: t("dialog.roll"),
    answers: { sizingUp: world.canvas.targeted.find((token) => unclear.includes(token))?.uuid ?? "" },
    view: (answers) => checkPrompt(t, { ...planFor(answers), unclear: figures }, answers),
    submit: (answers) => postCheck(client, actor, planFor(answers).plan).then(() => true),
  });
}
