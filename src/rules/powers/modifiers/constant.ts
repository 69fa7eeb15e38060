import { always, defineModifier } from "./define";

/** Once it hits it is kept up, and costs its END each Phase. */
export const constant = defineModifier({
  key: "constant",
  heroDesigner: ["CONTINUOUS", "CONSTANT"],
  goesOn: ["attack"],
  fields: {},
  value: (_values, { edition }) => (edition === 5 ? 1 : 0.5),
  affectsDamage: always,
  attack: () => ({ constant: true }),
});
