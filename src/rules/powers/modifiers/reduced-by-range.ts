import { defineModifier } from "./define";

/** It loses a DC for each point of range penalty. */
export const reducedByRange = defineModifier({
  key: "reducedByRange",
  heroDesigner: ["REDUCEDBYRANGE"],
  goesOn: ["attack"],
  fields: {},
  value: () => -0.25,
  attack: () => ({ reducedByRange: true }),
});
