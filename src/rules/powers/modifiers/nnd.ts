import { text } from "../fields";
import { typedTexts } from "../hero-designer";
import { always, defineModifier } from "./define";

/** No defense helps against it but the one that it names, which stops it all. */
export const nnd = defineModifier({
  key: "nnd",
  heroDesigner: ["NND", "AVAD", "AVLD"],
  goesOn: ["attack"],
  fields: { defense: text() },
  value: () => 1,
  affectsDamage: always,
  attack: ({ defense }) => ({ nnd: true, ...(defense !== "" && { nndDefense: defense }) }),
  fromHeroDesigner: (bought) => {
    // Brackets and arrows mark Hero Designer's own labels.
    const defense = typedTexts(bought).find((typed) => !/^\[|->/.test(typed)) ?? "";
    if (bought.xmlid === "NND" || bought.take("NND")) return { defense };
    if (/mental|power|flash/i.test(typedTexts(bought).join(" "))) return null;
    bought.guess("oddDefense");
    return { defense };
  },
});
