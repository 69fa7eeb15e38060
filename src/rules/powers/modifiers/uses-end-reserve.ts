import { defineModifier } from "./define";

/** Its END comes from an Endurance Reserve, and not from its owner. */
export const usesEndReserve = defineModifier({
  key: "usesEndReserve",
  heroDesigner: ["USE_END_RESERVE"],
  goesOn: ["attack", "defense", "movement", "power"],
  fields: {},
  value: () => 0,
  usage: () => ({ usesEndReserve: true }),
});
