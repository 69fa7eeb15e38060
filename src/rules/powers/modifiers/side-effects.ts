import { choice, FLAG } from "../fields";
import { defineModifier, POWER_CLASSES } from "./define";

const SEVERITIES = {
  minor: { points: 15, share: 0.25 },
  major: { points: 30, share: 0.5 },
  extreme: { points: 60, share: 1 },
};

/** It hurts its user when its roll fails, or whenever it is used. */
export const sideEffects = defineModifier({
  key: "sideEffects",
  heroDesigner: ["SIDEEFFECTS"],
  goesOn: POWER_CLASSES,
  fields: { severity: choice(["minor", "major", "extreme"], "minor"), alwaysOccurs: FLAG },
  value: ({ severity, alwaysOccurs }) => -SEVERITIES[severity].share * (alwaysOccurs ? 2 : 1),
  usage: ({ severity, alwaysOccurs }) => ({ sideEffects: { ...SEVERITIES[severity], always: alwaysOccurs } }),
  fromHeroDesigner: (bought) => ({ alwaysOccurs: bought.take("ALWAYSOCCURS") !== undefined }),
});
