import type { Ruleset } from "../core/ruleset";
import { type Dice, facesNeeded, isNothing } from "../dice/dice";
import { isPhysical, KINDS } from "../powers/kinds";
import type { Power } from "../powers/power";
import type { Bar } from "./notices";
import type { Choices, Situation } from "./situation";

function bar(code: Bar["code"]): Bar {
  return { about: "spread", code };
}

/** Why this power can never spread, if it cannot. */
export function spreadBar(power: Power, ruleset: Ruleset): Bar | null {
  if (!ruleset.spreadingAllowed) return bar("spreadingOff");
  if (KINDS[power.kind].aim === "given" || KINDS[power.kind].aim === "shown") return bar("spreadNoRoll");
  if (!power.ranged) return bar("spreadMelee");
  if (power.area) return bar("spreadArea");
  if (isNothing(power.own)) return bar("spreadNoDice");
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

/** Without being spread. */
export function takesSeveral(power: Power): boolean {
  return power.area || power.autofire || KINDS[power.kind].aim === "shown";
}

export function spreadBars({ power, ruleset, targets }: Situation, choices: Choices, left: Dice): Bar[] {
  const forArea = choices.spreadAreas > 0;
  const bars: Bar[] = [];
  if (targets.length > 1 && !forArea && !takesSeveral(power))
    bars.push(bar(spreadBar(power, ruleset) ? "oneTarget" : "spreadNeeded"));
  if (!forArea && choices.spreadOcv === 0) return bars;

  const never = spreadBar(power, ruleset);
  if (never) bars.push(never);
  if (forArea && power.autofire) bars.push(bar("spreadAutofire"));
  if (forArea && choices.spreadOcv > 0 && !formsCombine(ruleset)) bars.push(bar("spreadOneForm"));
  if (forArea && choices.layout === "apart") bars.push(bar("spreadApart"));
  if (facesNeeded(left) === 0) bars.push(bar("spreadNothingLeft"));
  return bars;
}
