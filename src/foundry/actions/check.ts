import { type Check, isMade, PACES } from "../../rules/checks/check";
import { checkName, type CheckPlan, checkPrompt, readCheckPlan } from "../../views/check";
import type { Answers } from "../../views/prompt";
import { Prompt } from "../apps/prompt";
import { subjectOf, targetedTokens, figuresInView } from "../canvas/tokens";
import { Refusal, reporting, t } from "../messages";
import { characterOf } from "../read/character";
import { characterData } from "../read/documents";
import { phaseKey, placeOf } from "../read/footing";
import { askReferee } from "../referee/socket";
import { identify, publicName } from "../secrets";
import { asD6, throwDice } from "./dice";
import { chosenReaders } from "./post";

function planFor(actor: Actor.Implementation, subject: string, answers: Answers) {
  const character = characterOf(actor);
  const plan = readCheckPlan(character, subject, answers);
  if (!plan) throw new Refusal("skillGone");
  return { character, subject, plan };
}

/** Says whether the roll was made. */
export async function postCheck(actor: Actor.Implementation, plan: CheckPlan): Promise<boolean> {
  const character = characterOf(actor);
  const { roll, faces } = await throwDice(3, checkName(t, plan));
  const check: Check = { ...plan, faces: asD6(faces), actor: actor.uuid };
  const { name, hidden, unnamed } = subjectOf(actor);
  const place = character.footing?.up ? placeOf(actor) : null;
  const message = await ChatMessage.implementation.create({
    type: "check",
    system: { check, phase: place ? phaseKey(place) : "", halves: PACES.indexOf(plan.pace) },
    speaker: { alias: publicName({ name, hidden: false, unnamed }) },
    content: t("check.fallback"),
    // A whisper with dice still shows as a placeholder, which would betray a hidden figure.
    rolls: hidden ? [] : [roll],
    ...chosenReaders(hidden ? "gm" : undefined),
  });
  if (!message) throw new Refusal("cardRefused");
  if (check.sizingUp && isMade(check)) void reporting(() => askReferee({ kind: "reveal", card: message.id }));
  return isMade(check);
}

/** `subject` is a characteristic's key, "perception" or a skill's id. */
export async function rollCheck(actor: Actor.Implementation, subject: string): Promise<void> {
  const unclear = figuresInView().filter(
    (token) => token.actor && token.actor !== actor && characterData(token.actor).tierUnclear,
  );
  const figures = unclear.map(identify);
  await Prompt.open({
    figure: subjectOf(actor),
    heading: checkName(t, planFor(actor, subject, {}).plan),
    verb: t("dialog.roll"),
    answers: { sizingUp: targetedTokens().find((token) => unclear.includes(token))?.uuid ?? "" },
    view: (answers) => checkPrompt(t, { ...planFor(actor, subject, answers), unclear: figures }, answers),
    submit: (answers) => postCheck(actor, planFor(actor, subject, answers).plan).then(() => true),
  });
}
