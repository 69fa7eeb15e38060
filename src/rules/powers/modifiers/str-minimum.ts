import { whole } from "../fields";
import { defineModifier } from "./define";

/** So much STR goes into wielding it, and only the rest adds. */
export const strMinimum = defineModifier({
  key: "strMinimum",
  heroDesigner: ["STRMINIMUM"],
  goesOn: ["attack"],
  fields: { str: whole(1, 999, 10) },
  value: ({ str }) => -0.25 * Math.min(4, Math.ceil(Math.max(0, str - 3) / 5)),
  usage: ({ str }) => ({ strMinimum: str }),
  fromHeroDesigner: (bought) => {
    // The label holds the number that was typed, or else still the price band, whose top is taken.
    const numbers = (bought.text("OPTION_ALIAS") || bought.option()).match(/\d{1,3}/g) ?? [];
    const str = Number(numbers.at(-1) ?? 1);
    if (numbers.length !== 1) bought.guess("strMinimum", { needed: str });
    return { str };
  },
});
