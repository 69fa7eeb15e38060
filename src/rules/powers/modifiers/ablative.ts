import { choice } from "../fields";
import { defineModifier } from "./define";

/** Each hit that exceeds it makes it less sure, until it is repaired. */
export const ablative = defineModifier({
  key: "ablative",
  heroDesigner: ["ABLATIVE"],
  goesOn: ["defense"],
  // Both are counted under the item's id.
  unless: ({ has }) => has("charges"),
  fields: { wornBy: choice(["body", "bodyOrStun"], "bodyOrStun") },
  value: ({ wornBy }) => (wornBy === "body" ? -0.5 : -1),
  usage: ({ wornBy }) => ({ ablative: wornBy }),
});
