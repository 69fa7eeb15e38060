import { defineModifier } from "./define";

/** It does no BODY, and so no knockback. */
export const stunOnly = defineModifier({
  key: "stunOnly",
  heroDesigner: ["STUNONLY"],
  goesOn: ["attack"],
  fields: {},
  value: () => 0,
  attack: () => ({ stunOnly: true }),
});
