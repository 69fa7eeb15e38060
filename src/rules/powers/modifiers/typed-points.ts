import { whole } from "../fields";
import { defineModifier, POWER_CLASSES } from "./define";

/** Active points that an older world typed in. */
export const typedPoints = defineModifier({
  key: "typedPoints",
  heroDesigner: [],
  goesOn: POWER_CLASSES,
  fields: { points: whole(0, 99999) },
  value: () => 0,
  usage: ({ points }) => ({ typedPoints: points }),
  legacy: true,
});
