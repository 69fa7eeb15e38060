import { FLAG } from "../fields";
import { defineModifier, POWER_CLASSES } from "./define";

/** A sum of advantages that an older world typed in, which is stored as its value. */
export const typedAdvantages = defineModifier({
  key: "typedAdvantages",
  heroDesigner: [],
  goesOn: POWER_CLASSES,
  fields: { affectsDamage: FLAG },
  value: () => 0,
  affectsDamage: ({ affectsDamage }) => affectsDamage,
  priceOnly: true,
  legacy: true,
});
