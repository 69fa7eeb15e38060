import { defineModifier } from "./define";

/** The discount on dice that only add to a punch. */
export const handAttack = defineModifier({
  key: "handAttack",
  heroDesigner: ["HANDTOHANDATTACK"],
  goesOn: ["attack"],
  fields: {},
  value: (_values, { edition }) => (edition === 5 ? -0.5 : -0.25),
  priceOnly: true,
});
