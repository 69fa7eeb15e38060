import { whole } from "../fields";
import { defineModifier } from "./define";

/** It reaches the metres that are given, or else half as far as usual. */
export const limitedRange = defineModifier({
  key: "limitedRange",
  heroDesigner: ["LIMITEDRANGE"],
  goesOn: ["attack"],
  fields: { metres: whole(0, 99999) },
  value: () => -0.25,
  attack: ({ metres }, { power: { maxRange } }) => {
    if (metres > 0) return { maxRange: metres };
    return maxRange === undefined ? {} : { maxRange: maxRange / 2 };
  },
});
