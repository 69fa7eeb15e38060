import { editionUnitsToMetres } from "../hero-designer";
import { defineDefenseKind } from "./define";

/** Comes off the distance of knockback. */
export const knockbackResistance = defineDefenseKind({
  key: "knockbackResistance",
  heroDesigner: ["KBRESISTANCE"],
  icon: "steady",
  fields: ["knockback"],
  baseCost: ({ knockback }) => knockback,
  fromHeroDesigner: ({ levels, edition }) => ({ knockback: editionUnitsToMetres(levels, edition) }),
});
