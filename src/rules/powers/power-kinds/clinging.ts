import { levels } from "../fields";
import { definePower } from "./define";

/** A hold on walls and floors. Its levels are the STR that it adds to that hold. */
export const clinging = definePower({
  key: "clinging",
  heroDesigner: ["CLINGING"],
  icon: "clinging",
  fields: { levels: levels(0, 999) },
  baseCost: ({ levels }) => 10 + Math.ceil(levels / 3),
  whileOn: () => [{ kind: "clinging" }],
});
