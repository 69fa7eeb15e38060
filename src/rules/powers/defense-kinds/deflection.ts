import { defineDefenseKind } from "./define";

/** Blocks a ranged attack, or sends it back. */
export const deflection = defineDefenseKind({
  key: "deflection",
  heroDesigner: ["MISSILEDEFLECTION", "REFLECTION"],
  icon: "deflection",
  fields: ["deflection"],
  baseCost: ({ deflection, deflectionOcv }) => (deflection === "reflect" ? 40 : 20) + 2 * Math.max(0, deflectionOcv),
  fromHeroDesigner: (bought) =>
    bought.xmlid === "REFLECTION"
      ? { deflection: "reflect" }
      : { deflection: bought.take("REFLECTION") ? "reflect" : "deflect", deflectionOcv: bought.levels },
});
