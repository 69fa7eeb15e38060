import { METRES_PER_HEX } from "../../core/distance";
import { roundHalfUp } from "../../core/rounding";
import { costOf, POINTS_PER_DC } from "../../dice/points";
import { KINDS } from "../attack-kinds";
import type { Power } from "../power";
import { choice, whole } from "../fields";
import { always, defineModifier } from "./define";

const SHAPES = ["radius", "hex", "cone", "line", "explosion"] as const;
type Shape = (typeof SHAPES)[number];

/** The metres that +¼ buys in edition 6. Each doubling is +¼ more. */
const SMALLEST: Record<Shape, number> = { radius: 4, hex: 1, cone: 8, line: 16, explosion: 4 };

/** In edition 5 an area's size follows from the power's points, and an explosion's from its DCs. */
function fifthEditionMetres(shape: Shape, { kind, own }: Power, points: number): number {
  const per = (step: number): number => Math.max(1, roundHalfUp(points / step));
  const dcs = Math.floor(costOf(own, KINDS[kind].price) / POINTS_PER_DC);
  const inches = { radius: per(10), hex: 0.5, cone: per(5) + 1, line: 2 * per(5), explosion: Math.max(1, dcs) };
  return METRES_PER_HEX * inches[shape];
}

/** It is aimed at a hex, and strikes everyone in its area. With 0 metres it has its usual size. */
export const areaOfEffect = defineModifier({
  key: "areaOfEffect",
  heroDesigner: ["AOE", "EXPLOSION"],
  goesOn: ["attack"],
  fields: { shape: choice(SHAPES, "radius"), metres: whole(0, 999) },
  value: ({ shape, metres }, { edition }) => {
    if (edition === 5) return shape === "hex" || shape === "explosion" ? 0.5 : 1;
    const doublings = Math.ceil(Math.log2(Math.max(1, metres / SMALLEST[shape])));
    return Math.max(0.25, 0.25 * (1 + doublings) - (shape === "explosion" ? 0.5 : 0));
  },
  affectsDamage: always,
  attack: ({ shape, metres }, { edition, power, points }) => ({
    area: true,
    shape: shape === "hex" ? "radius" : shape,
    size: metres || (edition === 5 ? fifthEditionMetres(shape, power, points) : SMALLEST[shape]),
  }),
  fromHeroDesigner: (bought) => {
    if (bought.take("DAMAGESHIELD")) return null;
    const option = bought.option();
    const shape = SHAPES.find((each) => each.toUpperCase() === option);
    const fades = bought.xmlid === "EXPLOSION" || bought.take("EXPLOSION") !== undefined;
    const round = shape !== "cone" && shape !== "line";
    if (fades ? !round : !shape && option !== "") bought.guess("area");
    const across = option === "ANY" ? Math.sqrt(Math.max(1, bought.levels)) : bought.levels;
    const sized = bought.edition === 6 && bought.xmlid === "AOE";
    return { shape: fades && (round || !sized) ? "explosion" : shape, metres: sized ? across : 0 };
  },
});
