/** The exact odds of an attack, by going through every roll with the same rules that resolve it. Knockback is left out. */
import { covers, diceAt, scatter } from "../attack/area";
import { shotsLanded } from "../attack/autofire";
import type { Plan } from "../attack/plan";
import type { Defender } from "../attack/situation";
import { diceThrown, takesOut } from "../attack/takedown";
import { hits, slipOn, type TargetPlan } from "../attack/target-plan";
import { addUp } from "../core/total";
import { chanceThat, succeeds } from "../dice/success";
import { dealsDamage } from "../powers/kinds";
import { isBlow } from "../powers/maneuvers";
import { LOSS_GRADES, type LossGrade } from "../state/push-risk";
import { fatesOfHit, type Hit } from "./blow";
import { FACES, threeDice } from "./counts";
import { both, either, type Fates, readFate, TAKEDOWN, UNTOUCHED } from "./distribution";

/** Per attempt: a miss counts as no damage. */
export interface Odds {
  hit: number;
  /** Knocked Out or taken out. */
  out: number;
  stunnedOrOut: number;
  anyBody: number;
  meanStun: number;
  /** The same, counting only the outcomes with no BODY done. */
  outUnharmed: number;
  stunnedUnharmed: number;
  meanStunUnharmed: number;
}

export interface Prospect {
  hit: number;
  fates: Fates;
}

interface Way extends Hit {
  hits: number;
  chance: number;
}

const ROLLS = threeDice();

function areaWays({ area, hex, dice, situation, choices }: Plan, aim: TargetPlan): Way[] {
  if (!area || !hex) return [];
  const { target } = aim;
  return ROLLS.flatMap(({ roll, chance }) => {
    const onTarget = hits(hex, roll);
    const landings = onTarget ? [area] : FACES.map((face) => scatter(area, roll - hex.needs, face).area);
    const slip = onTarget ? slipOn(hex, roll, choices.pull) : null;
    return landings
      .filter((landed) => covers(landed, target.place, target.girth))
      .map((landed) => ({
        dice: diceAt(situation.power, dice, landed, target.place),
        slip,
        ridden: false,
        hits: shotsLanded(hex, aim, roll),
        chance: chance / landings.length,
      }));
  });
}

function aimedWays({ dice, choices }: Plan, aim: TargetPlan): Way[] {
  if (!aim.rolled) return [{ dice, slip: null, ridden: false, hits: aim.shots, chance: 1 }];
  const { blockNeeds } = aim;
  const parried = blockNeeds === null ? 0 : chanceThat((roll) => succeeds(roll, blockNeeds));
  return ROLLS.filter(({ roll }) => hits(aim, roll)).flatMap(({ roll, chance }) => {
    const way = {
      dice,
      slip: slipOn(aim, roll, choices.pull),
      hits: shotsLanded(null, aim, roll),
    };
    const ridden = aim.target.rides ? [{ ...way, ridden: true, chance: chance * parried }] : [];
    return [{ ...way, ridden: false, chance: chance * (1 - parried) }, ...ridden];
  });
}

export function activationChance({ situation: { power } }: Plan): number {
  return power.activation > 0 ? chanceThat((roll) => succeeds(roll, power.activation)) : 1;
}

/** Rolls that come to the same thing are worked out once. */
function waysToHit(plan: Plan, aim: TargetPlan): Way[] {
  const works = activationChance(plan);
  const merged: Way[] = [];
  for (const way of plan.area ? areaWays(plan, aim) : aimedWays(plan, aim)) {
    const same = merged.find(
      ({ dice, slip, ridden, hits: count }) =>
        dice.whole === way.dice.whole &&
        dice.extra === way.dice.extra &&
        slip === way.slip &&
        ridden === way.ridden &&
        count === way.hits,
    );
    if (same) same.chance += way.chance * works;
    else merged.push({ ...way, chance: way.chance * works });
  }
  return merged;
}

