import { choice, FLAG, text, whole } from "../fields";
import { defineModifier, POWER_CLASSES } from "./define";

/** It needs a roll to use or to switch on: a skill's or a characteristic's, or else the number that is given. */
export const requiresRoll = defineModifier({
  key: "requiresRoll",
  heroDesigner: ["REQUIRESASKILLROLL"],
  goesOn: POWER_CLASSES,
  fields: { skill: text(), needs: whole(1, 18, 11), pointsPerPenalty: choice([10, 5, 20, 0], 10), everyPhase: FLAG },
  value: ({ skill, needs, pointsPerPenalty, everyPhase }) => {
    const bySkill = -0.5 + { 0: 0.25, 5: -0.5, 10: 0, 20: 0.25 }[pointsPerPenalty];
    const byNumber = -0.5 + 0.25 * (needs - 11);
    return Math.min(-0.25, (skill.trim() === "" ? byNumber : bySkill) - (everyPhase ? 0.5 : 0));
  },
  usage: (values) => ({ roll: { ...values, skill: values.skill.trim() } }),
});
