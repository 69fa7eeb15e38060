import { whole } from "../fields";
import { quartersOf } from "../hero-designer";
import { defineModifier } from "./define";

/** It goes round walls and Force Walls, and never round what the target wears. */
export const indirect = defineModifier({
  key: "indirect",
  heroDesigner: ["INDIRECT"],
  goesOn: ["attack"],
  fields: { levels: whole(1, 4) },
  value: ({ levels }) => 0.25 * levels,
  attack: () => ({ indirect: true }),
  fromHeroDesigner: quartersOf,
});
