import { pointsOf } from "../defenses";
import { senseOf } from "../hero-designer";
import { defineDefenseKind } from "./define";

/** Comes off the segments of a Flash. */
export const flashDefense = defineDefenseKind({
  key: "flashDefense",
  heroDesigner: ["FLASHDEFENSE"],
  icon: "goggles",
  fields: ["flash"],
  baseCost: pointsOf,
  fromHeroDesigner: (bought) => {
    if (senseOf(bought.option()) !== "sight") bought.guess("allSenses");
    return { flash: bought.levels };
  },
});
