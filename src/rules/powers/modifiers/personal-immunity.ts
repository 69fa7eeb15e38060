import { defineModifier } from "./define";

/** It never affects its owner. */
export const personalImmunity = defineModifier({
  key: "personalImmunity",
  heroDesigner: ["PERSONALIMMUNITY"],
  goesOn: ["attack"],
  fields: {},
  value: () => 0.25,
  attack: () => ({ personalImmunity: true }),
});
