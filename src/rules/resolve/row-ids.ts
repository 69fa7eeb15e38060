/**
 * The ids of the rows that are not targets, whose own ids count from 0. Cards store these numbers, so they cannot
 * change, and only the functions here know how they are made.
 */
import type { CardAction } from "./card-actions";

const FIRST_ATTACKER_ROW = 1000;
const FIRST_VICTIM_ROW = 2000;

/** The id of the attacker's own row, when the blow of another row recoils or is reflected. */
export function attackerRowId(causedBy: number): number {
  return FIRST_ATTACKER_ROW + causedBy;
}

export function causeOfAttackerRow(id: number): number {
  return id - FIRST_ATTACKER_ROW;
}

/** An unused id for someone whom a stray shot or a flying body strikes. */
export function nextVictimRowId(actions: readonly CardAction[]): number {
  return Math.max(FIRST_VICTIM_ROW, ...actions.map(({ victim }) => (victim?.row ?? 0) + 1));
}
