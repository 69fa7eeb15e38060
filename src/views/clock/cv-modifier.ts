/** The GM's passing modifiers to a figure's OCV or DCV: the usual ones, and the form for any other. */
import { CHOICE_LIMITS } from "../../rules/core/limits";
import { oneOf } from "../../rules/core/one-of";
import { SEGMENTS } from "../../rules/core/speed-chart";
import type { LastingEffectOf } from "../../rules/state/lasting-effects";
import { FOREVER } from "../../rules/state/waiting-powers";
import { type Field, when } from "../fields";
import { cvChangeText, cvModifierText } from "../passing-effects";
import { type Answers, numberAnswer, type PromptView, textAnswer } from "../prompt";
import { options, type Translate } from "../text";

const CVS = ["dcv", "ocv"] as const;
const WAYS = ["add", "half", "zero"] as const;
const DURATIONS = ["ended", "phase", "turn"] as const;
const USUAL_AMOUNT = 2;

/** Those with a button of their own, as the form's answers. */
export const USUAL_CV_MODIFIERS: Partial<Record<string, Answers>> = {
  plusTwo: { how: "add", lasts: "phase" },
  half: { how: "half", lasts: "phase" },
};

export function readCvModifier(answers: Answers, id: string, now: number): LastingEffectOf<"cvModifier"> {
  const how = oneOf(WAYS, answers.how, "add");
  const lasts = oneOf(DURATIONS, answers.lasts, "ended");
  return {
    kind: "cvModifier",
    id,
    name: textAnswer(answers, "reason").trim(),
    cv: oneOf(CVS, answers.cv, "dcv"),
    change: how === "add" ? numberAnswer(answers, "amount", USUAL_AMOUNT) : how,
    until: lasts === "ended" ? FOREVER : now + SEGMENTS,
    untilPhase: lasts === "phase",
  };
}

export function cvModifierButtons(t: Translate): { key: string; label: string; title: string }[] {
  const usual = Object.entries(USUAL_CV_MODIFIERS).map(([key, answers = {}]) => {
    const effect = readCvModifier(answers, "", 0);
    return { key, label: cvChangeText(t, effect), title: cvModifierText(t, effect, 0) };
  });
  return [...usual, { key: "other", label: t("cvModifier.other"), title: t("cvModifier.heading") }];
}

export function cvModifierPrompt(t: Translate, answers: Answers): PromptView {
  const effect = readCvModifier(answers, "", 0);
  const { change } = effect;
  const adds = typeof change === "number";
  const named = (name: string) => ({ name, label: t(`cvModifier.${name}`) });
  return {
    fields: [
      { type: "select", ...named("cv"), options: options(CVS, effect.cv, (cv) => t(`term.${cv}`)) },
      {
        type: "select",
        ...named("how"),
        options: options(WAYS, adds ? "add" : change, (way) => t(`cvModifier.ways.${way}`)),
      },
      ...when<Field>(adds, { type: "number", ...named("amount"), value: change, limits: CHOICE_LIMITS.modifier }),
      {
        type: "select",
        ...named("lasts"),
        options: options(DURATIONS, textAnswer(answers, "lasts", "ended"), (each) => t(`cvModifier.durations.${each}`)),
      },
      { type: "text", ...named("reason"), value: textAnswer(answers, "reason") },
    ],
    notes: [t("cvModifier.note")],
    summary: cvModifierText(t, { ...effect, name: "" }, 0),
  };
}
