/** The GM's form for changing one row of a card after the roll. */
import { SURPRISES } from "../../rules/character/dcv";
import { CHOICE_LIMITS } from "../../rules/core/limits";
import { oneOf } from "../../rules/core/one-of";
import type { CardInput, CardRow } from "../../rules/record/input";
import { type Amendment, VERDICTS, VULNERABILITIES } from "../../rules/resolve/card-actions";
import { type Answers, numberAnswer, type PromptView } from "../prompt";
import { options, type Translate } from "../text";

export function amendmentOf({ actions }: CardInput, { id, role, index, plan }: CardRow): Amendment {
  const surprised = (role === "target" ? plan.choices.surprised[index] : undefined) ?? "none";
  return (
    actions.find((action) => action.target === id && action.amend)?.amend ?? {
      verdict: "dice",
      surprised,
      defense: 0,
      vulnerability: 1,
    }
  );
}

export function readAmendment(answers: Answers): Amendment {
  return {
    verdict: oneOf(VERDICTS, answers.verdict, "dice"),
    surprised: oneOf(SURPRISES, answers.surprised, "none"),
    defense: numberAnswer(answers, "defense"),
    vulnerability: VULNERABILITIES.find((factor) => factor === Number(answers.vulnerability)) ?? 1,
  };
}

export function amendPrompt(t: Translate, answers: Answers): PromptView {
  const { verdict, surprised, defense, vulnerability } = readAmendment(answers);
  const named = (name: string) => ({ name, label: t(`amend.${name}`) });
  return {
    fields: [
      { type: "number", ...named("defense"), value: defense, limits: CHOICE_LIMITS.defense },
      {
        type: "select",
        ...named("verdict"),
        options: options(VERDICTS, verdict, (each) => t(`amend.verdicts.${each}`)),
      },
      {
        type: "select",
        ...named("surprised"),
        options: options(SURPRISES, surprised, (each) => t(`surprise.${each}`)),
      },
      {
        type: "select",
        ...named("vulnerability"),
        options: options(VULNERABILITIES, vulnerability, (factor) =>
          t(factor > 1 ? "amend.times" : "sheet.none", { factor }),
        ),
      },
    ],
    notes: [t("amend.note")],
    summary: t("amend.summary"),
  };
}
