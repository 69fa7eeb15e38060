import { defineModifier } from "./define";

/** It works while its owner is desolid. */
export const affectsPhysicalWorld = defineModifier({
  key: "affectsPhysicalWorld",
  heroDesigner: ["AFFECTSPHYSICALWORLD"],
  goesOn: ["attack", "characteristic"],
  fields: {},
  value: () => 2,
  usage: () => ({ affectsPhysicalWorld: true }),
  attack: () => ({ affectsPhysicalWorld: true }),
});
