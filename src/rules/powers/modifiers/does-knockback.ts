import { always, defineModifier } from "./define";

/** It knocks back by the BODY that its dice would count as normal damage. */
export const doesKnockback = defineModifier({
  key: "doesKnockback",
  heroDesigner: ["DOESKB"],
  goesOn: ["attack"],
  fields: {},
  value: () => 0.25,
  affectsDamage: always,
  attack: () => ({ doesKnockback: true }),
});
