/** What each kind of power that deals no damage does to a figure that it hits. */
import type { Situation } from "../attack/situation";
import { isOneOf } from "../core/one-of";
import { towardZero } from "../core/rounding";
import { allSixes, countBody, countTotal } from "../dice/count";
import type { Dice } from "../dice/dice";
import { type AttackKind, KINDS } from "../powers/kinds";
import { POOLS } from "../state/conditions";
import { amountOf } from "../state/lasting-effects";
import { facesFor, protection } from "./blows";
import { type Exchange, freshId, granted, note } from "./outcome";

export const EFFECT_STEP = 10;
export const EFFECT_LEVELS = [0, 1, 2, 3] as const;
const DAY = 24 * 60 * 60;

interface Dose {
  dice: Dice;
  /** One list for each shot that hit. */
  shots: number[][];
  time: NonNullable<Situation["time"]>;
  /** The start of the mark that it may leave. */
  mark: { id: string; name: string };
}

/** Each shot meets the defense by itself. */
function through(exchange: Exchange, { dice, shots }: Dose, doubled = false): number {
  const count = KINDS[exchange.plan.situation.power.kind].reads === "body" ? countBody : countTotal;
  const factor = exchange.aim.target.vulnerability.stun * (doubled ? 2 : 1);
  return shots.reduce(
    (total, faces, shot) =>
      total +
      Math.max(0, towardZero(count(dice, faces) * factor) - protection(exchange, "defense", String(shot)).total),
    0,
  );
}

/** In steps of 10 above a characteristic; -1 if it falls short. */
function levelOf(effect: number, against: number): number {
  return Math.max(-1, Math.min(EFFECT_LEVELS.length - 1, Math.floor((effect - against) / EFFECT_STEP)));
}

function flash(exchange: Exchange, dose: Dose): void {
  const { sense } = exchange.plan.situation.power;
  const segments = through(exchange, dose);
  if (segments === 0) return;
  exchange.result.marks.push({ kind: "flashed", ...dose.mark, sense, until: dose.time.now + segments });
  note(exchange, "flashed", { sense, segments });
}

function entangle(exchange: Exchange, { dice, mark }: Dose): void {
  const body = (exchange.result.effect ?? 0) - granted(exchange);
  if (body <= 0) return;
  exchange.result.marks.push({ kind: "entangled", ...mark, body, def: dice.whole });
  note(exchange, "entangled", { body, def: dice.whole });
}

function adjust(exchange: Exchange, dose: Dose): void {
  const { plan, aim, result } = exchange;
  const found = aim.target.trait;
  if (!found) {
    note(exchange, "noTrait");
    note(exchange, "byHand", { effect: result.effect ?? 0 });
    return;
  }
  const { trait, label, cost } = found;
  const draining = plan.situation.power.kind === "drain";
  const doubled = draining && trait === "stun" && aim.surprise === "outOfCombat";
  const halved = (points: number): number => (found.defensive ? Math.floor(points / 2) : points);
  // However often it is used, an Aid adds no more than its dice can roll.
  const room = Math.max(0, halved(countTotal(dose.dice, allSixes(dose.dice))) - found.aided);
  const points = draining ? -halved(through(exchange, dose, doubled)) : Math.min(room, halved(result.effect ?? 0));
  if (doubled) note(exchange, "drainDoubled");
  if (points === 0) return;
  const amount = amountOf({ points, cost });
  if (isOneOf(POOLS, trait)) result.sapped[trait] = -amount + 0;
  result.marks.push({ kind: "adjusted", ...dose.mark, trait, label, points, cost, fadesAt: dose.time.turnEnds });
  note(exchange, draining ? "drained" : "aided", { trait, label, points: Math.abs(points), amount: Math.abs(amount) });
}

/** Within a day only a better roll heals more BODY, or else no wound would outlast a fight. */
function heal(exchange: Exchange, { dice, shots: [faces = []], mark, time }: Dose): void {
  const { aim, result } = exchange;
  const { target } = aim;
  if (target.conditions.includes("dead")) return;
  const [stun, body] = [countTotal(dice, faces), Math.max(0, countBody(dice, faces) - target.healed)];
  Object.assign(result.sapped, { stun: -stun, body: -body + 0 });
  const mended = Math.min(body, target.fullBody - target.body);
  if (mended > 0) result.marks.push({ kind: "healed", ...mark, body: mended, until: time.now + DAY });
  note(exchange, "healed", { stun, body });
  if (target.healed > 0) note(exchange, "healedBefore", { body: target.healed });
}

function sway(exchange: Exchange, dose: Dose): void {
  const { plan, aim, result } = exchange;
  const { ego } = aim.target;
  const effect = through(exchange, { ...dose, shots: dose.shots.slice(0, 1) });
  const reached = levelOf(effect, ego);
  const level = plan.choices.sought ?? reached;
  if (reached < 0 || reached < level) return;
  const penalty = Math.floor((effect - ego - level * EFFECT_STEP) / 5);
  const power = plan.situation.power.kind;
  result.marks.push({ kind: "swayed", ...dose.mark, power, level, penalty });
  note(exchange, "swayed", { power, level });
  if (penalty > 0) note(exchange, "penalty", { penalty });
}

function awe(exchange: Exchange): void {
  const { pre, ego } = exchange.aim.target;
  const level = levelOf((exchange.result.effect ?? 0) - granted(exchange), Math.max(pre, ego));
  if (level >= 0) note(exchange, "awed", { power: "presence", level });
}

const AFFLICTIONS: Partial<Record<AttackKind, (exchange: Exchange, dose: Dose) => void>> = {
  ...{ flash, entangle, drain: adjust, aid: adjust, healing: heal, presence: awe },
  ...{ mindControl: sway, mentalIllusions: sway, telepathy: sway, mindScan: sway },
};

export function afflict(exchange: Exchange, dice: Dice): void {
  const { plan, result } = exchange;
  const { power, attacker, time } = plan.situation;
  const shots = Array.from({ length: result.hits }, (_, shot) => facesFor(exchange, dice, shot));
  const count = KINDS[power.kind].reads === "body" ? countBody : countTotal;
  result.effect = shots.reduce((total, faces) => total + count(dice, faces), 0);
  const mark = { id: freshId(exchange), name: attacker.name ? attacker.itemName : "" };
  const affliction = AFFLICTIONS[power.kind];
  if (affliction && time) affliction(exchange, { dice, shots, time, mark });
  else note(exchange, affliction ? "byHand" : "rolled", { effect: result.effect });
}
