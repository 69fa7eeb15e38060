import { defineModifier } from "./define";

/** It works on a desolid figure. */
export const affectsDesolid = defineModifier({
  key: "affectsDesolid",
  heroDesigner: ["AFFECTSDESOLID"],
  goesOn: ["attack"],
  fields: {},
  value: () => 0.5,
  attack: () => ({ affectsDesolid: true }),
});
