import { defineModifier } from "./define";

/** It cannot be spread. */
export const beam = defineModifier({
  key: "beam",
  heroDesigner: ["BEAM"],
  goesOn: ["attack"],
  fields: {},
  value: () => -0.25,
  attack: () => ({ beam: true }),
});
