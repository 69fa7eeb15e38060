import { METRES_PER_HEX } from "../../core/distance";
import type { Grant } from "../grants";
import { levels } from "../fields";
import { add, multiply, definePower } from "./define";

const SIZES = ["LARGE", "ENORMOUS", "HUGE", "GIGANTIC", "GARGANTUAN", "COLOSSAL"];
const SIZE_COSTS = [25, 50, 90, 120, 150, 215];

function byLevels(count: number): Grant[] {
  const doublings = Math.floor(count / 3);
  return [
    add("str", 5 * count),
    add("body", count),
    add("stun", count),
    add("knockbackResistance", 2 * count),
    multiply("mass", 2 ** count),
    add("sizeDcv", -2 * doublings),
    add("perceived", 2 * doublings),
    multiply("height", 2 ** doublings),
    add("reach", METRES_PER_HEX * (2 ** doublings - 1)),
  ];
}

function bySize(size: number): Grant[] {
  return [
    add("str", 15 * size),
    add("con", 5 * size),
    add("pre", 5 * size),
    add("pd", 3 * size),
    add("ed", 3 * size),
    add("body", 3 * size),
    add("stun", 6 * size),
    add("running", 12 * size),
    add("knockbackResistance", 6 * size),
    multiply("mass", 8 ** size),
    add("attackersOcv", 2 * size),
    add("perceived", 2 * size),
    multiply("height", 2 ** size),
    add("reach", 2 ** size - 1),
  ];
}

/** Larger, stronger and easier to hit. In edition 6 its levels are the sizes from Large to Colossal. */
export const growth = definePower({
  key: "growth",
  heroDesigner: ["GROWTH"],
  icon: "growth",
  fields: { levels: levels(1, 60, 3) },
  baseCost: ({ levels }, edition) =>
    edition === 5 ? 5 * levels : (SIZE_COSTS[Math.min(levels, SIZE_COSTS.length) - 1] ?? 0),
  costsEnd: () => true,
  showsOnToken: true,
  whileOn: ({ levels }, edition) => (edition === 5 ? byLevels(levels) : bySize(Math.min(levels, SIZE_COSTS.length))),
  fromHeroDesigner: (bought) => {
    const size = SIZES.indexOf(bought.option()) + 1 || SIZE_COSTS.indexOf(bought.baseCost) + 1;
    return bought.edition === 6 && size > 0 ? { levels: size } : {};
  },
});
