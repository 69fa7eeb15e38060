import { METRES_PER_HEX } from "../../core/distance";
import { levels } from "../fields";
import { add, definePower } from "./define";

/** A longer reach. Its levels are hexes in edition 5, and metres in edition 6. */
export const stretching = definePower({
  key: "stretching",
  heroDesigner: ["STRETCHING"],
  icon: "stretching",
  fields: { levels: levels(1, 999, 4) },
  baseCost: ({ levels }, edition) => levels * (edition === 5 ? 5 : 1),
  costsEnd: () => true,
  showsOnToken: true,
  whileOn: ({ levels }, edition) => [add("reach", levels * (edition === 5 ? METRES_PER_HEX : 1))],
});
