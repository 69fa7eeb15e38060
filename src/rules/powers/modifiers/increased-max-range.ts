import { whole } from "../fields";
import { defineModifier } from "./define";

/** Each level multiplies its greatest range. */
export const increasedMaxRange = defineModifier({
  key: "increasedMaxRange",
  heroDesigner: ["INCREASEDMAXRANGE"],
  goesOn: ["attack"],
  fields: { levels: whole(1, 20) },
  value: ({ levels }) => 0.25 * levels,
  attack: ({ levels }, { edition, power: { maxRange } }) =>
    maxRange === undefined ? {} : { maxRange: maxRange * (edition === 5 ? 5 : 2) ** levels },
});
