/** From the roll to hit to what it does, for one row. */
import { shotsLanded } from "../attack/autofire";
import { diceThrown, listedDice, takesOut } from "../attack/takedown";
import { type Aim, hits, slipOn } from "../attack/target-plan";
import { SEGMENTS } from "../core/speed-chart";
import { addUp } from "../core/total";
import { countBody } from "../dice/count";
import type { Dice } from "../dice/dice";
import { succeeds } from "../dice/success";
import { dealsDamage, isHarmful } from "../powers/kinds";
import type { Effect } from "../powers/maneuvers";
import { doesBody } from "../powers/power";
import { facesFor, strike, wearEntangle } from "./blows";
import { throwFigure } from "./forced-moves";
import { carry, escape, grab, release, wrest } from "./grips";
import { called, type Exchange, freshId, granted, note, offer, rollFor } from "./outcome";
import { afflict } from "./power-effects";

/** How a roll that hits went for someone who was holding back. */
export function takeRoll(exchange: Exchange, aim: Aim, roll: number): boolean {
  const { result, plan } = exchange;
  result.slip = slipOn(aim, roll, plan.choices.pull);
  return hits(aim, roll) && !(result.slip === "wild" && offer(exchange, "miss"));
}

/** A Block, or a Roll with a Punch, is tried only against an attack that would hit. */
function parry(exchange: Exchange): void {
  const { aim, result } = exchange;
  if (!result.hit || aim.blockNeeds === null) return;
  const roll = addUp(rollFor(exchange, "block", 3));
  const made = succeeds(roll, aim.blockNeeds);
  if (aim.target.rides) {
    result.rode = made;
    note(exchange, made ? "rode" : "notRidden", { roll });
  } else {
    Object.assign(result, { blocked: made, hit: !made });
  }
}

export function rollToHit(exchange: Exchange): void {
  const { aim, result } = exchange;
  result.roll = aim.rolled ? addUp(rollFor(exchange, "toHit", 3)) : 0;
  result.hit = !aim.rolled || takeRoll(exchange, aim, result.roll);
  parry(exchange);
}

/** Each target tries for itself, however the attack was spread. */
function isDeflected(exchange: Exchange, dice: Dice): boolean {
  const { plan, aim, result } = exchange;
  if (aim.deflectNeeds === null || exchange.role !== "target") return false;
  const deflects = offer(exchange, "deflect");
  const reflects =
    aim.target.deflection?.reflects === true &&
    plan.situation.maneuver.effect === "strike" &&
    offer(exchange, "reflect");
  if (!deflects && !reflects) return false;
  const roll = addUp(rollFor(exchange, "deflect", 3));
  const made = succeeds(roll, aim.deflectNeeds);
  result.marks.push({
    kind: "deflecting",
    id: `${freshId(exchange)}:try`,
    until: (plan.situation.time?.now ?? 0) + SEGMENTS,
  });
  note(exchange, made ? (reflects ? "reflected" : "deflected") : "notDeflected", { roll });
  const back = made && reflects ? exchange.beget("reflected") : null;
  if (back) deliver(back, dice);
  return made;
}

function harm(exchange: Exchange, reaching: Dice): void {
  const { plan, aim, result } = exchange;
  const { power, maneuver } = plan.situation;
  let dice = diceThrown(power, aim.takedown, result.slip, reaching);
  if (aim.takedown && takesOut(aim.takedown, result.slip, dice)) {
    // Against a defense that the GM grants, the blow that was measured out is rolled after all.
    Object.assign(result, { takenOut: granted(exchange) === 0, slip: null });
    if (result.takenOut) return;
    dice = listedDice(power, aim.takedown);
  }
  if (dealsDamage(power.kind)) strike(exchange, dice);
  else afflict(exchange, dice);
  if (maneuver.falls !== "none" && exchange.role === "target") result.prone = !aim.target.inanimate;
  if (aim.target.tier === "incompetent" && isHarmful(power.kind) && !doesBody(power) && offer(exchange, "injure")) {
    result.injury = Math.max(0, countBody(dice, facesFor(exchange, dice)) - aim.target.pd);
  }
}

function throwTarget(exchange: Exchange): void {
  const { plan, aim } = exchange;
  release(exchange);
  if (plan.melee.throw) throwFigure(exchange, plan.melee.throw, aim.target.course);
}

const MANEUVERS: Partial<Record<Effect, (exchange: Exchange) => void>> = {
  grab,
  carry,
  escape,
  disarm: wrest,
  throw: throwTarget,
};

/** `dice` are those that reach this figure, and `hexRoll` is the roll that placed an area. */
export function deliver(exchange: Exchange, dice: Dice, hexRoll = 0): void {
  const { plan, aim, result, own } = exchange;
  const { maneuver } = plan.situation;
  const aimedAt = exchange.role === "target";
  const verdict = called(exchange, "amend")?.amend?.verdict ?? "dice";
  if (verdict !== "dice") Object.assign(result, { hit: verdict === "hit", blocked: false });
  if (aimedAt && plan.choices.letGo && aim.target.held) {
    release(exchange);
    note(exchange, "letGo");
  }
  result.hits = result.hit ? shotsLanded(plan.hex, aim, plan.hex ? hexRoll : result.roll) : 0;
  if (aimedAt && aim.shots > 1) note(exchange, "shots", { hits: result.hits, shots: aim.shots });
  const flies = aimedAt && aim.rolled && !plan.situation.power.mental && !MANEUVERS[maneuver.effect];
  if (flies && !result.blocked && result.hits < aim.shots) offer(exchange, "land");
  if (!result.hit) return;
  if (isDeflected(exchange, dice)) {
    Object.assign(result, { hit: false, hits: 0 });
    return;
  }

  const special = aimedAt ? MANEUVERS[maneuver.effect] : undefined;
  if (aim.atEntangle) wearEntangle(exchange, dice);
  else if (special) special(exchange);
  else harm(exchange, dice);
  if (aimedAt && maneuver.falls === "both") own.prone = true;
}
