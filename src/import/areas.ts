import { STORED_LIMITS } from "../rules/core/limits";
import { roundHalfUp } from "../rules/core/rounding";
import { addUp } from "../rules/core/total";
import type { StoredAttack } from "../rules/powers/stored";
import { type Conversion, take } from "./conversion";
import { type Entry, find, table } from "./entry";
import { modifierValue } from "./modifiers";

const SHAPES = table({ RADIUS: "radius", HEX: "radius", CONE: "cone", LINE: "line" });

/** In the 5th edition the size follows from the power's points without the advantage. */
function fifthEditionMetres({ cost }: Conversion, area: Entry): number {
  const points = cost.base * (1 + cost.advantages - Math.max(0, modifierValue(area, 5)));
  const doublings = addUp(
    area.adders.filter(({ what }) => /^DOUBLE(AREA|LENGTH|RADIUS)/.test(what)).map(({ levels }) => levels),
  );
  const per = (step: number): number => Math.max(1, roundHalfUp(points / step));
  const inches = table({ HEX: 0.5, CONE: per(5) + 1, LINE: 2 * per(5), ANY: Math.sqrt(per(10)) / 2 });
  return 2 * (inches.get(area.option) ?? per(10)) * 2 ** Math.min(doublings, 20);
}

export function areaFields(conversion: Conversion): StoredAttack["area"] {
  const { edition, cost, remarks } = conversion;
  const fit = (metres: number): number => remarks.fit(Math.max(1, metres), STORED_LIMITS.points);
  const area = take(conversion, "AOE");
  if (!area) {
    const explosion = take(conversion, "EXPLOSION");
    if (!explosion) return { shape: "none", metres: 0 };
    if (/CONE|LINE/.test(explosion.option)) remarks.guess("area");
    // It loses a DC for every inch, or for every few.
    return { shape: "explosion", metres: fit(2 * Math.floor(cost.base / 5) * Math.max(1, explosion.levels)) };
  }
  const shape = SHAPES.get(area.option);
  const fades = find(area.adders, "EXPLOSION") !== undefined;
  if (!shape || (fades && shape !== "radius")) remarks.guess("area");
  const sixth = area.option === "ANY" ? Math.sqrt(Math.max(1, area.levels)) : area.levels;
  return {
    shape: fades && shape === "radius" ? "explosion" : (shape ?? "radius"),
    metres: fit(edition === 5 ? fifthEditionMetres(conversion, area) : sixth),
  };
}
