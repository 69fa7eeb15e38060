import { whole } from "../fields";
import { definePower } from "./define";

/** Any other power that is switched on. It pays its END, and what it does is left to the GM. */
export const other = definePower({
  key: "other",
  heroDesigner: [],
  icon: "power",
  fields: { points: whole(1, 9999, 10) },
  baseCost: ({ points }) => points,
  costsEnd: () => true,
});
