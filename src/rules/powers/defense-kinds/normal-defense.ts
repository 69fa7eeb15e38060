import { pointsOf } from "../defenses";
import { defineDefenseKind } from "./define";

/** More PD or ED, which is not resistant. */
export const normalDefense = defineDefenseKind({
  key: "normalDefense",
  heroDesigner: ["PD", "ED"],
  icon: "defense",
  fields: ["pd", "ed", "covers"],
  baseCost: pointsOf,
  fromHeroDesigner: ({ xmlid, levels }) => (xmlid === "PD" ? { pd: levels } : { ed: levels }),
});
