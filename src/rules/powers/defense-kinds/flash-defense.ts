import { pointsOf } from "../defenses";
import { defineDefenseKind } from "./define";

/** Comes off the segments of a Flash. */
export const flashDefense = defineDefenseKind({
  key: "flashDefense",
  heroDesigner: ["FLASHDEFENSE"],
  icon: "goggles",
  fields: ["flash"],
  baseCost: pointsOf,
});
