/** What makes a character's numbers fit its tier. */
import { addUp } from "../core/total";
import { readDefense } from "../powers/defense-kinds/read";
import { type Character, tierOf } from "./character";
import { figureCharacteristics, storesCombatValues } from "./characteristics";
import type { Tier } from "./tiers";

type Span = readonly [least: number, usual: number, most: number];

/** DEX is chosen so that edition 5 figures the tier's CV from it. */
const SPANS: Record<Tier, Record<"dex" | "spd" | "cv" | "defense", Span>> = {
  incompetent: { dex: [6, 7, 8], spd: [1, 2, 2], cv: [2, 2, 3], defense: [1, 1, 2] },
  normal: { dex: [8, 9, 10], spd: [2, 2, 2], cv: [3, 3, 3], defense: [2, 2, 3] },
  mook: { dex: [11, 12, 13], spd: [3, 3, 3], cv: [4, 4, 4], defense: [3, 4, 4] },
  agent: { dex: [14, 15, 16], spd: [3, 3, 3], cv: [5, 5, 5], defense: [4, 5, 6] },
  super: { dex: [18, 18, Infinity], spd: [4, 4, Infinity], cv: [6, 6, Infinity], defense: [15, 15, Infinity] },
};

export interface TierChange {
  key: "dex" | "spd" | "ocv" | "dcv" | "pd" | "ed";
  from: number;
  to: number;
}

/** A number that already fits is left alone. An extra's armor comes on top of its PD and ED; a Super's counts. */
export function tierChanges({ stored, items }: Character): TierChange[] {
  const built = stored.characteristics;
  const tier = tierOf(stored);
  const spans = SPANS[tier];
  const before = figureCharacteristics(stored.edition, built);
  const after = { ...built };
  const fit = (key: TierChange["key"], [least, usual, most]: Span, worn = 0): TierChange[] => {
    // Edition 5 figures SPD from the DEX that has just been fitted.
    const value = figureCharacteristics(stored.edition, after)[key] + worn;
    if (value >= least && value <= most) return [];
    after[key] = usual - worn;
    return [{ key, from: before[key], to: usual - worn }];
  };
  const armor =
    tier === "super"
      ? items.defense.map(({ system }) => readDefense(system)).filter(({ wall }) => wall.metres === 0)
      : [];
  return [
    ...fit("dex", spans.dex),
    ...fit("spd", spans.spd),
    ...(storesCombatValues(stored.edition) ? [...fit("ocv", spans.cv), ...fit("dcv", spans.cv)] : []),
    ...(["pd", "ed"] as const).flatMap((key) => fit(key, spans.defense, addUp(armor.map((defense) => defense[key])))),
  ];
}
