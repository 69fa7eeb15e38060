import { choice, text } from "../fields";
import { defineModifier, POWER_CLASSES } from "./define";

/** It comes from a thing. Powers whose foci have one name are lost together. */
export const focus = defineModifier({
  key: "focus",
  heroDesigner: ["FOCUS"],
  goesOn: POWER_CLASSES,
  fields: { type: choice(["oaf", "oif", "iaf", "iif"], "oaf"), name: text() },
  value: ({ type }) => ({ oaf: -1, oif: -0.5, iaf: -0.5, iif: -0.25 })[type],
  usage: ({ type, name }) => ({ focus: { accessible: type === "oaf" || type === "iaf", name: name.trim() } }),
});
