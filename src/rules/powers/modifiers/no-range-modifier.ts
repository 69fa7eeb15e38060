import { defineModifier } from "./define";

/** It takes no penalty for range. */
export const noRangeModifier = defineModifier({
  key: "noRangeModifier",
  heroDesigner: ["NORANGEMODIFIER"],
  goesOn: ["attack"],
  fields: {},
  value: () => 0.5,
  attack: () => ({ rangeFactor: 0 }),
});
