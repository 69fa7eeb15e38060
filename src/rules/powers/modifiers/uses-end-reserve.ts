import { defineModifier, POWER_CLASSES } from "./define";

/** Its END comes from an Endurance Reserve, and not from its owner. */
export const usesEndReserve = defineModifier({
  key: "usesEndReserve",
  heroDesigner: ["USE_END_RESERVE"],
  goesOn: POWER_CLASSES,
  // What STR and Running cost as they are used is always paid by their owner.
  unless: ({ powerClass, has }) => powerClass === "characteristic" && !has("costsEnd"),
  fields: {},
  value: () => 0,
  usage: () => ({ usesEndReserve: true }),
});
