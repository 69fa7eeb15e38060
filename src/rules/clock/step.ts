import type { Ruleset } from "../core/ruleset";
import type { Clock, Seat } from "../state/clock";
import type { FigureState } from "../state/figure";
import type { Fighter } from "./fighter";
import { type Line, line, linesOfChange } from "./report";

/** Dice are asked for by name, so that a moment played twice gets the same faces. */
export interface DiceCup {
  roll(key: string, count: number): number[];
  /** Faces that have already been rolled under this name. */
  recall(key: string): number[] | undefined;
}

/** The working copy that one step of the fight changes. Nothing outside it is touched. */
export interface Moment {
  clock: Clock;
  fighters: Map<string, Fighter>;
  ruleset: Ruleset;
  /** World time at tick 0. */
  epoch: number;
  dice: DiceCup;
  lines: Line[];
  /** The tick of the first line, once the clock has moved on from it. */
  toldAt?: number;
  /** Who began a Phase, and whether Segment 12 ended. */
  began: string[];
  crossed: boolean;
}

/** One figure within a moment. */
export interface Seated {
  fighter: Fighter;
  seat: Seat;
}

export function seated(moment: Moment, ids: readonly string[]): Seated[] {
  return moment.clock.seats.flatMap((seat) => {
    const fighter = ids.includes(seat.id) ? moment.fighters.get(seat.id) : undefined;
    return fighter ? [{ fighter, seat }] : [];
  });
}

export function timeOf({ epoch, clock }: Moment): number {
  return epoch + clock.tick;
}

export function diceKey({ clock }: Moment, { id }: Fighter, purpose: string): string {
  return `${clock.tick}:${id}:${purpose}`;
}

export function tell(
  moment: Moment,
  fighter: Fighter,
  code: Line["code"],
  values?: Line["values"],
  faces?: number[],
): void {
  moment.lines.push(line(fighter, code, values, faces));
}

/** Changes a figure and reports it. */
export function become(moment: Moment, fighter: Fighter, code: Line["code"], state: FigureState): void {
  moment.lines.push(...linesOfChange(fighter, code, fighter.state, state));
  fighter.state = state;
}
