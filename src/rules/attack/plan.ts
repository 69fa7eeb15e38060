import { incapacity } from "../character/conditions";
import { type Location, LOCATION_TABLE } from "../damage/locations";
import { type Dice, isNothing } from "../dice/dice";
import { chanceThat, CRITICAL_FAILURE, succeeds } from "../dice/success";
import type { Takedown } from "../opponents";
import { isPhysical } from "../powers/kinds";
import { adjustedDice, burnDice, chosenLevel, type Level, levelsOf } from "../powers/level";
import type { Power } from "../powers/power";
import type { Pushed } from "../push/loss";
import { pushCost, pushLimit } from "../push/risk";
import { towardZero } from "../rounding";
import type { Ruleset } from "../ruleset";
import { plus, sum, type Total } from "../total";
import type { Bar, Warning } from "./notices";
import { pullBar, pullPenalty } from "./pull";
import type { Choices, Defender, Situation, Surprise } from "./situation";
import { areaPrice, spreadBars } from "./spread";
import { effectiveSurprise } from "./surprise";
import { takedownFor } from "./takedown";
import { defensiveValue, numberNeeded, rangePenalty } from "./to-hit";
import { warningsFor } from "./warnings";

export interface TargetPlan {
  target: Defender;
  surprise: Surprise;
  takedown: Takedown | null;
  /** Whether an 18 lands at full force instead of missing. */
  wildOnEighteen: boolean;
  ocv: Total;
  dcv: Total;
  /** Not clamped to 3..18. */
  needs: number;
  /** What its Block needs, if it can try one. */
  blockNeeds: number | null;
}

/** All that is known before the dice. Barred choices are worked out as if allowed, for a GM who overrules. */
export interface Plan {
  situation: Situation;
  choices: Choices;
  level: Level;
  /** DCs given up to Spread. */
  spreadDcs: number;
  dice: Dice;
  location: Location | null;
  end: Total;
  /** Everything pushed this Phase, this attack included. */
  pushes: Pushed[];
  riskDice: number;
  /** Dice of STUN that stand in for END the attacker lacks. */
  burnDice: number;
  targets: TargetPlan[];
  bars: Bar[];
  warnings: Warning[];
}

export function canCallShot(power: Power): boolean {
  return isPhysical(power.kind) && !power.mental;
}

export function pushBar(power: Power, points: number, ruleset: Ruleset): Bar | null {
  const limit = pushLimit(ruleset);
  if (power.pushLimit !== null && power.pushLimit < limit && points > power.pushLimit) {
    return { about: "push", code: power.pushLimit ? "pushDevice" : "pushNever", values: { limit: power.pushLimit } };
  }
  return points > limit ? { about: "push", code: "pushLimit", values: { limit } } : null;
}

function attackerBars({ attacker }: Situation, level: Level): Bar[] {
  const bars: Bar[] = [];
  const condition = incapacity(attacker.conditions);
  if (condition) bars.push({ about: "attack", code: "incapable", values: { condition } });
  if (attacker.lock && level.activePoints > attacker.lock.usablePoints) {
    const { grade, usablePoints: points } = attacker.lock;
    bars.push({ about: "attack", code: points > 0 ? "powerWeakened" : "powerLost", values: { grade, points } });
  }
  if (attacker.chargesLeft === 0) bars.push({ about: "attack", code: "noCharges" });
  return bars;
}

