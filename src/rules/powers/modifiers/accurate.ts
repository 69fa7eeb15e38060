import { defineModifier } from "./define";

/** An area that strikes one figure only, at the DCV of a hex. */
export const accurate = defineModifier({
  key: "accurate",
  heroDesigner: ["ACCURATE"],
  goesOn: ["attack"],
  fields: {},
  value: () => 0.25,
  attack: () => ({ area: false, accurate: true }),
});
