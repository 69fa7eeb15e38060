import { pointsOf } from "../defenses";
import { defineDefenseKind } from "./define";

/** Several defenses in one item, as every defense of format 1 is. Each point of defense costs 1. */
export const mixed = defineDefenseKind({
  key: "mixed",
  heroDesigner: [],
  icon: "defense",
  fields: [
    "pd",
    "ed",
    "mental",
    "power",
    "flash",
    "resistant",
    "covers",
    "negation",
    "reduction",
    "knockback",
    "deflection",
    "wall",
  ],
  baseCost: pointsOf,
});
