/** What exertion costs a figure when no attack card carries it. */
import type { Character } from "../character/character";
import { endReserveFor } from "../character/end-reserves";
import type { PowerState } from "../character/power-states";
import { addUp } from "../core/total";
import { burnDice } from "../powers/level";
import { spend } from "../state/charges";
import type { FigureState } from "../state/figure";
import { withoutLastingEffect } from "../state/lasting-effect-actions";
import { lastingEffectsOf, withLastingEffects } from "../state/lasting-effects";
import { lossesFrom, type Pushed } from "../state/push-loss";
import { lossFrom, pushCost } from "../state/push-risk";
import { withPools, withPowersOff } from "../state/recovery";
import { line, type ReportLine, type ReportSubject } from "./report";

export function diceForPush({ ruleset, stored }: Character, pushes: readonly Pushed[]): { risk: number; burn: number } {
  const { end, riskDice } = pushCost(
    pushes.map(({ by }) => by),
    ruleset,
  );
  return { risk: riskDice, burn: burnDice(end, stored.end.value) };
}

interface Risk {
  subject: ReportSubject;
  pushes: readonly Pushed[];
  faces: number[];
  /** Names the losses, and the world time at which they begin. */
  key: string;
  at: number;
}

interface Reported {
  state: FigureState;
  lines: ReportLine[];
}

export function afterRisk(state: FigureState, { subject, pushes, faces, key, at }: Risk): Reported {
  const grade = lossFrom(faces.length, faces);
  return {
    state: { ...state, losses: [...state.losses, ...lossesFrom(pushes, grade, key, at)] },
    lines: faces.length > 0 ? [line(subject, grade === "none" ? "riskHeld" : "riskLost", { grade }, faces)] : [],
  };
}

function afterPaying(state: FigureState, subject: ReportSubject, cost: number, burn: number[]): Reported {
  const { end, stun } = state.pools;
  const burned = addUp(burn);
  return {
    state: withPools(state, { end: Math.max(Math.min(0, end), end - cost), stun: stun - burned }),
    lines: burned > 0 ? [line(subject, "burns", { burned }, burn)] : [],
  };
}

/** One figure while its powers are worked on. `character` is as it was at the start, and `state` changes. */
export interface Working {
  character: Character;
  state: FigureState;
  subject: ReportSubject;
  /** World time, in seconds. */
  now: number;
  lines: ReportLine[];
  roll: (purpose: string, count: number) => number[];
}

/** END that is owed, and the power that it is owed for. */
export interface Due {
  state?: PowerState;
  end: number;
}

/** Pays from an Endurance Reserve, or else stops the power. False for one that runs on its owner's END. */
function payFromReserve(working: Working, { state: power, end }: Due): boolean {
  const { state } = working;
  const reserve = power && endReserveFor({ ...working.character, spent: state.spent }, power.build);
  if (!reserve) return false;
  if (reserve.left >= end) {
    working.state = { ...state, spent: spend(state.spent, [{ item: reserve.item, count: end }], reserve.item) };
    return true;
  }
  const { id, name } = power.item;
  const kept = lastingEffectsOf(state.lastingEffects, "sustaining").filter(({ item }) => item === id);
  working.state = withLastingEffects(
    withPowersOff(state, [id]),
    kept.reduce(withoutLastingEffect, state.lastingEffects),
  );
  working.lines.push(line(working.subject, "reserveEmpty", { power: name, reserve: reserve.name }));
  return true;
}

/** Pays END, with STUN for what the figure lacks. `purpose` names those dice. */
export function payFor(working: Working, dues: readonly Due[], purpose: string): void {
  const cost = addUp(dues.filter((due) => due.end > 0 && !payFromReserve(working, due)).map(({ end }) => end));
  if (cost === 0) return;
  const burn = working.roll(purpose, burnDice(cost, working.state.pools.end));
  const { state, lines } = afterPaying(working.state, working.subject, cost, burn);
  working.state = state;
  working.lines.push(...lines);
}

export function pushLines(subject: ReportSubject, pushes: readonly Pushed[]): ReportLine[] {
  return pushes.map(({ pushable, by }) => line(subject, "pushes", { item: pushable.item, power: pushable.name, by }));
}

/** With no segments to wait for, a push is paid, risked and lost in one go. */
export function pushOffChart(state: FigureState, risk: Risk, burn: number[]): Reported {
  const paid = afterPaying(state, risk.subject, addUp(risk.pushes.map(({ by }) => by)), burn);
  const risked = afterRisk(paid.state, risk);
  return { state: risked.state, lines: [...pushLines(risk.subject, risk.pushes), ...paid.lines, ...risked.lines] };
}
