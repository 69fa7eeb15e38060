/** What time does to marks. */
import { SEGMENTS } from "../core/speed-chart";
import { statusesAt } from "./apply";
import { POOLS } from "./conditions";
import type { FigureState } from "./figure";
import { adjustmentTo, type Mark, withMarks } from "./lasting-effects";

const FADE_A_TURN = 5;

export function runsOut(mark: Mark): boolean {
  return "until" in mark || mark.kind === "adjusted";
}

function later(mark: Mark, now: number): Mark[] {
  if ("until" in mark) return mark.until > now ? [mark] : [];
  if (mark.kind !== "adjusted" || mark.fadesAt > now) return [mark];
  const turns = 1 + Math.floor((now - mark.fadesAt) / SEGMENTS);
  const left = Math.abs(mark.points) - turns * FADE_A_TURN;
  return left > 0 ? [{ ...mark, points: Math.sign(mark.points) * left, fadesAt: mark.fadesAt + turns * SEGMENTS }] : [];
}

/** With these marks in place of its own: drained points come back, and aided ones go if they are unspent. */
export function settleMarks(state: FigureState, marks: Mark[]): FigureState {
  const pools = { ...state.pools };
  for (const pool of POOLS) {
    const [was, now] = [adjustmentTo(state.marks, pool), adjustmentTo(marks, pool)];
    const ceiling = state.full[pool] + Math.max(0, now);
    if (now > was) pools[pool] = Math.max(pools[pool], Math.min(ceiling, pools[pool] + now - was));
    if (now < was) pools[pool] = Math.min(pools[pool], ceiling);
  }
  return withMarks({ ...state, pools, statuses: statusesAt(state, pools) }, marks);
}

export function lapse(state: FigureState, now: number): FigureState {
  if (!state.marks.some(runsOut)) return state;
  return settleMarks(
    state,
    state.marks.flatMap((mark) => later(mark, now)),
  );
}
