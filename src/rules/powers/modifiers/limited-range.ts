import { METRES_PER_HEX } from "../../core/distance";
import { isOneOf } from "../../core/one-of";
import { ATTACK_KINDS, KINDS } from "../attack-kinds";
import { distance, whole } from "../fields";
import { editionUnitsToMetres, typedTexts } from "../hero-designer";
import { defineModifier } from "./define";

/** In metres. A bare number is in the edition's own unit. */
const UNITS: [name: RegExp, metres: number][] = [
  [/^m(et|\b)/i, 1],
  [/^("|”|″|inch|hex)/i, METRES_PER_HEX],
  [/^k(m|ilom)/i, 1000],
  [/^(f(ee|oo)?t|')/i, 0.3048],
  [/^y(ar)?d/i, 0.9144],
  [/^mile/i, 1609],
];

/** It reaches the metres that are given, or else half as far as usual. */
export const limitedRange = defineModifier({
  key: "limitedRange",
  heroDesigner: ["LIMITEDRANGE"],
  goesOn: ["attack"],
  // A line of sight has no half.
  unless: ({ kind, has }, { metres }) =>
    metres === 0 && (has("basedOnEcv") || (isOneOf(ATTACK_KINDS, kind) && KINDS[kind].targeting === "mental")),
  fields: { metres: distance(whole(0, 99999)) },
  value: () => -0.25,
  attack: ({ metres }, { power: { maxRange } }) => {
    if (metres > 0) return { maxRange: metres };
    return maxRange === undefined ? {} : { maxRange: maxRange / 2 };
  },
  fromHeroDesigner: (bought) => {
    const typed = [...typedTexts(bought), bought.text("ALIAS")].join(" ").replace(/,(?=\d{3})/g, "");
    const [, count = 0, unit = ""] = /(\d{1,7}(?:\.\d+)?) ?(.*)/.exec(typed) ?? [];
    const each = UNITS.find(([pattern]) => pattern.test(unit))?.[1] ?? editionUnitsToMetres(1, bought.edition);
    return { metres: Number(count) * each };
  },
});
