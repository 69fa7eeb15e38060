import { defineModifier, SWITCHED } from "./define";

/** It goes off when its owner is Stunned or Knocked Out. */
export const nonpersistent = defineModifier({
  key: "nonpersistent",
  heroDesigner: ["NONPERSISTENT"],
  goesOn: SWITCHED,
  fields: {},
  value: () => -0.25,
  usage: () => ({ persistent: false }),
});
