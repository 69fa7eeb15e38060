import { defineModifier } from "./define";

/** Its dice are not rolled: each is a 3. */
export const standardEffect = defineModifier({
  key: "standardEffect",
  heroDesigner: ["USESTANDARDEFFECT"],
  goesOn: ["attack"],
  fields: {},
  value: () => 0,
  attack: () => ({ standardEffect: true }),
});
