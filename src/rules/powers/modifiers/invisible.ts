import { whole } from "../fields";
import { quartersOf } from "../hero-designer";
import { defineModifier } from "./define";

/** Nobody sees where it comes from. */
export const invisible = defineModifier({
  key: "invisible",
  heroDesigner: ["INVISIBLE"],
  goesOn: ["attack"],
  fields: { levels: whole(1, 4, 2) },
  value: ({ levels }) => 0.25 * levels,
  attack: () => ({ invisible: true }),
  fromHeroDesigner: quartersOf,
});
