import { defineModifier, POWER_CLASSES } from "./define";

/** It cannot be switched off. */
export const alwaysOn = defineModifier({
  key: "alwaysOn",
  heroDesigner: ["ALWAYSON"],
  goesOn: POWER_CLASSES,
  unless: ({ powerClass, has }) => powerClass === "attack" && !has("damageShield"),
  fields: {},
  value: () => -0.5,
  usage: () => ({ alwaysOn: true }),
});
