import { addUp } from "../../core/total";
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
});
