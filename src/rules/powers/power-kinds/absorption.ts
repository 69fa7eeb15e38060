import { choice, levels, text, whole } from "../fields";
import { affectsOf } from "../hero-designer";
import { definePower } from "./define";

const MOST_DOUBLINGS = 16;

/** The BODY of hits becomes an Aid. Its levels are dice in edition 5, and BODY in edition 6. It is no defense. */
export const absorption = definePower({
  key: "absorption",
  heroDesigner: ["ABSORPTION"],
  icon: "absorption",
  fields: {
    levels: levels(1, 99, 2),
    against: choice(["pd", "ed"], "ed"),
    affects: text("str"),
    increasedMax: whole(0, 999),
  },
  baseCost: ({ levels, increasedMax }, edition) => (edition === 5 ? 5 * levels + Math.ceil(increasedMax / 2) : levels),
  showsOnToken: true,
  whileOn: ({ levels, against, affects, increasedMax }, edition) => [
    {
      kind: "absorption",
      against,
      affects,
      dice: edition === 5 ? levels : 0,
      perSegment: edition === 5 ? 0 : levels,
      most: edition === 5 ? 6 * levels + increasedMax : 2 * levels * 2 ** Math.min(increasedMax, MOST_DOUBLINGS),
    },
  ],
  fromHeroDesigner: (bought) => ({
    against: bought.option() === "PHYSICAL" ? "pd" : "ed",
    affects: affectsOf(bought),
    increasedMax: bought.take("INCREASEDMAX")?.levels,
  }),
});
