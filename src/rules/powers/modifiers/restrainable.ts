import { defineModifier, POWER_CLASSES } from "./define";

/** It does not work while its owner is grabbed or Entangled. */
export const restrainable = defineModifier({
  key: "restrainable",
  heroDesigner: ["RESTRAINABLE"],
  goesOn: POWER_CLASSES,
  fields: {},
  value: () => -0.5,
  usage: () => ({ restrainable: true }),
});
