import { pointsOf } from "../defenses";
import { defineDefenseKind } from "./define";

/** Comes off Drains and the like. */
export const powerDefense = defineDefenseKind({
  key: "powerDefense",
  heroDesigner: ["POWERDEFENSE"],
  icon: "ward",
  fields: ["power"],
  baseCost: pointsOf,
  fromHeroDesigner: ({ levels }) => ({ power: levels }),
});
