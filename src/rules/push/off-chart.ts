import type { Character } from "../character/character";
import { type Line, line, type Subject } from "../clock/report";
import type { FigureState } from "../effects/figure";
import { burnDice } from "../powers/level";
import { withPools } from "../recovery/recovery";
import { addUp } from "../total";
import { lossesFrom, type Pushed } from "./loss";
import { lossFrom, pushCost } from "./risk";

export function diceForPush({ ruleset, stored }: Character, pushes: readonly Pushed[]): { risk: number; burn: number } {
  const { end, riskDice } = pushCost(
    pushes.map(({ by }) => by),
    ruleset,
  );
  return { risk: riskDice, burn: burnDice(end, stored.end.value) };
}

interface Strained {
  subject: Subject;
  state: FigureState;
  pushes: readonly Pushed[];
  faces: { risk: number[]; burn: number[] };
  key: string;
  now: number;
}

/** With no segments to wait for, a push is paid, risked and lost in one go. */
export function pushOffChart({ subject, state, pushes, faces, key, now }: Strained): {
  state: FigureState;
  lines: Line[];
} {
  const { end, stun } = state.pools;
  const burned = addUp(faces.burn);
  const paid = withPools(state, {
    end: Math.max(Math.min(0, end), end - addUp(pushes.map(({ by }) => by))),
    stun: stun - burned,
  });
  const grade = lossFrom(faces.risk.length, faces.risk);
  return {
    state: { ...paid, losses: [...paid.losses, ...lossesFrom(pushes, grade, key, now)] },
    lines: [
      ...pushes.map(({ strain, by }) => line(subject, "pushes", { item: strain.item, power: strain.name, by })),
      ...(burned > 0 ? [line(subject, "burns", { burned }, faces.burn)] : []),
      ...(faces.risk.length > 0
        ? [line(subject, grade === "none" ? "riskHeld" : "riskLost", { grade }, faces.risk)]
        : []),
    ],
  };
}
