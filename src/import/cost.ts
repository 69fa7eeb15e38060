import { roundHalfDown } from "../rules/core/rounding";
import type { Edition } from "../rules/core/ruleset";
import { addUp } from "../rules/core/total";
import { find } from "./entry";
import { adderCost, advantagesOf, countOf, limitationsOf } from "./modifiers";
import { costsEnd, levelsCost } from "./prices";
import { chargesOf, type Purchase } from "./purchases";

/** As Hero Designer prints them. */
export interface Cost {
  /** Its base points before any discount, which an area's size follows. */
  base: number;
  advantages: number;
  activePoints: number;
  realCost: number;
  end: number;
  endFactor: number;
  /** 0 for a power without them. */
  charges: number;
}

function endFactorOf(purchase: Purchase, edition: Edition): number {
  const { modifiers } = purchase;
  const reduced = find(modifiers, "REDUCEDEND");
  const added = find(modifiers, "COSTSEND");
  if (!added && (chargesOf(purchase) || !costsEnd(purchase, edition))) return 0;
  if (reduced) return reduced.option === "HALFEND" ? 0.5 : 0;
  const times = Number(/\d{1,2}/.exec(find(modifiers, "INCREASEDEND")?.option ?? "")?.[0] ?? 1);
  return added?.option === "HALFEND" ? times / 2 : times;
}

export function endOf(activePoints: number, factor: number): number {
  if (activePoints <= 0 || factor <= 0) return 0;
  return Math.max(1, roundHalfDown(Math.max(1, roundHalfDown(activePoints / 10)) * factor));
}

export function costOfPurchase(purchase: Purchase, edition: Edition): Cost {
  const { what, modifiers } = purchase;
  const base = purchase.baseCost + levelsCost(purchase, edition) + addUp(purchase.adders.map(adderCost));
  const discount = addUp(purchase.adders.map((adder) => (adder.what === "ADDER" ? Math.min(0, adderCost(adder)) : 0)));
  const reducedEnd = advantagesOf(
    modifiers.filter((each) => each.what === "REDUCEDEND"),
    edition,
  );
  // Reduced Endurance costs double on an Autofire attack.
  const endAdvantage = find(modifiers, "AUTOFIRE") ? 2 * reducedEnd : reducedEnd;
  const advantages = advantagesOf(modifiers, edition) - reducedEnd + endAdvantage;
  const limitations = limitationsOf(modifiers, edition);

  // A naked advantage pays for the advantage alone. Only a product is rounded, so a plain 1½d6 Flash keeps its half point.
  const naked = what === "NAKEDMODIFIER" || what === "DIFFERINGMODIFIER";
  const pointsAt = (sum: number): number => (sum > 0 ? roundHalfDown(base * (1 + sum)) : base) - (naked ? base : 0);
  const activePoints = Math.max(0, pointsAt(advantages));
  const endFactor = endFactorOf(purchase, edition);
  const charges = chargesOf(purchase);
  return {
    base: base - discount,
    advantages,
    activePoints,
    realCost:
      limitations > 0 && activePoints > 0 ? Math.max(1, roundHalfDown(activePoints / (1 + limitations))) : activePoints,
    // Half END is half of what the power would cost without that advantage.
    end: endOf(naked ? activePoints : pointsAt(advantages - endAdvantage), endFactor),
    endFactor,
    charges: charges ? (countOf(charges) ?? 1) : 0,
  };
}
