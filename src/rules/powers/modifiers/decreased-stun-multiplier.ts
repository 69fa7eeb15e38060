import { whole } from "../fields";
import { defineModifier } from "./define";

/** Each level takes 1 from a killing attack's STUN multiplier. */
export const decreasedStunMultiplier = defineModifier({
  key: "decreasedStunMultiplier",
  heroDesigner: ["DECREASEDSTUNMULTIPLIER"],
  goesOn: ["attack"],
  fields: { levels: whole(1, 20) },
  value: ({ levels }) => -0.25 * levels,
  attack: ({ levels }, { power }) => ({ stunMultiplierBonus: (power.stunMultiplierBonus ?? 0) - levels }),
});
