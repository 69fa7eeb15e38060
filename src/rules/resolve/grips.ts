/** Grab, Disarm, Escape and carrying, once any roll to hit has been made. */
import { casualStr, contest, contestDice, type Hand } from "../attack/contest";
import { inchesTo, throwAfterGrab } from "../attack/melee";
import { type Dice, facesNeeded, NO_DICE } from "../dice/dice";
import { costOf } from "../dice/points";
import { KINDS } from "../powers/kinds";
import { incapacity, unconsciousness } from "../state/conditions";
import type { MarkOf } from "../state/lasting-effects";
import { strike } from "./blows";
import { FOLLOW_UPS } from "./card-actions";
import { throwFigure } from "./forced-moves";
import { called, type Exchange, freshId, note, rollFor } from "./outcome";

function hand(exchange: Exchange, side: "own" | "theirs", dice: Dice): Hand {
  return { dice, faces: rollFor(exchange, side, facesNeeded(dice)) };
}

function ownHand(exchange: Exchange): Hand {
  return hand(exchange, "own", exchange.plan.melee.contest ?? NO_DICE);
}

/** The unconscious and the inanimate put up nothing. */
function resistance(exchange: Exchange, str: number): Hand {
  const { inanimate, conditions } = exchange.aim.target;
  return hand(exchange, "theirs", inanimate || unconsciousness(conditions) ? NO_DICE : contestDice(str));
}

export function release({ aim, result, own }: Exchange): void {
  const { held } = aim.target;
  if (!held) return;
  result.ends.push(held.id);
  own.ends.push(held.id);
}

function takeHold(exchange: Exchange, style: MarkOf<"held">["style"]): void {
  const {
    plan,
    aim: { target },
    result,
    own,
  } = exchange;
  const { attacker, maneuver, power } = plan.situation;
  const grip = { id: freshId(exchange), style, dice: plan.melee.grip, dcs: maneuver.dcs, remote: power.ranged };
  const limp = incapacity(target.conditions) ?? "";
  result.marks.push({ kind: "held", ...grip, other: attacker.token, otherName: attacker.name, limp });
  own.marks.push({ kind: "holding", ...grip, other: target.token, otherName: target.name });
}

/** A Disarm knocks the focus loose, and a Grab takes it. One that was snatched goes back to its owner, or else falls. */
export function wrest(exchange: Exchange): void {
  const {
    plan,
    aim: { target },
    result,
    own,
  } = exchange;
  const { attacker, maneuver } = plan.situation;
  const { focus } = plan.choices;
  const mine = ownHand(exchange);
  const { grip, against, holds } = contest(resistance(exchange, target.str), mine);
  const snatched = target.taken.find((mark) => mark.focus === focus);
  const takes = maneuver.effect === "grab" && (!snatched || snatched.other === attacker.token);
  note(exchange, holds ? "focusKept" : takes ? "focusTaken" : "focusDropped", { focus, own: against, theirs: grip });
  if (holds) return;
  if (snatched) {
    result.ends.push(snatched.id);
    if (takes) own.ends.push(snatched.id);
    return;
  }
  const shared = { id: freshId(exchange), focus };
  result.marks.push({
    kind: "focusLost",
    ...shared,
    other: takes ? attacker.token : "",
    otherName: takes ? attacker.name : "",
  });
  if (takes) own.marks.push({ kind: "focusTaken", ...shared, other: target.token, otherName: target.name });
}

function followUp(exchange: Exchange): "thrown" | "held" {
  const {
    plan,
    aim: { target },
    result,
  } = exchange;
  const toward = called(exchange, "throwAway")?.toward;
  const wanted = toward && inchesTo(toward.course.from, toward.spot);
  const thrown = throwAfterGrab(plan, { kg: target.kg, away: toward !== undefined }, wanted);
  result.offers.push(...FOLLOW_UPS);
  if (!thrown.lifts) {
    result.barred.push("throwDown", "throwAway");
    note(exchange, "tooHeavy");
  }
  if (called(exchange, "squeeze")) strike(exchange, plan.dice);
  if (!toward && !called(exchange, "throwDown")) return "held";
  release(exchange);
  throwFigure(exchange, thrown, toward?.course ?? target.course);
  return "thrown";
}

export function grab(exchange: Exchange): void {
  const { plan, aim } = exchange;
  const { maneuver, power } = plan.situation;
  if (plan.choices.focus !== "") {
    wrest(exchange);
    return;
  }
  if (aim.rolled) {
    const { grip, against, holds } = contest(ownHand(exchange), resistance(exchange, casualStr(aim.target.str)));
    note(exchange, holds ? "gripped" : "shookOff", { own: grip, theirs: against });
    if (!holds) return;
  }
  // A Choke Hold, or a grab that cuts, does its damage as it takes hold.
  const hurts = power.nnd || power.kind === "killing";
  if (hurts) strike(exchange, plan.dice);
  if ((hurts || followUp(exchange) === "held") && aim.rolled) takeHold(exchange, maneuver.martial ? "martial" : "grab");
}

export function carry(exchange: Exchange): void {
  takeHold(exchange, "carry");
  note(exchange, "carried");
}

/** As it was taken, unless the holder has lost STR since. */
function gripNow({ dice, dcs, remote }: MarkOf<"holding">, str: number): Dice {
  const able = contestDice(str, dcs);
  return !remote && costOf(able, KINDS.normal.price) < costOf(dice, KINDS.normal.price) ? able : dice;
}

/** The row is the holder's. Breaking out takes half a Phase, or by the book none at twice the BODY. */
export function escape(exchange: Exchange): void {
  const { plan, aim, result, own } = exchange;
  const { holding } = aim.target;
  if (!holding) return;
  const mine = ownHand(exchange);
  const { grip, against, holds } = contest(hand(exchange, "theirs", gripNow(holding, aim.target.str)), mine);
  note(exchange, holds ? "stillHeld" : "escaped", { own: against, theirs: grip });
  result.hit = !holds;
  if (holds) return;
  result.ends.push(holding.id);
  own.ends.push(holding.id);
  own.halves = !plan.situation.ruleset.house.grabs && against >= 2 * grip ? 0 : 1;
}
