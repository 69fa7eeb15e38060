import { choice, FLAG, text } from "../fields";
import { defineModifier, POWER_CLASSES } from "./define";

/** From -4 to +4. */
const QUARTERS = Array.from({ length: 33 }, (_, step) => step / 4 - 4);

/** Any other advantage or limitation. It is priced, and what it does is left to the GM unless it is `priceOnly`. */
export const custom = defineModifier({
  key: "custom",
  heroDesigner: [],
  goesOn: POWER_CLASSES,
  fields: { name: text(), value: choice(QUARTERS, -0.25), affectsDamage: FLAG, priceOnly: FLAG },
  value: ({ value }) => value,
  affectsDamage: ({ affectsDamage }) => affectsDamage,
});
