import { defineModifier, POWER_CLASSES } from "./define";

/** It cannot be started by someone who is Silenced. */
export const incantations = defineModifier({
  key: "incantations",
  heroDesigner: ["INCANTATIONS"],
  goesOn: POWER_CLASSES,
  fields: {},
  value: () => -0.25,
  usage: () => ({ incantations: true }),
});
