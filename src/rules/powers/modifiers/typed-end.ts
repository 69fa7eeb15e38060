import { whole } from "../fields";
import { defineModifier, SWITCHED } from "./define";

/** END for each Phase that an older world typed in. */
export const typedEnd = defineModifier({
  key: "typedEnd",
  heroDesigner: [],
  goesOn: SWITCHED,
  fields: { end: whole(0, 999) },
  value: () => 0,
  usage: ({ end }) => ({ typedEnd: end }),
  legacy: true,
});
