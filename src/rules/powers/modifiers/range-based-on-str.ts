import { runningThrow } from "../range";
import { defineModifier } from "./define";

/** It goes as far as its owner can throw. */
export const rangeBasedOnStr = defineModifier({
  key: "rangeBasedOnStr",
  heroDesigner: ["RANGEBASEDONSTR"],
  goesOn: ["attack"],
  fields: {},
  value: () => -0.25,
  attack: (_values, { ownerStr }) => ({ ranged: true, maxRange: runningThrow(ownerStr) }),
});
