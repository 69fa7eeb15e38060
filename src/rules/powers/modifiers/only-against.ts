import { text, whole } from "../fields";
import { defineModifier } from "./define";

/** It counts only against attacks whose special effects share a word with its own text. */
export const onlyAgainst = defineModifier({
  key: "onlyAgainst",
  heroDesigner: ["ONLYAGAINSTLIMITEDTYPE"],
  goesOn: ["defense"],
  fields: { sfx: text(), levels: whole(1, 4, 2) },
  value: ({ levels }) => -0.25 * levels,
  usage: ({ sfx }) => ({ onlyAgainst: sfx }),
});
