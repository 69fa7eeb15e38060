import { whole } from "../fields";
import { editionUnitsToMetres, numberIn, typedTexts } from "../hero-designer";
import { defineModifier } from "./define";

/** It reaches the metres that are given, or else half as far as usual. */
export const limitedRange = defineModifier({
  key: "limitedRange",
  heroDesigner: ["LIMITEDRANGE"],
  goesOn: ["attack"],
  fields: { metres: whole(0, 99999) },
  value: () => -0.25,
  attack: ({ metres }, { power: { maxRange } }) => {
    if (metres > 0) return { maxRange: metres };
    return maxRange === undefined ? {} : { maxRange: maxRange / 2 };
  },
  fromHeroDesigner: (bought) => {
    const typed = [...typedTexts(bought), bought.text("ALIAS")].join(" ");
    const distance = numberIn(typed) ?? 0;
    if (/\d ?m(et|\b)/i.test(typed)) return { metres: distance };
    return { metres: editionUnitsToMetres(distance, /\d ?("|”|inch|hex)/i.test(typed) ? 5 : bought.edition) };
  },
});
