import { defineModifier } from "./define";

/** An area that rolls against each figure in it whom its user chooses. */
export const selective = defineModifier({
  key: "selective",
  heroDesigner: ["SELECTIVETARGET"],
  goesOn: ["attack"],
  fields: {},
  value: () => 0.25,
  attack: (_values, { power }) => (power.area ? { rollsForEach: "chosen" } : {}),
});
