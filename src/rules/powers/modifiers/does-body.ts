import { always, defineModifier } from "./define";

/** An attack that would do STUN only does BODY and knockback too. */
export const doesBody = defineModifier({
  key: "doesBody",
  heroDesigner: ["DOESBODY"],
  goesOn: ["attack"],
  fields: {},
  value: () => 1,
  affectsDamage: always,
  attack: () => ({ doesBody: true }),
});
