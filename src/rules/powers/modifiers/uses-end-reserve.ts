import { defineModifier, POWER_CLASSES } from "./define";

/** Its END comes from an Endurance Reserve, and not from its owner. */
export const usesEndReserve = defineModifier({
  key: "usesEndReserve",
  heroDesigner: ["USE_END_RESERVE"],
  goesOn: POWER_CLASSES,
  fields: {},
  value: () => 0,
  usage: () => ({ usesEndReserve: true }),
});
