import { defineModifier } from "./define";

/** It takes half the penalty for range. */
export const halfRangeModifier = defineModifier({
  key: "halfRangeModifier",
  heroDesigner: ["HALFRANGEMODIFIER"],
  goesOn: ["attack"],
  fields: {},
  value: () => 0.25,
  attack: (_values, { power }) => ({ rangeFactor: Math.min(0.5, power.rangeFactor ?? 1) }),
});
