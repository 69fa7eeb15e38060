import { choice } from "../fields";
import { defineModifier, POWER_CLASSES } from "./define";

/** It costs half END, or none. That is twice as dear on an Autofire attack. */
export const reducedEnd = defineModifier({
  key: "reducedEnd",
  heroDesigner: ["REDUCEDEND"],
  goesOn: POWER_CLASSES,
  fields: { to: choice(["half", "zero"], "zero") },
  value: ({ to }, { has }) => (to === "half" ? 0.25 : 0.5) * (has("autofire") ? 2 : 1),
  usage: ({ to }) => ({ reducedEnd: to === "half" ? 0.5 : 0 }),
});
