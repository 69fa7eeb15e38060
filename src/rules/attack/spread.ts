import { type Dice, facesNeeded } from "../dice/dice";
import { isPhysical } from "../powers/kinds";
import type { Power } from "../powers/power";
import type { Ruleset } from "../ruleset";
import type { Bar } from "./notices";
import type { Choices, Situation } from "./situation";

function bar(code: Bar["code"]): Bar {
  return { about: "spread", code };
}

/** Why this power can never spread, if it cannot. */
export function spreadBar(power: Power, ruleset: Ruleset): Bar | null {
  if (!ruleset.spreadingAllowed) return bar("spreadingOff");
  if (!power.ranged) return bar("spreadMelee");
  if (power.area) return bar("spreadArea");
  if (power.beam) return bar("spreadBeam");
  const mentalExempt = power.kind === "mentalBlast" || (isPhysical(power.kind) && ruleset.mentalAvadsSpread);
  return power.mental && !mentalExempt ? bar("spreadMental") : null;
}

/** The DCs that filling hexes costs. The house also charges for each target after the first. */
export function areaPrice(areas: number, targets: number, ruleset: Ruleset): number {
  return areas > 0 && ruleset.house.spreadPrice ? areas + Math.max(0, targets - 1) : areas;
}

/** By the book a Spread rolls against everyone in its areas; the house rolls only for targets that are paid for. */
export function catchesEveryone(ruleset: Ruleset): boolean {
  return !ruleset.house.spreadPrice;
}

function formsCombine(ruleset: Ruleset): boolean {
  return ruleset.house.spreadPrice;
}

export function spreadBars({ power, ruleset, targets }: Situation, choices: Choices, left: Dice): Bar[] {
  const forArea = choices.spreadAreas > 0;
  const bars: Bar[] = [];
  if (targets.length > 1 && !forArea && !power.area) bars.push(bar("spreadNeeded"));
  if (!forArea && choices.spreadOcv === 0) return bars;

  const never = spreadBar(power, ruleset);
  if (never) bars.push(never);
  if (forArea && power.autofire) bars.push(bar("spreadAutofire"));
  if (forArea && choices.spreadOcv > 0 && !formsCombine(ruleset)) bars.push(bar("spreadOneForm"));
  if (forArea && choices.layout === "apart") bars.push(bar("spreadApart"));
  if (facesNeeded(left) === 0) bars.push(bar("spreadNothingLeft"));
  return bars;
}
