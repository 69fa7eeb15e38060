/** The rolls that follow from one that was made: the roll that opposes it, and the roll that it is complementary to. */
import { ROLLABLE } from "../../rules/character/characteristics";
import { PERCEPTION, UNTRAINED } from "../../rules/character/checks";
import { oneOf } from "../../rules/core/one-of";
import { plus } from "../../rules/core/total";
import { type FollowUp, followUpTerm, readCheck } from "../../rules/record/check";
import { checkName, checkPrompt, readCheckPlan } from "../../views/check";
import type { Field } from "../../views/fields";
import type { Answers } from "../../views/prompt";
import { options } from "../../views/text";
import { characterOf } from "../../world/character";
import type { ReadonlyActor, World } from "../../world/documents";
import { partyOf } from "../../world/party";
import { Refusal } from "../../world/refusal";
import { systemPath } from "../../world/system";
import { owns } from "../../world/tokens";
import { postCheck } from "../character/checks";
import type { Client } from "../client";
import { subjectOf } from "../selection";

/** Whom this user could roll for, with the likeliest first. */
function rollers(world: World, first: ReadonlyActor | null, kind: FollowUp): ReadonlyActor[] {
  const { selected, targeted, tokens } = world.canvas;
  const chosen = [...selected, ...targeted].map(({ actor }) => actor);
  const all = new Set([...chosen, first, ...partyOf(world), ...tokens.map(({ actor }) => actor)]);
  if (kind === "oppose") all.delete(first);
  return [...all].flatMap((actor) => (actor && owns(world.user, actor) && !actor.system.inanimate ? actor : []));
}

function select(name: string, label: string, choices: Map<string, string>, current: string): Field {
  return {
    type: "select",
    name,
    label,
    options: options([...choices.keys()], current, (key) => choices.get(key) ?? ""),
  };
}

/** Asks who rolls, and what. A roll that follows a private one is private too. */
export async function rollFollowUp(client: Client, card: string, kind: FollowUp): Promise<void> {
  const { world } = client;
  const { t } = world;
  const message = world.message(card);
  const first = readCheck(message?.systemAs("check")?.check);
  const term = first && followUpTerm(first, kind);
  if (!message || !first || !term) throw new Refusal(t, "cardGone");
  const actors = rollers(world, world.actor(first.actor), kind);
  const [usual] = actors;
  if (!usual) throw new Refusal(t, "nobodyToRoll");
  const names = new Map(actors.map((actor) => [actor.uuid, subjectOf(world, actor).name]));
  const firstName = checkName(t, first);

  const choiceFor = (answers: Answers) => {
    const actor = actors.find(({ uuid }) => uuid === answers.who) ?? usual;
    const character = characterOf(world, actor);
    const skills = character.items.skill.map(({ id, name }) => [id, name] as const);
    const basic = [PERCEPTION, ...ROLLABLE, UNTRAINED].map(
      (key) => [key, checkName(t, { subject: key, name: "" })] as const,
    );
    const subjects = new Map([...skills, ...basic]);
    const helped = kind === "complement" ? skills.find(([, name]) => name !== first.name)?.[0] : undefined;
    const subject = oneOf([...subjects.keys()], answers.subject, helped ?? PERCEPTION);
    const own = readCheckPlan(character, subject, answers);
    if (!own) throw new Refusal(t, "skillGone");
    const plan = { ...own, needs: plus(own.needs, term), ...(kind === "oppose" && { opposes: firstName }) };
    return { actor, character, subjects, subject, plan };
  };
  await client.prompt({
    figure: { name: t(`followUp.banner.${kind}`, { name: firstName }), img: systemPath("assets/icons/skill.svg") },
    heading: t(`followUp.heading.${kind}`),
    verb: t("dialog.roll"),
    view: (answers) => {
      const choice = choiceFor(answers);
      const view = checkPrompt(t, { ...choice, unclear: [] }, answers);
      const who = select("who", t("check.who"), names, choice.actor.uuid);
      return {
        ...view,
        fields: [who, select("subject", t("check.subject"), choice.subjects, choice.subject), ...view.fields],
      };
    },
    submit: async (answers) => {
      const { actor, plan } = choiceFor(answers);
      await postCheck(client, actor, plan, { secret: message.whisper.length > 0 });
      return true;
    },
  });
}
