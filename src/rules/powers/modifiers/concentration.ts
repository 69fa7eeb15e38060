import { choice } from "../fields";
import { defineModifier, POWER_CLASSES } from "./define";

/** Its user is at half DCV, or none, until their next Phase or until it goes off. */
export const concentration = defineModifier({
  key: "concentration",
  heroDesigner: ["CONCENTRATION"],
  goesOn: POWER_CLASSES,
  fields: { dcv: choice(["half", "zero"], "half") },
  value: ({ dcv }) => (dcv === "half" ? -0.25 : -0.5),
  usage: ({ dcv }) => ({ concentration: dcv }),
});
