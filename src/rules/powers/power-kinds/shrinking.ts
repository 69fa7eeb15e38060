import { levels } from "../fields";
import { add, multiply, definePower } from "./define";

/** Smaller, harder to hit and easier to knock about. */
export const shrinking = definePower({
  key: "shrinking",
  heroDesigner: ["SHRINKING"],
  icon: "shrinking",
  fields: { levels: levels(1, 20, 2) },
  baseCost: ({ levels }, edition) => levels * (edition === 5 ? 10 : 6),
  costsEnd: () => true,
  showsOnToken: true,
  whileOn: ({ levels }) => [
    add("sizeDcv", 2 * levels),
    add("perceived", -2 * levels),
    multiply("mass", 8 ** -levels),
    multiply("height", 2 ** -levels),
    add("extraKnockback", 6 * levels),
  ],
});
