import { type Condition, thresholdsReached } from "../character/conditions";
import { type Damage, NO_DAMAGE, stunMultiplier } from "../damage/roll";
import { type DamageTaken, takeDamage } from "../damage/take";
import { allSixes, countBody, countTotal } from "../dice/count";
import { type Dice, facesNeeded, wholeDice } from "../dice/dice";
import { CRITICAL_FAILURE, succeeds } from "../dice/success";
import { dealsDamage, KINDS } from "../powers/kinds";
import { type LossGrade, lossFrom } from "../push/risk";
import { hits, type Plan, type TargetPlan } from "./plan";
import type { Defender, Faces } from "./situation";

/** The GM's calls after the roll: a wild 18 misses, the target has an NND's defense, a harmless power injures. */
export const RULINGS = ["miss", "immune", "injure"] as const;
export interface Ruling {
  target: number;
  ruling: (typeof RULINGS)[number];
}

export interface TargetOutcome extends Damage {
  roll: number;
  hit: boolean;
  blocked: boolean;
  /** A pulled blow that was not held back: the exact number needed, or a wild 18. */
  slip: "exact" | "wild" | null;
  takenOut: boolean;
  /** Null unless damage was dealt out. */
  damage: DamageTaken | null;
  /** What a power that deals no damage rolled. */
  effect: number | null;
  /** The calls that are open to the GM. */
  offers: Ruling["ruling"][];
}

export interface Outcome {
  targets: TargetOutcome[];
  loss: LossGrade;
  burnedStun: number;
}

function isWild(target: TargetPlan, roll: number): boolean {
  return target.wildOnEighteen && roll === CRITICAL_FAILURE;
}

/** A Block is rolled only against an attack that would hit. */
export function triesBlock(target: TargetPlan, roll: number): boolean {
  return target.blockNeeds !== null && hits(target, roll);
}

function isBlocked(target: TargetPlan, roll: number, block = 0): boolean {
  if (target.blockNeeds === null || !triesBlock(target, roll)) return false;
  if (block === 0) throw new RangeError("a Block needs its roll");
  return succeeds(block, target.blockNeeds);
}

/** The dice still to roll once the to-hit rolls are in: none if every target was missed or taken out. */
export function damageDiceNeeded(
  plan: Plan,
  { toHit, block }: Pick<Faces, "toHit" | "block">,
): { damage: number; multiplier: number } {
  const needed = plan.targets.some((target, index) => {
    const roll = toHit[index] ?? CRITICAL_FAILURE;
    return hits(target, roll) && !isBlocked(target, roll, block[index]) && !target.takedown && !isWild(target, roll);
  });
  const multiplier = plan.situation.power.kind === "killing" && !plan.location;
  return { damage: needed ? facesNeeded(plan.dice) : 0, multiplier: needed && multiplier ? 1 : 0 };
}

/** Going for a takedown, the attacker holds back to the listed dice. */
function diceThrown(plan: Plan, { takedown }: TargetPlan): Dice {
  const { power } = plan.situation;
  return takedown ? wholeDice(takedown.dice + (power.weapon ? power.own.whole : 0)) : plan.dice;
}

function missWith(roll: number): TargetOutcome {
  return {
    ...NO_DAMAGE,
    roll,
    hit: false,
    blocked: false,
    slip: null,
    takenOut: false,
    damage: null,
    effect: null,
    offers: [],
  };
}

function resolveTarget(plan: Plan, aim: TargetPlan, roll: number, faces: Faces, ruled: Set<string>): TargetOutcome {
  const { power, ruleset } = plan.situation;
  const wild = isWild(aim, roll);
  const offers: TargetOutcome["offers"] = wild ? ["miss"] : [];
  const miss = { ...missWith(roll), offers };
  if (!hits(aim, roll) || (wild && ruled.has("miss"))) return miss;
  if (aim.takedown && !wild) return { ...miss, hit: true, takenOut: true };

  const dice = diceThrown(plan, aim);
  const thrown = wild ? allSixes(dice) : faces.damage;
  if (!dealsDamage(power.kind)) {
    const effect = (KINDS[power.kind].reads === "body" ? countBody : countTotal)(dice, thrown);
    const frail = aim.target.tier === "incompetent";
    const body = frail && ruled.has("injure") ? Math.max(0, countBody(dice, thrown) - aim.target.pd) : 0;
    return { ...miss, hit: true, effect, stun: body, body, offers: frail ? [...offers, "injure"] : offers };
  }

  if (power.nnd) offers.push("immune");
  if (power.nnd && ruled.has("immune")) return { ...miss, hit: true };
  const slip = wild ? "wild" : plan.choices.pull && roll === aim.needs ? "exact" : null;
  const blow = {
    power,
    dice,
    faces: thrown,
    multiplier: stunMultiplier(wild ? 6 : faces.multiplier, ruleset.edition),
    pulled: plan.choices.pull && !slip,
    doubleStun: aim.surprise === "outOfCombat",
    location: plan.location,
  };
  const damage = takeDamage(blow, aim.target.defense, ruleset.edition);
  return { ...miss, hit: true, slip, damage, stun: damage.stun, body: damage.body };
}

export function resolveAttack(plan: Plan, faces: Faces, rulings: readonly Ruling[] = []): Outcome {
  const targets = plan.targets.map((aim, index) => {
    const roll = faces.toHit[index];
    if (roll === undefined) throw new RangeError("every target needs a to-hit roll");
    const ruled = new Set(rulings.filter(({ target }) => target === index).map(({ ruling }) => ruling));
    const blocked = isBlocked(aim, roll, faces.block[index]);
    return blocked ? { ...missWith(roll), blocked } : resolveTarget(plan, aim, roll, faces, ruled);
  });
  return {
    targets,
    loss: lossFrom(plan.riskDice, faces.risk),
    burnedStun: countTotal(wholeDice(plan.burnDice), faces.burn),
  };
}

type Vitals = Pick<Defender, "stun" | "body" | "fullBody" | "con">;

/** The conditions in which a hit leaves a figure. Stunned matters even under a knockout, whose next roll it cancels. */
export function consequences(before: Vitals, hit: Damage & { takenOut: boolean }): Condition[] {
  if (hit.takenOut) return ["takenOut"];
  const reached = thresholdsReached({ stun: before.stun - hit.stun, body: before.body - hit.body }, before.fullBody);
  return hit.stun > Math.max(0, before.con) ? ["stunned", ...reached] : reached;
}
