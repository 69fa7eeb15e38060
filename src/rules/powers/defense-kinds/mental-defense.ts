import { pointsOf } from "../defenses";
import { defineDefenseKind } from "./define";

/** Comes off mental powers. In edition 5 whoever has any adds EGO/5. */
export const mentalDefense = defineDefenseKind({
  key: "mentalDefense",
  heroDesigner: ["MENTALDEFENSE"],
  icon: "mental-shield",
  fields: ["mental"],
  baseCost: pointsOf,
  addsEgo: true,
  fromHeroDesigner: ({ levels }) => ({ mental: levels }),
});
