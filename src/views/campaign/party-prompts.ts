/** The GM's forms for the whole party: asking for a roll, and awarding experience. */
import type { Character } from "../../rules/character/character";
import { ROLLABLE } from "../../rules/character/characteristics";
import { PERCEPTION, perceptionBonus, UNTRAINED } from "../../rules/character/checks";
import { CHOICE_LIMITS, STORED_LIMITS } from "../../rules/core/limits";
import { oneOf } from "../../rules/core/one-of";
import { SENSE_GROUPS } from "../../rules/powers/sense-groups";
import { requestNeeds, type RollAsked, skillKey } from "../../rules/record/roll-request";
import { checkName, paceField, readPace } from "../check";
import { type Field, when } from "../fields";
import { type Answers, numberAnswer, type PromptView, textAnswer } from "../prompt";
import { counted, namesText, options, type Translate } from "../text";

export interface Member {
  actor: string;
  name: string;
  character: Character;
}

const BASIC_ROLLS = [PERCEPTION, ...ROLLABLE];
/** A skill's value in the list starts with this, since one may be named as a characteristic is. */
const SKILL = "skill:";

/** Everyone is in until the GM unticks them. */
export function chosenOf(party: readonly Member[], answers: Answers): Member[] {
  return party.filter((_, index) => answers[`member${index}`] !== false);
}

function memberFields(party: readonly Member[], answers: Answers): Field[] {
  const chosen = chosenOf(party, answers);
  return party.map((member, index) => ({
    type: "checkbox",
    name: `member${index}`,
    label: member.name,
    value: chosen.includes(member),
  }));
}

function skillsOf(party: readonly Member[]): string[] {
  const names = party.flatMap(({ character }) => character.items.skill.map(({ name }) => name));
  return [...new Map(names.map((name) => [skillKey(name), name])).values()].sort((a, b) => a.localeCompare(b));
}

function hasKeenSense({ character }: Member): boolean {
  return SENSE_GROUPS.some((group) => perceptionBonus(character, group) > 0);
}

export function readRollAsked(party: readonly Member[], houseLevels: boolean, answers: Answers): RollAsked {
  const chosen = textAnswer(answers, "subject", PERCEPTION);
  const subject = oneOf(BASIC_ROLLS, chosen, "");
  const skill = chosen === UNTRAINED ? textAnswer(answers, "skill").trim() : chosen.slice(SKILL.length);
  const pace = readPace(houseLevels, subject, answers);
  const asked = { subject, name: subject ? "" : skill, pace, modifier: numberAnswer(answers, "modifier") };
  const senseMatters = subject === PERCEPTION && party.some(hasKeenSense);
  return senseMatters ? { ...asked, sense: oneOf(SENSE_GROUPS, answers.sense, "sight") } : asked;
}

export function requestPrompt(
  t: Translate,
  party: readonly Member[],
  houseLevels: boolean,
  answers: Answers,
): PromptView {
  const asked = readRollAsked(party, houseLevels, answers);
  const chosen = textAnswer(answers, "subject", PERCEPTION);
  const labels = new Map([
    ...BASIC_ROLLS.map((subject) => [subject, checkName(t, { subject, name: "" })] as const),
    ...skillsOf(party).map((name) => [SKILL + name, name] as const),
    [UNTRAINED, t("request.otherSkill")],
  ]);
  const subjects = options([...labels.keys()], chosen, (value) => labels.get(value) ?? "");
  const senses = options(SENSE_GROUPS, asked.sense ?? "sight", (sense) => t(`sense.${sense}`));
  const needs = chosenOf(party, answers).map(({ name, character }) =>
    t("request.memberNeeds", { name, needs: requestNeeds(character, asked)?.value ?? 0 }),
  );
  return {
    fields: [
      { type: "select", name: "subject", label: t("check.subject"), options: subjects },
      ...when<Field>(chosen === UNTRAINED, { type: "text", name: "skill", label: t("check.skill"), value: asked.name }),
      ...when<Field>("sense" in asked, { type: "select", name: "sense", label: t("check.sense"), options: senses }),
      {
        type: "number",
        name: "modifier",
        label: t("check.modifier"),
        value: asked.modifier,
        limits: CHOICE_LIMITS.modifier,
      },
      // The time matters here only for whether skill levels help.
      ...when(houseLevels, paceField(t, houseLevels, asked.subject, asked.pace)),
      ...memberFields(party, answers),
    ],
    notes: [needs.join(", "), ...when(asked.subject === "", t("request.untrained"))],
    summary: counted(t, "request.asked", needs.length),
  };
}

/** The points and the reason of an award, or of one entry in a log. */
export function experienceFields(t: Translate, answers: Answers): Field[] {
  const points = typeof answers.points === "number" ? answers.points : null;
  const { experience: limits } = STORED_LIMITS;
  return [
    {
      type: "number",
      name: "points",
      label: t("award.points"),
      value: points,
      limits,
      placeholder: t("award.howMany"),
    },
    { type: "text", name: "reason", label: t("award.reason"), value: textAnswer(answers, "reason") },
  ];
}

export function awardPrompt(t: Translate, party: readonly Member[], answers: Answers): PromptView {
  const names = chosenOf(party, answers).map(({ name }) => name);
  const points = numberAnswer(answers, "points");
  return {
    fields: [...experienceFields(t, answers), ...memberFields(party, answers)],
    notes: [],
    summary: points === 0 || names.length === 0 ? "" : t("award.summary", { points, names: namesText(t, names) }),
  };
}
