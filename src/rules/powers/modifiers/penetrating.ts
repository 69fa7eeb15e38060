import { whole } from "../fields";
import { always, defineModifier } from "./define";

/** It does at least the BODY that its dice would count as normal damage. */
export const penetrating = defineModifier({
  key: "penetrating",
  heroDesigner: ["PENETRATING"],
  goesOn: ["attack"],
  fields: { levels: whole(1, 20) },
  value: ({ levels }) => 0.5 * levels,
  affectsDamage: always,
  attack: ({ levels }) => ({ penetrating: true, ...(levels > 1 && { penetratingLevels: levels }) }),
});
