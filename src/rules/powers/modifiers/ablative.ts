import { choice } from "../fields";
import { defineModifier } from "./define";

/** Each hit that exceeds it makes it less sure, until it is repaired. */
export const ablative = defineModifier({
  key: "ablative",
  heroDesigner: ["ABLATIVE"],
  goesOn: ["defense"],
  // Wear and charges are both counted under the item's id, and a wall is no armor that hits wear.
  unless: ({ has, kind }) => has("charges") || kind === "forceWall",
  fields: { wornBy: choice(["body", "bodyOrStun"], "bodyOrStun") },
  value: ({ wornBy }) => (wornBy === "body" ? -0.5 : -1),
  usage: ({ wornBy }) => ({ ablative: wornBy }),
});
