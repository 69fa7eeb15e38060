import { whole } from "../fields";
import { defineModifier, stopsNothing } from "./define";

/** Armor Piercing with no more levels cannot halve it. In edition 5 it resists Penetrating too. */
export const hardened = defineModifier({
  key: "hardened",
  heroDesigner: ["HARDENED"],
  goesOn: ["defense", "power"],
  unless: stopsNothing,
  fields: { levels: whole(1, 20) },
  value: ({ levels }) => 0.25 * levels,
  usage: ({ levels }) => ({ hardened: levels }),
});
