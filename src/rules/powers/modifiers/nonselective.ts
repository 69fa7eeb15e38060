import { defineModifier } from "./define";

/** An area that must roll against each figure in it. */
export const nonselective = defineModifier({
  key: "nonselective",
  heroDesigner: ["NONSELECTIVETARGET"],
  goesOn: ["attack"],
  fields: {},
  value: () => -0.25,
  attack: (_values, { power }) => (power.area ? { rollsForEach: "all" } : {}),
});
