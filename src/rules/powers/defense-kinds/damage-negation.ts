import { addUp } from "../../core/total";
import { defineDefenseKind } from "./define";

/** Takes DCs off an attack before it is counted. */
export const damageNegation = defineDefenseKind({
  key: "damageNegation",
  heroDesigner: ["DAMAGENEGATION"],
  icon: "negation",
  fields: ["negation"],
  baseCost: ({ negation }) => 5 * addUp(Object.values(negation)),
  fromHeroDesigner: (bought) => {
    const dcs = (adder: string): number => bought.take(adder)?.levels ?? 0;
    return { negation: { pd: dcs("PHYSICAL"), ed: dcs("ENERGY"), mental: dcs("MENTAL") } };
  },
});
