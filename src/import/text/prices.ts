/** What a power that was read would cost, and the points that only its printed figures tell. */
import { roundHalfDown } from "../../rules/core/rounding";
import type { Edition } from "../../rules/core/ruleset";
import { type Cost, costOfPurchase } from "../cost";
import { readEntry } from "../entry";
import { costsEnd } from "../prices";
import { asPurchase } from "../purchases";
import { adder, type Doubt, type Draft, toElement, xmlidOf } from "./wording/draft";
import type { Printed } from "./wording/printed";

/** `inherited` are its framework's modifiers. */
export function costOfDraft(power: Draft, inherited: readonly Draft[], edition: Edition): Cost {
  return costOfPurchase(
    asPurchase(readEntry(toElement({ ...power, children: [...power.children, ...inherited] }))),
    edition,
  );
}

export function usesEnd(power: Draft, edition: Edition): boolean {
  return costsEnd(readEntry(toElement(power)), edition);
}

/** A die of these had another price in the 4th edition. */
const FOURTH_EDITION_DIE = new Map([
  ["FLASH", 10],
  ["HANDTOHANDATTACK", 3],
]);

interface Repricing {
  printed: Printed;
  inherited: readonly Draft[];
  edition: Edition;
  /** Its cost is a slot's, which is too coarse to tell its points by. */
  isSlot: boolean;
  /** Why the printed points may be better than ours. */
  trust: "openPrice" | "unread" | null;
}

/** An adder with no name changes only the price. */
function withBase(power: Draft, { base }: Cost, wanted: number): Draft {
  return { ...power, children: [...power.children, adder("ADDER", { BASECOST: roundHalfDown(wanted) - base })] };
}

/** Takes the printed price where ours cannot be right. Any other difference is left for the check to flag. */
export function repriced(
  power: Draft,
  { printed, inherited, edition, isSlot, trust }: Repricing,
): { power: Draft; doubts: Doubt[] } {
  const measure = (each: Draft): Cost => costOfDraft(each, inherited, edition);
  const ours = measure(power);
  const agrees = ({ activePoints, realCost, end }: Cost): boolean => {
    if (printed.activePoints !== undefined) return Math.abs(activePoints - printed.activePoints) < 1;
    if (!isSlot && printed.cost !== undefined) return Math.abs(realCost - printed.cost) < 1;
    return printed.end === undefined || printed.end === end;
  };
  if (agrees(ours)) return { power, doubts: [] };

  const die = edition === 5 ? FOURTH_EDITION_DIE.get(xmlidOf(power)) : undefined;
  const older = die === undefined ? null : withBase(power, ours, die * Number(power.attributes.LEVELS));
  if (older && agrees(measure(older))) return { power: older, doubts: [["fourthEdition", { points: die ?? 0 }]] };

  // Its modifiers multiply any base alike, so one that is large enough shows by how much.
  const LARGE = 10_000;
  const large = measure(withBase(power, ours, LARGE));
  const byCost = isSlot || printed.cost === undefined ? undefined : printed.cost / large.realCost;
  const share = printed.activePoints === undefined ? byCost : printed.activePoints / large.activePoints;
  if (share === undefined || !Number.isFinite(share) || !trust || (trust === "unread" && share * LARGE < ours.base))
    return { power, doubts: [] };
  return { power: withBase(power, ours, share * LARGE), doubts: trust === "unread" ? [["printedPoints"]] : [] };
}
