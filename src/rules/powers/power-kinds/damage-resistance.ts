import { pointsOf } from "../defenses";
import { levels } from "../fields";
import { pointsByType } from "../hero-designer";
import { definePower } from "./define";

/** Makes defense that is already there resistant, and adds none. */
export const damageResistance = definePower({
  key: "damageResistance",
  heroDesigner: ["DAMAGERESISTANCE"],
  icon: "costume",
  fields: {
    pd: levels(0, 999, 5),
    ed: levels(0, 999, 5),
    mental: levels(0, 999),
    power: levels(0, 999),
    flash: levels(0, 999),
  },
  baseCost: (points) => Math.ceil(pointsOf(points) / 2),
  persistent: true,
  defensive: true,
  whileOn: (points) => [{ kind: "resistance", points }],
  fromHeroDesigner: pointsByType,
});
