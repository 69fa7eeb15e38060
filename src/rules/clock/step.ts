import type { Ruleset } from "../core/ruleset";
import { clockDiceKey } from "../dice/keys";
import type { Clock, CombatantState } from "../state/clock";
import type { FigureState } from "../state/figure";
import type { Fighter } from "./fighter";
import { line, linesOfChange, type ReportLine } from "./report";

/** The dice of a step. They are asked for by name, so that a step played twice gets the same faces. */
export interface StepDice {
  roll(key: string, count: number): number[];
  /** Faces that have already been rolled under this name. */
  recall(key: string): number[] | undefined;
}

/** The working copy that one step of the fight changes. Nothing outside it is touched. */
export interface StepState {
  clock: Clock;
  fighters: Map<string, Fighter>;
  ruleset: Ruleset;
  /** World time at tick 0. */
  epoch: number;
  dice: StepDice;
  lines: ReportLine[];
  /** The tick of the first line, once the clock has moved on from it. */
  firstLineAt?: number;
  /** Who began a Phase, and whether Segment 12 ended. */
  began: string[];
  crossed: boolean;
  /** The power that the step's action used has worked. */
  powerWorked?: boolean;
}

/** One figure within a step, with its state on the clock. */
export interface Participant {
  fighter: Fighter;
  combatantState: CombatantState;
}

export function participants(step: StepState, ids: readonly string[]): Participant[] {
  const wanted = new Set(ids);
  return step.clock.combatants.flatMap((combatantState) => {
    const fighter = wanted.has(combatantState.id) ? step.fighters.get(combatantState.id) : undefined;
    return fighter ? [{ fighter, combatantState }] : [];
  });
}

export function timeOf({ epoch, clock }: StepState): number {
  return epoch + clock.tick;
}

export function diceKey({ clock }: StepState, { id }: Fighter, purpose: string): string {
  return clockDiceKey(clock.tick, id, purpose);
}

export function addLine(
  step: StepState,
  fighter: Fighter,
  code: ReportLine["code"],
  values?: ReportLine["values"],
  faces?: number[],
): void {
  step.lines.push(line(fighter, code, values, faces));
}

/** Whoever comes round is Prone, and is no longer doing what it was when it fell. */
function comeRound({ fighter, combatantState }: Participant): void {
  const { statuses } = fighter.state;
  const wokeProne = !statuses.includes("prone");
  if (wokeProne) fighter.state = { ...fighter.state, statuses: [...statuses, "prone"] };
  const stance = combatantState.stance.filter((each) => each === "shookOff");
  Object.assign(combatantState, { stance, wokeProne, owed: [], failures: 0 });
}

/** Changes a figure and reports it. */
export function changeFighter(step: StepState, fighter: Fighter, code: ReportLine["code"], state: FigureState): void {
  step.lines.push(...linesOfChange(fighter, code, fighter.state, state));
  const wakes = fighter.state.pools.stun <= 0 && state.pools.stun > 0;
  fighter.state = state;
  if (wakes) participants(step, [fighter.id]).forEach(comeRound);
}
