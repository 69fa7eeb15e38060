import { TOLERANCE } from "../../core/rounding";
import { BOUGHT_CHARACTERISTICS, characteristicCost } from "../characteristic-costs";
import { choice, distance, FLAG, levels } from "../fields";
import { editionUnitsToMetres } from "../hero-designer";
import { add, definePower } from "./define";

/** More of a characteristic. Its modifiers touch only these points, unless it `includesBase`. */
export const characteristic = definePower({
  key: "characteristic",
  heroDesigner: [
    "STR",
    "DEX",
    "CON",
    "INT",
    "EGO",
    "PRE",
    "BODY",
    "SPD",
    "REC",
    "END",
    "STUN",
    "OCV",
    "DCV",
    "OMCV",
    "DMCV",
    "RUNNING",
  ],
  icon: "strength",
  fields: {
    characteristic: choice(BOUGHT_CHARACTERISTICS, "str"),
    levels: distance(levels(-999, 999, 10), (values) => values.characteristic === "running"),
    includesBase: FLAG,
  },
  baseCost: ({ characteristic, levels }, edition) =>
    Math.ceil(levels * characteristicCost(characteristic, edition) - TOLERANCE),
  persistent: true,
  isCharacteristic: true,
  whileOn: ({ characteristic, levels }) => [add(characteristic, levels)],
  fromHeroDesigner: (bought) => ({
    levels: bought.xmlid === "RUNNING" ? editionUnitsToMetres(bought.levels, bought.edition) : bought.levels,
    includesBase: bought.flag("ADD_MODIFIERS_TO_BASE"),
  }),
});
