import { TOLERANCE } from "../core/rounding";
import { type Character, mayActNow } from "./character";
import { currentOf } from "./current";
import { liftOf } from "./strength";

export type MoveBand = "half" | "full" | "noncombat" | "beyond";

export const NONCOMBAT_MULTIPLE = 2;

/** The fastest of Running and the movement powers that are working. */
export function fullMove(character: Character): number {
  return Math.max(...Object.values(currentOf(character).movement).map((total) => total?.value ?? 0));
}

export function moveBand(character: Character, metres: number): MoveBand {
  const full = fullMove(character);
  const within = (limit: number): boolean => metres <= limit + TOLERANCE;
  // Half of an odd number of hexes rounds up.
  const half = character.ruleset.edition === 5 ? 2 * Math.ceil(full / 4) : Math.ceil(full / 2);
  if (within(Math.min(half, full))) return "half";
  if (within(full)) return "full";
  const barred = character.phaseState !== null && character.ruleset.house.noncombat;
  return !barred && within(full * NONCOMBAT_MULTIPLE) ? "noncombat" : "beyond";
}

/** The band of a move that is still to be made, given what else has been done in the Phase. */
export function bandLeft(character: Character, metres: number): MoveBand {
  const band = moveBand(character, metres);
  const { phaseState } = character;
  if (!phaseState || !mayActNow(character) || metres <= phaseState.metresMoved) return band;
  const halves = phaseState.attacked ? 0 : 2 - phaseState.combatantState.halves - phaseState.halvesOnRolls;
  return halves >= (band === "half" ? 1 : 2) ? band : "beyond";
}

/** Off the speed chart no move is measured, so someone who runs toward a fight is marked by hand. */
export function isAtNoncombatSpeed(character: Character): boolean {
  if (character.statuses.includes("noncombat")) return true;
  const band = moveBand(character, character.phaseState?.metresMoved ?? 0);
  return !character.ruleset.house.noncombat && (band === "noncombat" || band === "beyond");
}

/** Of the two halves of its latest Phase. */
export function halvesLeft(character: Character): number {
  const { phaseState } = character;
  if (!phaseState) return 2;
  const moving = phaseState.metresMoved === 0 ? 0 : moveBand(character, phaseState.metresMoved) === "half" ? 1 : 2;
  return phaseState.attacked
    ? 0
    : Math.max(0, 2 - phaseState.combatantState.halves - phaseState.halvesOnRolls - moving);
}

/** Why a holder cannot take along the figure that it holds, if it cannot. */
export function dragRestriction(holder: Character, held: Character): "tooHeavyToDrag" | "heldByAnother" | null {
  if (currentOf(held).mass.value > liftOf(holder)) return "tooHeavyToDrag";
  return held.lastingEffects.filter(({ kind }) => kind === "held").length > 1 ? "heldByAnother" : null;
}
