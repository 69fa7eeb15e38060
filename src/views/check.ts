import type { Character } from "../rules/character/character";
import { ROLLABLE } from "../rules/character/characteristics";
import {
  checkNeeds,
  levelsHelp,
  type Pace,
  PACES,
  PERCEPTION,
  perceptionBonus,
  skillLevelsFor,
  UNTRAINED,
} from "../rules/character/checks";
import { halvesLeft } from "../rules/character/movement";
import type { Tier } from "../rules/character/tiers";
import { CHOICE_LIMITS } from "../rules/core/limits";
import { isOneOf, oneOf } from "../rules/core/one-of";
import { addUp, plus } from "../rules/core/total";
import { chanceThat, succeeds } from "../rules/dice/success";
import { SENSE_GROUPS } from "../rules/powers/sense-groups";
import { type Check, type FollowUp, followUpTerm, isMade } from "../rules/record/check";
import { type Field, when } from "./fields";
import { type VerdictView, verdictView, withMargin } from "./margin";
import { type Answers, numberAnswer, type PromptView, textAnswer } from "./prompt";
import { options, percent, signed, type Translate, workingText } from "./text";

export type CheckPlan = Omit<Check, "faces" | "actor">;

export function checkName(t: Translate, { subject, name, found }: Pick<Check, "subject" | "name" | "found">): string {
  if (found !== undefined) return t("search.label");
  if (subject === PERCEPTION) return t("check.perception");
  if (subject === UNTRAINED) return name ? t("check.untrainedName", { name }) : t("check.untrained");
  return isOneOf(ROLLABLE, subject) ? t("check.characteristic", { name: t(`field.characteristics.${subject}`) }) : name;
}

/** Under the house rule on levels, a PER roll always takes time. */
function pacesFor(houseLevels: boolean, subject: string): readonly Pace[] {
  return subject === PERCEPTION && houseLevels ? PACES.slice(1) : PACES;
}

export function readPace(houseLevels: boolean, subject: string, answers: Answers): Pace {
  return oneOf(pacesFor(houseLevels, subject), answers.pace, isOneOf(ROLLABLE, subject) ? "instant" : "half");
}

export function paceField(t: Translate, houseLevels: boolean, subject: string, pace: Pace): Field {
  const paces = options(pacesFor(houseLevels, subject), pace, (each) => t(`pace.${each}`));
  return { type: "select", name: "pace", label: t("check.pace"), options: paces };
}

/** Null for a skill that has been deleted. */
export function readCheckPlan(character: Character, subject: string, answers: Answers): CheckPlan | null {
  const perceiving = subject === PERCEPTION;
  const pace = readPace(character.ruleset.house.levels, subject, answers);
  const usual = checkNeeds(character, subject, pace, numberAnswer(answers, "modifier"));
  const skill = character.items.skill.find(({ id }) => id === subject);
  const hasKeenSense = SENSE_GROUPS.some((group) => perceptionBonus(character, group) > 0);
  const oneSense = perceiving && (hasKeenSense || (character.ruleset.house.levels && pace !== "full"));
  const sense = oneSense ? oneOf(SENSE_GROUPS, answers.sense, "sight") : null;
  const needs = usual && plus(usual, { label: "keenSense", value: perceptionBonus(character, sense) });
  const sizingUp = (perceiving && textAnswer(answers, "sizingUp")) || null;
  const name = skill?.name ?? (subject === UNTRAINED ? textAnswer(answers, "skill").trim() : "");
  return needs && { subject: skill ? "" : subject, name, pace, sense, needs, sizingUp };
}

interface CheckContext {
  character: Character;
  subject: string;
  plan: CheckPlan;
  /** Figures in view whose tier is unclear. */
  unclear: { token: string; name: string }[];
}

