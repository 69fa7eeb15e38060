import type { Limits } from "../rules/core/limits";
import type { Field } from "./fields";
import { type Answers, numberAnswer, type PromptView, textAnswer } from "./prompt";
import { options, type Translate } from "./text";

const COUNT: Limits = { min: 1, max: 50, step: 1 };
const USUAL_COUNT = 6;

export interface ExtraTemplate {
  uuid: string;
  name: string;
}

export interface ExtrasChoice {
  template: ExtraTemplate | undefined;
  count: number;
  besideToken: boolean;
  hidden: boolean;
}

/** `selected` is the name of the token that they could gather round. */
export function readExtrasChoice(
  templates: readonly ExtraTemplate[],
  selected: string | null,
  answers: Answers,
): ExtrasChoice {
  return {
    template: templates.find(({ uuid }) => uuid === answers.template) ?? templates[0],
    count: numberAnswer(answers, "count", USUAL_COUNT),
    besideToken: selected !== null && textAnswer(answers, "where", "token") === "token",
    hidden: answers.hidden === true,
  };
}

export function extrasView(
  t: Translate,
  templates: readonly ExtraTemplate[],
  selected: string | null,
  answers: Answers,
): PromptView {
  const { template, count, besideToken, hidden } = readExtrasChoice(templates, selected, answers);
  const names = new Map(templates.map(({ uuid, name }) => [uuid, name]));
  const places = selected === null ? ["view"] : ["token", "view"];
  const fields: Field[] = [
    {
      type: "select",
      name: "template",
      label: t("extras.template"),
      options: options([...names.keys()], template?.uuid ?? "", (uuid) => names.get(uuid) ?? ""),
    },
    { type: "number", name: "count", label: t("extras.count"), value: count, limits: COUNT },
    {
      type: "select",
      name: "where",
      label: t("extras.where"),
      options: options(places, besideToken ? "token" : "view", (place) =>
        t(`extras.${place}`, { name: selected ?? "" }),
      ),
    },
    { type: "checkbox", name: "hidden", label: t("extras.hidden"), value: hidden },
  ];
  return {
    fields,
    notes: selected === null ? [t("extras.spotHint")] : [],
    summary: t("extras.summary", { count, name: template?.name ?? "" }),
  };
}