function planTarget(shot: Pick<Plan, "situation" | "choices" | "dice" | "location">, target: Defender, index: number) {
  const { situation, choices, dice, location } = shot;
  const { attacker, power, ruleset } = situation;
  const surprise = effectiveSurprise(target, choices.surprised[index] ?? "none");
  const takedown = choices.takedown ? takedownFor(situation, target, dice) : null;
  const calledShot = location ? LOCATION_TABLE[location].ocv : 0;

  const range = power.ranged && !power.mental ? rangePenalty(target.metres) : 0;
  const ocv = sum(
    { label: power.mental ? "omcv" : "ocv", value: attacker.ocv },
    { label: "levels", value: attacker.levels },
    { label: "noncombat", value: attacker.noncombat ? -attacker.ocv - attacker.levels : 0 },
    { label: "set", value: attacker.aimed ? 1 : 0 },
    { label: "attackBonus", value: power.ocv },
    { label: "spread", value: choices.spreadOcv },
    // A takedown's DCV already holds the price of pulling.
    { label: "pull", value: choices.pull && !takedown ? -pullPenalty(power, dice, ruleset) : 0 },
    { label: "calledShot", value: surprise === "outOfCombat" ? towardZero(calledShot / 2) : calledShot },
    { label: "range", value: -range },
    { label: "brace", value: attacker.braced ? Math.min(2, range) : 0 },
    { label: "modifier", value: choices.modifier },
  );
  // Someone who was not expecting a fight has no levels in use.
  const guard = ruleset.house.levels && surprise === "outOfCombat" ? { ...target, levels: 0 } : target;
  const dcv = plus(defensiveValue(guard, surprise, power.mental), {
    label: "takedown",
    value: takedown?.penalty ?? 0,
  });
  const wildOnEighteen = ruleset.house.pulling && (choices.pull || takedown !== null);
  const needs = numberNeeded(ocv.value, dcv.value);
  const canBlock = !power.ranged && !power.mental && surprise === "none" && !incapacity(target.conditions);
  const blockNeeds = canBlock && target.blockOcv !== null ? numberNeeded(target.blockOcv, ocv.value) : null;
  return { target, surprise, takedown, wildOnEighteen, ocv, dcv, needs, blockNeeds } satisfies TargetPlan;
}

export function planAttack(situation: Situation, choices: Choices): Plan {
  const { attacker, power, ruleset } = situation;
  const level = chosenLevel(power, ruleset.edition, choices.level);
  const spreadDcs = choices.spreadOcv + areaPrice(choices.spreadAreas, situation.targets.length, ruleset);
  const dice = adjustedDice(power, level, choices.push, attacker.addedDcs - spreadDcs);
  const location = canCallShot(power) ? choices.calledShot : null;
  const own = choices.push > 0 ? [{ strain: attacker.strain, by: choices.push, standing: attacker.standing }] : [];
  const pushes = [...attacker.pushes, ...own];
  const { riskDice } = pushCost(
    pushes.map(({ by }) => by),
    ruleset,
  );
  // The END for earlier pushes was paid when they were made.
  const end = sum(
    { label: "power", value: level.end },
    { label: "push", value: pushCost([choices.push], ruleset).end },
  );
  const burned = burnDice(end.value, attacker.end);

  const shot = { situation, choices, dice, location };
  const targets = situation.targets.map((target, index) => planTarget(shot, target, index));
  const bars = [
    ...spreadBars(situation, choices, dice),
    choices.pull ? pullBar(power, dice) : null,
    pushBar(power, choices.push, ruleset),
    own.length > 0 && attacker.pushes.some(({ strain }) => strain.item === attacker.strain.item)
      ? ({ about: "push", code: "pushedAlready" } as const)
      : null,
    ...attackerBars(situation, level),
    isNothing(dice) && spreadDcs === 0 ? ({ about: "attack", code: "noDice" } as const) : null,
  ].filter((bar) => bar !== null);
  const warnings = warningsFor(situation, choices, dice, burned);
  return { ...shot, level, spreadDcs, end, pushes, riskDice, burnDice: burned, targets, bars, warnings };
}

export function hits({ needs, wildOnEighteen }: TargetPlan, roll: number): boolean {
  return succeeds(roll, needs) || (wildOnEighteen && roll === CRITICAL_FAILURE);
}

export function hitChance(target: TargetPlan): number {
  return chanceThat((roll) => hits(target, roll));
}

/** The weakest level that takes out as many targets as full strength would; null if none can be. */
export function lowestTakedownLevel(situation: Situation, choices: Choices): Level | null {
  const takedowns = (level: Level): number =>
    planAttack(situation, { ...choices, level: level.dice }).targets.filter((target) => target.takedown).length;
  const counted = levelsOf(situation.power, situation.ruleset.edition).map((level) => ({
    level,
    count: takedowns(level),
  }));
  const most = counted[0]?.count ?? 0;
  return counted.findLast(({ count }) => most > 0 && count === most)?.level ?? null;
}
