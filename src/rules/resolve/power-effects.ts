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
import { newLastingEffectId, granted, note, type WorkingRow } from "./outcome";

export const EFFECT_STEP = 10;
export const EFFECT_LEVELS = [0, 1, 2, 3] as const;
const DAY = 24 * 60 * 60;

interface EffectRoll {
  dice: Dice;
  /** One list for each shot that hit. */
  shots: number[][];
  time: NonNullable<Situation["time"]>;
  /** The start of the lasting effect that it may leave. */
  origin: { id: string; name: string };
}

/** Each shot meets the defense by itself. */
function through(row: WorkingRow, { dice, shots }: EffectRoll, doubled = false): number {
  const count = KINDS[row.plan.situation.power.kind].reads === "body" ? countBody : countTotal;
  const factor = row.targetPlan.target.vulnerability.stun * (doubled ? 2 : 1);
  return shots.reduce(
    (total, faces, shot) =>
      total + Math.max(0, towardZero(count(dice, faces) * factor) - protection(row, "defense", String(shot)).total),
    0,
  );
}

/** In steps of 10 above a characteristic; -1 if it falls short. */
function effectLevelOf(effect: number, against: number): number {
  return Math.max(-1, Math.min(EFFECT_LEVELS.length - 1, Math.floor((effect - against) / EFFECT_STEP)));
}

function flash(row: WorkingRow, roll: EffectRoll): void {
  const { sense } = row.plan.situation.power;
  const segments = through(row, roll);
  if (segments === 0) return;
  row.result.lastingEffects.push({ kind: "flashed", ...roll.origin, sense, until: roll.time.now + segments });
  note(row, "flashed", { sense, segments });
}

function entangle(row: WorkingRow, { dice, origin }: EffectRoll): void {
  const body = (row.result.effect ?? 0) - granted(row);
  if (body <= 0) return;
  row.result.lastingEffects.push({ kind: "entangled", ...origin, body, def: dice.whole });
  note(row, "entangled", { body, def: dice.whole });
}

function adjust(row: WorkingRow, roll: EffectRoll): void {
  const { plan, targetPlan, result } = row;
  const found = targetPlan.target.trait;
  if (!found) {
    note(row, "noTrait");
    note(row, "byHand", { effect: result.effect ?? 0 });
    return;
  }
  const { trait, label, cost } = found;
  const draining = plan.situation.power.kind === "drain";
  const doubled = draining && trait === "stun" && targetPlan.surprise === "outOfCombat";
  const halved = (points: number): number => (found.defensive ? Math.floor(points / 2) : points);
  // However often it is used, an Aid adds no more than its dice can roll.
  const room = Math.max(0, halved(countTotal(roll.dice, allSixes(roll.dice))) - found.aided);
  const points = draining ? -halved(through(row, roll, doubled)) : Math.min(room, halved(result.effect ?? 0));
  if (doubled) note(row, "drainDoubled");
  if (points === 0) return;
  const amount = amountOf({ points, cost });
  if (isOneOf(POOLS, trait)) result.drained[trait] = -amount + 0;
  result.lastingEffects.push({
    kind: "adjusted",
    ...roll.origin,
    trait,
    label,
    points,
    cost,
    fadesAt: roll.time.turnEnds,
  });
  note(row, draining ? "drained" : "aided", { trait, label, points: Math.abs(points), amount: Math.abs(amount) });
}

/** Within a day only a better roll heals more BODY, or else no wound would outlast a fight. */
function heal(row: WorkingRow, { dice, shots: [faces = []], origin, time }: EffectRoll): void {
  const { targetPlan, result } = row;
  const { target } = targetPlan;
  if (target.conditions.includes("dead")) return;
  const stun = countTotal(dice, faces);
  const body = Math.max(0, countBody(dice, faces) - target.healed);
  Object.assign(result.drained, { stun: -stun, body: -body + 0 });
  const mended = Math.min(body, target.fullBody - target.body);
  if (mended > 0) result.lastingEffects.push({ kind: "healed", ...origin, body: mended, until: time.now + DAY });
  note(row, "healed", { stun, body });
  if (target.healed > 0) note(row, "healedBefore", { body: target.healed });
}

function mentalEffect(row: WorkingRow, roll: EffectRoll): void {
  const { plan, targetPlan, result } = row;
  const { ego } = targetPlan.target;
  const effect = through(row, { ...roll, shots: roll.shots.slice(0, 1) });
  const reached = effectLevelOf(effect, ego);
  const level = plan.choices.sought ?? reached;
  if (reached < 0 || reached < level) return;
  const penalty = Math.floor((effect - ego - level * EFFECT_STEP) / 5);
  const power = plan.situation.power.kind;
  result.lastingEffects.push({ kind: "swayed", ...roll.origin, power, level, penalty });
  note(row, "swayed", { power, level });
  if (penalty > 0) note(row, "penalty", { penalty });
}

function presenceAttack(row: WorkingRow): void {
  const { pre, ego } = row.targetPlan.target;
  const level = effectLevelOf((row.result.effect ?? 0) - granted(row), Math.max(pre, ego));
  if (level >= 0) note(row, "awed", { power: "presence", level });
}

const POWER_EFFECTS: Partial<Record<AttackKind, (row: WorkingRow, roll: EffectRoll) => void>> = {
  flash,
  entangle,
  drain: adjust,
  aid: adjust,
  healing: heal,
  presence: presenceAttack,
  mindControl: mentalEffect,
  mentalIllusions: mentalEffect,
  telepathy: mentalEffect,
  mindScan: mentalEffect,
};

export function applyPowerEffect(row: WorkingRow, dice: Dice): void {
  const { plan, result } = row;
  const { power, attacker, time } = plan.situation;
  const shots = Array.from({ length: result.hits }, (_, shot) => facesFor(row, dice, shot));
  const count = KINDS[power.kind].reads === "body" ? countBody : countTotal;
  result.effect = shots.reduce((total, faces) => total + count(dice, faces), 0);
  const origin = { id: newLastingEffectId(row), name: attacker.name ? attacker.itemName : "" };
  const powerEffect = POWER_EFFECTS[power.kind];
  if (powerEffect && time) powerEffect(row, { dice, shots, time, origin });
  else note(row, powerEffect ? "byHand" : "rolled", { effect: result.effect });
}
