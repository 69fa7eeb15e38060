import * as v from "valibot";
import { autofireHits } from "../../src/rules/attack/autofire";
import { formatDice } from "../../src/rules/dice/dice";
import { characteristicDice, POINTS_PER_DC } from "../../src/rules/dice/points";
import { casualStr, contest, contestDice } from "../../src/rules/attack/contest";
import { knockback as knockbackFrom, knockbackDice } from "../../src/rules/attack/knockback";
import { standardManeuver } from "../../src/rules/powers/maneuvers";
import { planThrow } from "../../src/rules/attack/throws";
import { attackerShare, diceAdded, velocityOcv } from "../../src/rules/attack/velocity";
import { count, faces, flag, number, roll, rule, ruleset } from "./given";

/** The stock maneuver's 10 STR. */
const MARTIAL_GRAB_DCS = 2;

const grab = rule(
  v.object({
    str: number,
    martial: flag,
    martialDc: count,
    targetStr: number,
    escaping: flag,
    faces: v.nullish(v.object({ grabber: faces, target: faces }), {}),
  }),
  (given) => {
    const holder = {
      dice: contestDice(given.str, given.martial ? MARTIAL_GRAB_DCS + given.martialDc : 0),
      faces: given.faces.grabber,
    };
    const target = {
      dice: contestDice(given.escaping ? given.targetStr : casualStr(given.targetStr)),
      faces: given.faces.target,
    };
    return {
      grabberDice: formatDice(holder.dice),
      targetDice: formatDice(target.dice),
      held: contest(holder, target).holds,
    };
  },
);

const throwRule = rule(
  v.object({
    preset: ruleset,
    str: number,
    kg: number,
    direction: v.picklist(["down", "away"]),
    martialDc: count,
    immobile: flag,
    targetVelocity: number,
  }),
  ({ preset, str, kg, direction, martialDc: dcs, immobile, targetVelocity: velocity }) => {
    const { lifts, dice, away, inches, breakfall } = planThrow(
      { str, kg, away: direction === "away", dcs, immobile, velocity },
      preset,
    );
    return lifts ? { refused: null, dice: formatDice(dice), ...(away && { inches }), breakfall } : { refused: "lift" };
  },
);

const moveThrough = rule(
  v.object({ preset: ruleset, str: number, velocity: number, addVelocity: flag, roll, targetMoved: flag }),
  (given) => {
    const maneuver = standardManeuver("moveThrough");
    const added = diceAdded(maneuver, given.velocity, given.addVelocity ? Infinity : 0, given.preset);
    return {
      ocv: maneuver.ocv + velocityOcv(maneuver, given.velocity),
      dice: formatDice(characteristicDice(given.str + added * POINTS_PER_DC)),
      attackerShare: attackerShare(maneuver, { ...given, added }, given.preset),
    };
  },
);

const knockback = rule(
  v.object({ bodyRolled: count, resistance: number, airborne: flag, killing: flag, martial: flag, faces }),
  (given) => {
    const dice = knockbackDice(given);
    if (given.faces.length < dice)
      throw new RangeError(`${String(dice)} faces are needed, not ${String(given.faces.length)}`);
    return knockbackFrom(given.bodyRolled, given.resistance, given.faces.slice(0, dice));
  },
);

const autofire = rule(v.object({ needs: number, roll, shots: count }), ({ needs, roll: rolled, shots }) => {
  const hits = autofireHits(rolled, needs, shots);
  return { hits, strays: shots - hits };
});

export const MELEE_RULES = { grab, throw: throwRule, moveThrough, knockback, autofire };
