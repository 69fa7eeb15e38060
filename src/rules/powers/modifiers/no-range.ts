import { defineModifier } from "./define";

/** It works only within reach. */
export const noRange = defineModifier({
  key: "noRange",
  heroDesigner: ["NORANGE"],
  goesOn: ["attack"],
  fields: {},
  value: () => -0.5,
  attack: () => ({ ranged: false }),
});
