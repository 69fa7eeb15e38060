import { ITEM, whole } from "../fields";
import { defineModifier, POWER_CLASSES } from "./define";

/** It works only together with another power. */
export const linked = defineModifier({
  key: "linked",
  heroDesigner: ["LINKED"],
  goesOn: POWER_CLASSES,
  fields: { power: ITEM, levels: whole(1, 2, 2) },
  value: ({ levels }) => -0.25 * levels,
  usage: ({ power }) => ({ linkedTo: power }),
  fromHeroDesigner: (bought) => ({ power: bought.item("LINKED_ID"), levels: bought.baseCost === -0.25 ? 1 : 2 }),
});
