import { addUp } from "../../core/total";
import { numberIn } from "../hero-designer";
import { defineDefenseKind } from "./define";

/** At the price of the resistant kind, which is how it is played. */
function priceOf(percent: number): number {
  if (percent === 0) return 0;
  return percent <= 25 ? 15 : percent <= 50 ? 30 : 60;
}

/** Takes a share off whatever gets through. */
export const damageReduction = defineDefenseKind({
  key: "damageReduction",
  heroDesigner: ["DAMAGEREDUCTION"],
  icon: "reduction",
  fields: ["reduction"],
  baseCost: ({ reduction }) => addUp(Object.values(reduction).map(priceOf)),
  fromHeroDesigner: (bought) => {
    const typed = `${bought.option()} ${bought.text("INPUT")}`;
    const type = /mental/i.test(typed) ? "mental" : /energy|\bED\b/i.test(typed) ? "ed" : "pd";
    if (type === "pd" && !/physical|\bPD\b/i.test(typed)) bought.guess("defense", { defense: "PD" });
    if (type !== "mental" && bought.option().endsWith("NORMAL")) bought.guess("plainReduction");
    return { reduction: { pd: 0, ed: 0, mental: 0, [type]: numberIn(bought.option()) ?? 25 } };
  },
});
