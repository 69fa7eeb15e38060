import { text, whole } from "../fields";
import { quartersOf, typedTexts } from "../hero-designer";
import { defineModifier, stopsNothing } from "./define";

const ONLY_AGAINST = /\bonly (?:\w+ )?(?:against|versus|vs\.?):? (.+)/i;
/** Hero Designer's own labels, which name no special effect. */
const HOW_COMMON = /^(very )?(common|uncommon|rare)( attack)?$/i;

/** It counts only against attacks whose special effects share a word with its own text. */
export const onlyAgainst = defineModifier({
  key: "onlyAgainst",
  heroDesigner: ["ONLYAGAINSTLIMITEDTYPE", "LIMITEDPOWER", "CONDITIONALPOWER", "MODIFIER"],
  goesOn: ["defense", "power"],
  unless: (power) => stopsNothing(power) || power.kind === "forceWall" || power.kind === "deflection",
  fields: { sfx: text(), levels: whole(1, 4, 2) },
  value: ({ levels }) => -0.25 * levels,
  usage: ({ sfx }) => ({ onlyAgainst: sfx }),
  fromHeroDesigner: (bought) => {
    const texts = [...typedTexts(bought), bought.text("ALIAS")];
    const limit = texts.map((typed) => ONLY_AGAINST.exec(typed)?.[1]).find(Boolean);
    if (limit === undefined && bought.xmlid !== "ONLYAGAINSTLIMITEDTYPE") return null;
    const sfx = limit ?? typedTexts(bought).find((typed) => !HOW_COMMON.test(typed)) ?? "";
    return { ...quartersOf(bought), sfx: sfx.replace(/ (attacks?|damage)\b|\)$/gi, "") };
  },
});
