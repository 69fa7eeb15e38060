import type { Plan } from "../attack/plan";
import { SEGMENTS } from "../core/speed-chart";
import { addUp } from "../core/total";
import { isLeftToGm, isPresenceAttack, isTelekinesis } from "../powers/kinds";
import { lossFrom, type LossGrade } from "../state/push-risk";
import type { PlacedAttack, Resolution } from "./open-row";
import { rollShared, type WorkingRow } from "./outcome";

/** What an attack costs whoever makes it, besides END and charges. */
export interface AttackerCost {
  own: WorkingRow["own"];
  loss: LossGrade;
  burnedStun: number;
}

/** The half Phases that this action takes, or null for an attack, which ends the Phase. */
function halvesFor({ situation: { power, maneuver }, targets }: Plan): number | null {
  if (isPresenceAttack(power.kind) || power.damageShield) return 0;
  return maneuver.effect === "carry" || (isLeftToGm(power.kind) && targets.length === 0) ? 1 : null;
}

export function blankOwn(plan: Plan): WorkingRow["own"] {
  return { lastingEffects: [], ends: [], prone: false, halves: halvesFor(plan) };
}

/** A Constant attack that takes hold is kept up as it is, Spread and all. */
export function keepUp({ own }: Resolution, { situation, dice, spreadDcs, level }: Plan): void {
  const { attacker, power, time } = situation;
  if (!power.constant || !time) return;
  const { item, itemName: name } = attacker;
  own.lastingEffects.push({
    kind: "sustaining",
    id: `kept:${item}`,
    item,
    name,
    focus: attacker.focus,
    dice,
    spreadDcs,
    end: level.end,
    points: level.ownPoints,
    grips: isTelekinesis(power.kind),
    at: time.now,
    ...(attacker.endReserve && { reserve: attacker.endReserve.item }),
    ...(attacker.persistent && { persistent: true }),
  });
}

/** Concentration lasts until the attack has gone off or, where that is at once, until the next Phase. */
export function concentrate({ own }: Resolution, { situation: { attacker, power, time } }: Plan): void {
  const { concentration } = power;
  if (attacker.extraTime === "paid") own.ends.push("preparing");
  else if (concentration && time && !power.damageShield) {
    const lasts = { until: time.now + SEGMENTS, untilPhase: true };
    own.lastingEffects.push({
      kind: "concentrating",
      id: `concentrating:${attacker.item}`,
      name: attacker.itemName,
      concentration,
      ...lasts,
    });
  }
}

export function costOf(placed: PlacedAttack): AttackerCost {
  const { riskDice, burnDice } = placed.plan;
  return {
    own: placed.own,
    loss: lossFrom(riskDice, rollShared(placed, "risk", riskDice)),
    burnedStun: addUp(rollShared(placed, "burn", burnDice)),
  };
}
