import { defineModifier, POWER_CLASSES } from "./define";

/** It stays on when its owner is Stunned or Knocked Out. */
export const persistent = defineModifier({
  key: "persistent",
  heroDesigner: ["PERSISTENT"],
  goesOn: POWER_CLASSES,
  fields: {},
  value: (_values, { edition }) => (edition === 5 ? 0.5 : 0.25),
  usage: () => ({ persistent: true }),
});
