import { defineModifier } from "./define";

/** In edition 5, these points add nothing to the figured characteristics. */
export const noFigured = defineModifier({
  key: "noFigured",
  heroDesigner: ["NOFIGURED"],
  goesOn: ["characteristic"],
  fields: {},
  value: () => -0.5,
  usage: () => ({ noFigured: true }),
});
