import { whole } from "../fields";
import { always, defineModifier } from "./define";

/** Each level adds 1 to a killing attack's STUN multiplier. */
export const increasedStunMultiplier = defineModifier({
  key: "increasedStunMultiplier",
  heroDesigner: ["INCREASEDSTUNMULTIPLIER"],
  goesOn: ["attack"],
  fields: { levels: whole(1, 20) },
  value: ({ levels }) => 0.25 * levels,
  affectsDamage: always,
  attack: ({ levels }, { power }) => ({ stunMultiplierBonus: (power.stunMultiplierBonus ?? 0) + levels }),
});
