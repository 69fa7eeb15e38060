import { whole } from "../fields";
import { countOf, numberIn } from "../hero-designer";
import { defineModifier, POWER_CLASSES } from "./define";

/** It costs several times the usual END. */
export const increasedEnd = defineModifier({
  key: "increasedEnd",
  heroDesigner: ["INCREASEDEND"],
  goesOn: POWER_CLASSES,
  fields: { times: whole(2, 10) },
  value: ({ times }) => -0.5 * (times <= 6 ? times - 1 : 3 + Math.floor(times / 2)),
  usage: ({ times }) => ({ increasedEnd: times }),
  fromHeroDesigner: (bought) => ({ times: numberIn(bought.option()) ?? countOf(bought) }),
});
