import { METRES_PER_HEX } from "../../core/distance";
import { roundHalfUp } from "../../core/rounding";
import { POINTS_PER_DC } from "../../dice/points";
import { choice, distance, FLAG, whole } from "../fields";
import { fullLevel } from "../level";
import type { Power } from "../power";
import { always, defineModifier } from "./define";

const SHAPES = ["radius", "hex", "cone", "line", "explosion"] as const;
type Shape = (typeof SHAPES)[number];

/** The metres that +¼ buys in edition 6. Each doubling is +¼ more. */
const SMALLEST: Record<Shape, number> = { radius: 4, hex: 1, cone: 8, line: 16, explosion: 4 };

/** In edition 5 an explosion loses a DC in so many hexes, or more slowly. */
const HEXES_PER_DC: Record<Shape, number> = { radius: 1, hex: 1, cone: 2, line: 3, explosion: 1 };

function fades({ shape, explodes }: { shape: Shape; explodes: boolean }): boolean {
  return shape === "explosion" || explodes;
}

/** In edition 5 an area's size follows from the power's points. */
function fifthEditionMetres(shape: Shape, points: number): number {
  const per = (step: number): number => Math.max(1, roundHalfUp(points / step));
  const inches = { radius: per(10), hex: 0.5, cone: per(5) + 1, line: 2 * per(5), explosion: 1 };
  return METRES_PER_HEX * inches[shape];
}

/** An explosion's follows from its DCs: it ends where the last is lost. */
function explosionMetres(power: Power, hexesPerDc: number): number {
  const dcs = Math.floor(fullLevel(power, 5).points / POINTS_PER_DC);
  return METRES_PER_HEX * hexesPerDc * Math.max(1, dcs);
}

/** It is aimed at a hex, and strikes everyone in its area. With 0 metres it has its usual size. */
export const areaOfEffect = defineModifier({
  key: "areaOfEffect",
  heroDesigner: ["AOE", "EXPLOSION"],
  goesOn: ["attack"],
  fields: {
    shape: choice(SHAPES, "radius"),
    metres: distance(whole(0, 999)),
    hexesPerDc: whole(1, 99),
    explodes: FLAG,
  },
  value: (values, { edition }) => {
    const { shape, metres, hexesPerDc } = values;
    if (edition === 5 && fades(values)) return 0.5 + 0.25 * Math.max(0, hexesPerDc - HEXES_PER_DC[shape]);
    if (edition === 5) return shape === "hex" ? 0.5 : 1;
    const doublings = Math.ceil(Math.log2(Math.max(1, metres / SMALLEST[shape])));
    return Math.max(0.25, 0.25 * (1 + doublings) - (fades(values) ? 0.5 : 0));
  },
  affectsDamage: always,
  attack: (values, { edition, power, points }) => {
    const { shape, metres, hexesPerDc, explodes } = values;
    const fifth = fades(values)
      ? explosionMetres(power, Math.max(hexesPerDc, HEXES_PER_DC[shape]))
      : fifthEditionMetres(shape, points);
    return {
      area: true,
      shape: shape === "hex" ? "radius" : shape,
      size: metres || (edition === 5 ? fifth : SMALLEST[shape]),
      ...(explodes && { explodes }),
    };
  },
  fromHeroDesigner: (bought) => {
    if (bought.take("DAMAGESHIELD")) return null;
    const option = bought.option();
    const shape = SHAPES.find((each) => each.toUpperCase() === option);
    const explodes = bought.xmlid === "EXPLOSION" || bought.take("EXPLOSION") !== undefined;
    const round = shape !== "cone" && shape !== "line";
    if (!explodes && !shape && option !== "") bought.guess("area");
    const across = option === "ANY" ? Math.sqrt(Math.max(1, bought.levels)) : bought.levels;
    const sized = bought.edition === 6 && bought.xmlid === "AOE";
    return {
      shape: explodes && round ? "explosion" : shape,
      metres: sized ? across : 0,
      hexesPerDc: bought.xmlid === "EXPLOSION" ? Math.max(bought.levels, HEXES_PER_DC[shape ?? "radius"]) : 1,
      explodes: explodes && !round,
    };
  },
});
