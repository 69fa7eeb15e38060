import { defineModifier, POWER_CLASSES } from "./define";

/** It cannot be started by someone who is grabbed or Entangled. */
export const gestures = defineModifier({
  key: "gestures",
  heroDesigner: ["GESTURES"],
  goesOn: POWER_CLASSES,
  fields: {},
  value: () => -0.25,
  usage: () => ({ gestures: true }),
});
