import type { DiceWorking } from "../rules/attack/working";
import type { Total } from "../rules/core/total";
import { type Translate, workingText } from "./text";

/** How an attack's dice and its END come about, in a line each. */
export function costWorking(t: Translate, { steps, dice }: DiceWorking, end: Total): string[] {
  const texts = steps.map(({ code, values }) => t(`working.${code}`, values));
  const diceLine = texts.length > 1 ? `${texts.join(", ")} = ${dice}` : texts.join("");
  return [diceLine, t("working.end", { working: workingText(t, end) })];
}
