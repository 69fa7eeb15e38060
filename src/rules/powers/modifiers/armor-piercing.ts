import { whole } from "../fields";
import { always, defineModifier } from "./define";

/** It halves the defenses that have fewer levels of Hardened. */
export const armorPiercing = defineModifier({
  key: "armorPiercing",
  heroDesigner: ["ARMORPIERCING"],
  goesOn: ["attack"],
  fields: { levels: whole(1, 20) },
  value: ({ levels }, { edition }) => levels * (edition === 5 ? 0.5 : 0.25),
  affectsDamage: always,
  attack: ({ levels }) => ({ armorPiercing: true, ...(levels > 1 && { piercingLevels: levels }) }),
});
