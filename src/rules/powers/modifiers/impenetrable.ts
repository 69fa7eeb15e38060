import { whole } from "../fields";
import { defineModifier, stopsNothing } from "./define";

/** It counts against Penetrating with no more levels. */
export const impenetrable = defineModifier({
  key: "impenetrable",
  heroDesigner: ["IMPENETRABLE"],
  goesOn: ["defense", "power"],
  unless: stopsNothing,
  fields: { levels: whole(1, 20) },
  value: ({ levels }) => 0.25 * levels,
  usage: ({ levels }) => ({ impenetrable: levels }),
});
