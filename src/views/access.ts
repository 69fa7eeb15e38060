import type { Defender } from "../rules/attack/situation";
import type { ToHit } from "../rules/attack/target-plan";
import { isExtra, TIER_TABLE } from "../rules/character/tiers";
import { doesBody, type Power } from "../rules/powers/power";
import { unconsciousness } from "../rules/state/conditions";
import { type Translate, workingText } from "./text";

/** What one viewer may know of one figure. */
export interface Access {
  /** The figure's numbers are theirs to see: it is a PC, or they are the GM or may read its sheet. */
  open: boolean;
  /** The GM has marked its tier unclear. */
  tierUnclear: boolean;
}

export const NO_ACCESS: Access = { open: false, tierUnclear: true };

export function seesTier(access: Access): boolean {
  return access.open || !access.tierUnclear;
}

/** An extra who is just what the table of tiers says holds no secret. */
export function seesDcv({ tier, dcv, levels }: Defender, power: Power, access: Access): boolean {
  return access.open || (seesTier(access) && !power.mental && levels === 0 && TIER_TABLE[tier].cvs.includes(dcv));
}

export function seesDamageTaken(target: Defender, power: Power, access: Access): boolean {
  const { tier, armor, vulnerability } = target;
  const plain = [target.defense, target.physical].every(
    ({ total, negation, reduction }) => total <= TIER_TABLE[tier].defense && negation + reduction === 0,
  );
  const usual = plain && armor.length === 0 && vulnerability.stun * vulnerability.body === 1;
  return access.open || (seesTier(access) && isExtra(tier) && doesBody(power) && usual);
}

export function isHelpless(target: Defender): boolean {
  return unconsciousness(target.conditions) !== undefined;
}

/** The sums behind a number needed, as far as this viewer may follow them. */
export function toHitWorking(t: Translate, toHit: ToHit, knowsDcv: boolean): string[] {
  const ocv = workingText(t, toHit.ocv);
  if (!knowsDcv) return [ocv, t("working.dcvUnknown")];
  return [
    ocv,
    workingText(t, toHit.dcv),
    t("working.needs", { ocv: toHit.ocv.value, dcv: toHit.dcv.value, needs: toHit.needs }),
  ];
}

export function tierText(
  t: Translate,
  { tier, inanimate }: Pick<Defender, "tier" | "inanimate">,
  access: Access,
): string {
  return t(inanimate ? "tier.object" : seesTier(access) ? `tier.${tier}` : "tier.unclear");
}
