import type { Field } from "./fields";

export type Answers = Record<string, string | number | boolean | null>;

/** A small form that is drawn again from its answers as they change. */
export interface PromptView {
  fields: Field[];
  notes: string[];
  /** What will happen. */
  summary: string;
}

export function textAnswer(answers: Answers, name: string, initial = ""): string {
  return String(answers[name] ?? initial);
}

export function numberAnswer(answers: Answers, name: string, initial = 0): number {
  const answer = answers[name];
  return typeof answer === "number" ? answer : initial;
}
