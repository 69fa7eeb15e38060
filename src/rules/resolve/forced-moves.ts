/** Figures that are knocked back or thrown, and what it costs a charging attacker. */
import { type Course, type Flight, flightAlong, knockback, knockbackDice, landingDice } from "../attack/knockback";
import { breakfallPenalty, type ThrowPlan } from "../attack/throws";
import { attackerShare } from "../attack/velocity";
import { METRES_PER_HEX, REACH_METRES } from "../core/distance";
import { along } from "../core/geometry";
import { addUp } from "../core/total";
import { facesNeeded } from "../dice/dice";
import { succeeds } from "../dice/success";
import { isBlow, isCharge } from "../powers/maneuvers";
import { doesBody } from "../powers/power";
import { incapacity } from "../state/conditions";
import { facesFor, impact } from "./blows";
import { called, type Exchange, type Hurt, note, offer, rollFor } from "./outcome";

function rollKnockback(exchange: Exchange, hurts: readonly Hurt[]): ReturnType<typeof knockback> {
  const { power, maneuver } = exchange.plan.situation;
  const { airborne, steadiness } = exchange.aim.target;
  const body = Math.max(...hurts.map(({ damage }) => damage.steps[0]?.body ?? 0));
  const dice = knockbackDice({ airborne, killing: power.kind === "killing", martial: maneuver.martial });
  return knockback(body, steadiness, rollFor(exchange, "knockback", dice));
}

function fly(exchange: Exchange, cause: Flight["cause"], course: Course, inches: number, made: boolean): Flight {
  const collision = called(exchange, "collide")?.victim;
  const path = flightAlong(course, inches, collision?.figure.token);
  if (path.inPath.length > 0) offer(exchange, "collide");
  exchange.result.flight = { ...path, cause, made: made || path.stoppedBy === "figure" };
  return exchange.result.flight;
}

/** Whoever it runs into takes the same dice, even if it breaks its own fall. */
function comeDown(exchange: Exchange, { inches, stoppedBy }: Flight, hurts: boolean, pulled = false): void {
  const dice = landingDice(inches, stoppedBy !== null);
  if (dice.whole === 0) return;
  const faces = rollFor(exchange, "landing", dice.whole);
  if (hurts) impact(exchange, "landing", dice, faces, { pulled });
  const struck = stoppedBy === "figure" ? exchange.beget("struck", called(exchange, "collide")?.victim) : null;
  if (struck) impact(struck, "collision", dice, faces);
}

/** Rolled with the attack, but only a preview until someone makes the call. Says whether the target is moved. */
export function knockBack(exchange: Exchange): boolean {
  const { plan, aim, result } = exchange;
  const { ruleset, power, maneuver } = plan.situation;
  const { course, inanimate } = aim.target;
  if (!ruleset.knockback || !course || !doesBody(power) || !isBlow(maneuver) || result.hurts.length === 0) return true;
  const { inches, knockedDown } = rollKnockback(exchange, result.hurts);
  if (!knockedDown || (inches === 0 && inanimate)) {
    if (isCharge(maneuver)) note(exchange, "noKnockback");
    return false;
  }
  const flight = fly(exchange, "knockback", course, inches, offer(exchange, "knockback"));
  if (flight.made) {
    result.prone = !inanimate;
    comeDown(exchange, flight, true);
  }
  return inches > 0;
}

export function recoil(exchange: Exchange, targetMoved: boolean): void {
  const { plan, result } = exchange;
  const { maneuver, ruleset } = plan.situation;
  const blow = result.hurts[0]?.blow;
  if (!blow || !isCharge(maneuver)) return;
  const share = attackerShare(maneuver, { added: plan.melee.beyondStr, roll: result.roll, targetMoved }, ruleset);
  const back = share > 0 ? exchange.beget("recoil") : null;
  if (back)
    impact(back, "hit", blow.dice, [...blow.faces], {
      share,
      pulled: blow.pulled,
      power: { ...blow.power, armorPiercing: false },
      multiplier: blow.multiplier,
    });
  else note(exchange, "unscathed");
}

function breaksFall(exchange: Exchange, name: "breakfall" | "stand", inches: number): boolean {
  const { conditions, inanimate, breakfall } = exchange.aim.target;
  const needs = breakfall - breakfallPenalty(inches);
  exchange.result.breakfallNeeds = needs;
  if (inanimate || incapacity(conditions) || !offer(exchange, name)) return false;
  const roll = addUp(rollFor(exchange, name, 3));
  const made = succeeds(roll, needs);
  note(exchange, `${name}${made ? "Made" : "Failed"}`, { roll });
  return made;
}

/** It ends up in the next hex, unless it was thrown from afar. */
function setDown(exchange: Exchange, course: Course): void {
  const { metres } = exchange.aim.target;
  const stays = exchange.plan.situation.power.ranged || (metres >= METRES_PER_HEX / 2 && metres <= REACH_METRES);
  const to = along(course.from, course.heading, stays ? 0 : Math.min(METRES_PER_HEX - metres, course.room ?? Infinity));
  exchange.result.flight = { ...flightAlong(course, 0), to, cause: "throw", made: true };
}

export function throwFigure(exchange: Exchange, thrown: ThrowPlan, course: Course | null): void {
  const { plan, aim, result } = exchange;
  const { ruleset } = plan.situation;
  const { dice, inches, away } = thrown;
  const pulled = plan.choices.pull && !result.slip;
  const flight = away && course ? fly(exchange, "throw", course, inches, true) : null;
  if (!away && course) setDown(exchange, course);
  const caught = thrown.breakfall && breaksFall(exchange, "breakfall", inches);

  if (ruleset.house.grabs && away) {
    if (flight) comeDown(exchange, flight, !caught, pulled);
    result.prone = !aim.target.inanimate && !(caught && breaksFall(exchange, "stand", inches));
    return;
  }
  const like = { pulled, doubleStun: aim.surprise === "outOfCombat", ridden: caught };
  const hurt = impact(exchange, "hit", dice, facesFor(exchange, dice), like);
  if (!ruleset.house.grabs) {
    result.prone = !aim.target.inanimate && !caught;
    if (flight?.stoppedBy === "figure") comeDown(exchange, flight, false);
    return;
  }
  // Whoever gives up their own footing for a throw keeps the target on the ground.
  result.prone = !aim.target.inanimate && plan.situation.maneuver.falls === "both";
  const floor = landingDice(ruleset.knockback ? rollKnockback(exchange, [hurt]).inches : 0, true);
  if (floor.whole === 0) return;
  if (offer(exchange, "floorBreaks")) note(exchange, "floorBroke");
  else impact(exchange, "floor", floor, rollFor(exchange, "floor", facesNeeded(floor)));
}
