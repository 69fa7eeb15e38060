import { whole } from "../fields";
import { countOf, numberIn } from "../hero-designer";
import { defineModifier, POWER_CLASSES } from "./define";

/** From 8 or less. */
const VALUES = [-2, -1.5, -1.25, -1, -0.75, -0.75, -0.5];

/** It works on a 3d6 roll, made for each use, each Phase or each hit. */
export const activationRoll = defineModifier({
  key: "activationRoll",
  heroDesigner: ["ACTIVATIONROLL"],
  goesOn: POWER_CLASSES,
  fields: { needs: whole(1, 18, 11) },
  value: ({ needs }) => VALUES[Math.max(0, needs - 8)] ?? -0.25,
  usage: ({ needs }) => ({ roll: { skill: "", needs, pointsPerPenalty: 0, everyPhase: true } }),
  fromHeroDesigner: (bought) => ({ needs: numberIn(bought.option()) ?? countOf(bought) }),
});
