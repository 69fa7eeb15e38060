import type { Aim } from "../rules/attack/target-plan";
import type { Defender } from "../rules/attack/situation";
import { unconsciousness } from "../rules/state/conditions";
import { isExtra, TIER_TABLE } from "../rules/character/tiers";
import { doesBody, type Power } from "../rules/powers/power";
import { type Translate, workingText } from "./text";

/** What one viewer may know of one figure. */
export interface Sight {
  /** The figure's numbers are theirs to see: it is a PC, or they are the GM or may read its sheet. */
  open: boolean;
  /** The GM has marked its tier unclear. */
  tierUnclear: boolean;
}

export const NO_SIGHT: Sight = { open: false, tierUnclear: true };

export function seesTier(sight: Sight): boolean {
  return sight.open || !sight.tierUnclear;
}

/** An extra who is just what the table of tiers says holds no secret. */
export function seesDcv({ tier, dcv, levels }: Defender, power: Power, sight: Sight): boolean {
  return sight.open || (seesTier(sight) && !power.mental && levels === 0 && TIER_TABLE[tier].cvs.includes(dcv));
}

export function seesDamageTaken(target: Defender, power: Power, sight: Sight): boolean {
  const { tier, armor, vulnerability } = target;
  const plain = [target.defense, target.physical].every(
    ({ total, negation, reduction }) => total <= TIER_TABLE[tier].defense && negation + reduction === 0,
  );
  const usual = plain && armor.length === 0 && vulnerability.stun * vulnerability.body === 1;
  return sight.open || (seesTier(sight) && isExtra(tier) && doesBody(power) && usual);
}

export function isHelpless(target: Defender): boolean {
  return unconsciousness(target.conditions) !== undefined;
}

/** The sums behind a number needed, as far as this viewer may follow them. */
export function toHitWorking(t: Translate, aim: Aim, knowsDcv: boolean): string[] {
  const ocv = workingText(t, aim.ocv);
  if (!knowsDcv) return [ocv, t("working.dcvUnknown")];
  return [
    ocv,
    workingText(t, aim.dcv),
    t("working.needs", { ocv: aim.ocv.value, dcv: aim.dcv.value, needs: aim.needs }),
  ];
}

export function tierText(
  t: Translate,
  { tier, inanimate }: Pick<Defender, "tier" | "inanimate">,
  sight: Sight,
): string {
  return t(inanimate ? "tier.object" : seesTier(sight) ? `tier.${tier}` : "tier.unclear");
}
