import { FLAG, levels } from "../fields";
import { add, multiply, definePower } from "./define";

/** Heavier, stronger and tougher by the level, at the same size. */
export const densityIncrease = definePower({
  key: "densityIncrease",
  heroDesigner: ["DENSITYINCREASE"],
  icon: "density",
  fields: { levels: levels(1, 30, 3), noStr: FLAG, noPd: FLAG, noEd: FLAG },
  baseCost: ({ levels }, edition) => levels * (edition === 5 ? 5 : 4),
  costsEnd: () => true,
  showsOnToken: true,
  whileOn: ({ levels, noStr, noPd, noEd }) => [
    add("str", noStr ? 0 : 5 * levels),
    add("pd", noPd ? 0 : levels),
    add("ed", noEd ? 0 : levels),
    add("knockbackResistance", 2 * levels),
    multiply("mass", 2 ** levels),
  ],
  fromHeroDesigner: (bought) => {
    const limited = bought.take("NODEFINCREASE");
    const without = limited ? limited.option() || "PDED" : "";
    return {
      noStr: bought.take("NOSTRINCREASE") !== undefined,
      noPd: without.includes("PD"),
      noEd: without.includes("ED"),
    };
  },
});
