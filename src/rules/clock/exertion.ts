/** What exertion costs a figure when no attack card carries it. */
import type { Character } from "../character/character";
import { addUp } from "../core/total";
import { burnDice } from "../powers/level";
import type { FigureState } from "../state/figure";
import { lossesFrom, type Pushed } from "../state/push-loss";
import { lossFrom, pushCost } from "../state/push-risk";
import { withPools } from "../state/recovery";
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

export function afterPaying(state: FigureState, subject: ReportSubject, cost: number, burn: number[]): Reported {
  const { end, stun } = state.pools;
  const burned = addUp(burn);
  return {
    state: withPools(state, { end: Math.max(Math.min(0, end), end - cost), stun: stun - burned }),
    lines: burned > 0 ? [line(subject, "burns", { burned }, burn)] : [],
  };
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
