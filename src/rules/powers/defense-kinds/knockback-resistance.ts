import { editionUnitsToMetres } from "../hero-designer";
import { defineDefenseKind } from "./define";

/** Comes off the distance of knockback. */
export const knockbackResistance = defineDefenseKind({
  key: "knockbackResistance",
  heroDesigner: ["KBRESISTANCE"],
  icon: "immovable",
  fields: ["knockback"],
  baseCost: ({ knockback }) => knockback,
  fromHeroDesigner: ({ levels, edition }) => ({ knockback: editionUnitsToMetres(levels, edition) }),
});