/** Whether its damage follows from its own dice, with no contest or flight between. */
export function hasDamageOdds({ situation: { power, maneuver } }: Plan, aim: TargetPlan): boolean {
  return dealsDamage(power.kind) && (isBlow(maneuver) || maneuver.effect === "squeeze") && !aim.atEntangle;
}

function fatesOfWay(plan: Plan, aim: TargetPlan, way: Way): Fates {
  const dice = diceThrown(plan.situation.power, aim.takedown, way.slip, way.dice);
  if (takesOut(aim.takedown, way.slip, dice)) return TAKEDOWN;
  const one = fatesOfHit(plan, aim, { ...way, dice });
  return Array.from({ length: way.hits - 1 }, () => one).reduce(both, one);
}

export function prospectOf(plan: Plan, aim: TargetPlan): Prospect {
  const ways = waysToHit(plan, aim);
  const hit = addUp(ways.map(({ chance }) => chance));
  if (!hasDamageOdds(plan, aim)) return { hit, fates: UNTOUCHED };
  return {
    hit,
    fates: either([[UNTOUCHED, 1 - hit], ...ways.map((way) => [fatesOfWay(plan, aim, way), way.chance] as const)]),
  };
}

/** Several attackers on one target. `hit` is then the chance that any of them hits. */
export function together(prospects: readonly Prospect[]): Prospect {
  const missed = prospects.reduce((chance, { hit }) => chance * (1 - hit), 1);
  return { hit: 1 - missed, fates: prospects.map(({ fates }) => fates).reduce(both, UNTOUCHED) };
}

export function oddsOf({ hit, fates }: Prospect, target: Pick<Defender, "stun" | "inanimate">): Odds {
  const odds = {
    hit,
    out: 0,
    stunnedOrOut: 0,
    anyBody: 0,
    meanStun: 0,
    outUnharmed: 0,
    stunnedUnharmed: 0,
    meanStunUnharmed: 0,
  };
  for (const [fate, chance] of fates) {
    const { stun, bled, stunned, takenOut } = readFate(fate);
    const out = takenOut || (stun > 0 && stun >= target.stun);
    odds.meanStun += stun * chance;
    if (bled) odds.anyBody += chance;
    else odds.meanStunUnharmed += stun * chance;
    if (out) odds.out += chance;
    if (out || stunned) odds.stunnedOrOut += chance;
    if (out && !bled) odds.outUnharmed += chance;
    if ((out || stunned) && !bled) odds.stunnedUnharmed += chance;
  }
  // Someone who is down already is left down by any hit.
  return target.stun <= 0 && !target.inanimate ? { ...odds, out: hit, stunnedOrOut: hit } : odds;
}

/** The chance of each amount of STUN, given that damage is dealt out at all. */
export function stunChances({ hit, fates }: Prospect): Map<number, number> {
  const chances = new Map<number, number>([[0, hit - 1]]);
  for (const [fate, chance] of fates) {
    const { stun, takenOut } = readFate(fate);
    if (!takenOut) chances.set(stun, (chances.get(stun) ?? 0) + chance);
  }
  const all = addUp([...chances.values()]);
  return new Map([...chances].filter(([, chance]) => chance > 1e-12).map(([stun, chance]) => [stun, chance / all]));
}

/** By the number of ones among the risk dice. */
export function lossChances(riskDice: number): Record<LossGrade, number> {
  const one = 1 / FACES.length;
  const exactly = (ones: number): number => {
    const ways = Array.from({ length: ones }, (_, index) => (riskDice - index) / (index + 1)).reduce(
      (product, factor) => product * factor,
      1,
    );
    return ones > riskDice ? 0 : ways * one ** ones * (1 - one) ** (riskDice - ones);
  };
  const worst = LOSS_GRADES.length - 1;
  const chanceOf = (ones: number): number =>
    ones < worst
      ? exactly(ones)
      : addUp(Array.from({ length: Math.max(0, riskDice - worst + 1) }, (_, more) => exactly(worst + more)));
  return Object.fromEntries(LOSS_GRADES.map((grade, ones) => [grade, chanceOf(ones)])) as Record<LossGrade, number>;
}
