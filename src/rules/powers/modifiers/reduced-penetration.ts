import { defineModifier } from "./define";

/** Its BODY comes in two halves, and each meets the defense. */
export const reducedPenetration = defineModifier({
  key: "reducedPenetration",
  heroDesigner: ["REDUCEDPENETRATION"],
  goesOn: ["attack"],
  fields: {},
  value: () => -0.25,
  attack: () => ({ reducedPenetration: true }),
});