export function checkPrompt(
  t: Translate,
  { character, subject, plan, unclear }: CheckContext,
  answers: Answers,
): PromptView {
  const perceiving = subject === PERCEPTION;
  const select = (
    name: string,
    values: readonly string[],
    current: string,
    label: (value: string) => string,
  ): Field => ({
    type: "select",
    name,
    label: t(`check.${name}`),
    options: options(values, current, label),
  });
  const names = new Map([["", t("check.nobody")], ...unclear.map(({ token, name }) => [token, name] as const)]);
  const fields = [paceField(t, character.ruleset.house.levels, subject, plan.pace)];
  if (subject === UNTRAINED) fields.unshift({ type: "text", name: "skill", label: t("check.skill"), value: plan.name });
  if (plan.sense) fields.push(select("sense", SENSE_GROUPS, plan.sense, (sense) => t(`sense.${sense}`)));
  if (perceiving && unclear.length > 0) {
    fields.push(select("sizingUp", [...names.keys()], plan.sizingUp ?? "", (token) => names.get(token) ?? ""));
  }
  const modifier = numberAnswer(answers, "modifier");
  fields.push({
    type: "number",
    name: "modifier",
    label: t("check.modifier"),
    value: modifier,
    limits: CHOICE_LIMITS.modifier,
  });

  const leftOut = skillLevelsFor(character, subject) > 0 && !levelsHelp(character, plan.pace);
  const short = character.phaseState?.up && PACES.indexOf(plan.pace) > halvesLeft(character);
  const needs = plan.needs.value;
  return {
    fields,
    notes: [
      workingText(t, plan.needs),
      ...(leftOut ? [t("check.noLevels")] : []),
      ...(short ? [t("actionRestriction.noTime")] : []),
    ],
    summary: t("need.known", { needs, chance: percent(chanceThat((roll) => succeeds(roll, needs))) }),
  };
}

interface CheckView {
  title: string;
  verdict: VerdictView;
  faces: number[];
  roll: string;
  notes: string[];
  /** The buttons for the rolls that can follow it. */
  followUps: { kind: FollowUp; label: string }[];
}

/** What one viewer knows about a check. */
interface CheckViewer {
  /** They may see the roller's numbers. */
  open: boolean;
  owned: boolean;
  isGM: boolean;
  /** The figure that was sized up, once its tier is plain. */
  learned: { name: string; tier: Tier } | null;
  nameOf(token: string): string;
}

/** What a search, a Find Weakness or an opposing roll has come to. */
function findings(t: Translate, check: Check, viewer: CheckViewer): string[] {
  const { found, weakness, opposes, secretPenalty = 0 } = check;
  if (opposes !== undefined) return [t(isMade(check) ? "followUp.wins" : "followUp.loses", { name: opposes })];
  if (found) return [t("search.found", { name: viewer.nameOf(found.token), sense: t(`sense.${found.sense}`) })];
  if (!weakness) return found === null ? [t("search.nobody")] : [];
  const values = { name: viewer.nameOf(weakness.token), defense: t(`weakness.defense.${weakness.defense}`) };
  return [
    t(isMade(check) ? "weakness.found" : "weakness.notFound", values),
    ...(viewer.isGM && secretPenalty > 0 ? [t("weakness.lack", { penalty: secretPenalty })] : []),
    ...(!viewer.isGM && viewer.open ? [t("margin.hidden")] : []),
  ];
}

/** A player's margin is against the number that they know, unless Lack of Weakness has turned the roll. */
function verdictOf(t: Translate, check: Check, { open, isGM }: CheckViewer): VerdictView {
  const { faces, needs, secretPenalty = 0, found } = check;
  const made = isMade(check);
  if (found !== undefined) return { made, text: t(made ? "search.made" : "search.failed") };
  const roll = addUp(faces);
  if (!isGM && succeeds(roll, needs.value) === made) return verdictView(t, roll, needs.value, open);
  return verdictView(t, roll, needs.value - secretPenalty, isGM);
}

function followUps(t: Translate, check: Check, { open, owned, isGM }: CheckViewer): CheckView["followUps"] {
  const offered = [...when<FollowUp>(isGM || !owned, "oppose"), ...when<FollowUp>(open, "complement")];
  return offered.flatMap((kind) => {
    const term = followUpTerm(check, kind);
    return term ? { kind, label: t(`followUp.${kind}`, { bonus: signed(term.value) }) } : [];
  });
}

export function checkView(t: Translate, check: Check, viewer: CheckViewer): CheckView {
  const { open, learned } = viewer;
  const made = isMade(check);
  const roll = addUp(check.faces);
  const isSearch = check.found !== undefined;
  const senses = check.subject === PERCEPTION && !isSearch ? [t(`sense.${check.sense ?? "all"}`)] : [];
  const numbers = { roll, needs: check.needs.value };
  return {
    title: checkName(t, check),
    verdict: verdictOf(t, check, viewer),
    followUps: followUps(t, check, viewer),
    faces: check.faces,
    roll: open ? t("check.rollKnown", withMargin(t, numbers, isSearch)) : t("check.rolled", { roll }),
    notes: [
      [t(`pace.${check.pace}`), ...senses].join(" · "),
      ...(open && check.needs.terms.length > 1 ? [workingText(t, check.needs)] : []),
      ...findings(t, check, viewer),
      ...(made && learned ? [t("check.learned", { name: learned.name, tier: t(`tier.${learned.tier}`) })] : []),
    ],
  };
}
