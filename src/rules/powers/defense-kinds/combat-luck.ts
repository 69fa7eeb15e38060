import { pointsOf } from "../defenses";
import { defineDefenseKind } from "./define";

/** A knack for being only grazed. It counts as resistant and Hardened. */
export const combatLuck = defineDefenseKind({
  key: "combatLuck",
  heroDesigner: ["COMBAT_LUCK"],
  icon: "defense",
  fields: ["pd", "ed"],
  baseCost: pointsOf,
  resistant: true,
  hardened: true,
  fromHeroDesigner: ({ levels }) => ({ pd: 3 * Math.max(1, levels), ed: 3 * Math.max(1, levels) }),
});
