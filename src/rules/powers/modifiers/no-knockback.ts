import { defineModifier } from "./define";

/** It knocks nobody back. */
export const noKnockback = defineModifier({
  key: "noKnockback",
  heroDesigner: ["NOKB"],
  goesOn: ["attack"],
  fields: {},
  value: () => -0.25,
  attack: () => ({ noKnockback: true }),
});
