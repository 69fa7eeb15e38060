import { defineModifier } from "./define";

/** It stops the BODY of killing attacks. */
export const resistant = defineModifier({
  key: "resistant",
  heroDesigner: ["RESISTANT"],
  goesOn: ["defense"],
  fields: {},
  value: () => 0.5,
  usage: () => ({ resistant: true }),
});
