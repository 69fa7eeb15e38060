/** A character's STR as it stands now, and what that lifts. */
import type { Character } from "./character";
import { pushableStr, workingPoints } from "./pushables";

/** STR with this Phase's push, and less what an earlier push has cost. */
export function currentStr(character: Character): number {
  return workingPoints(character, pushableStr(character));
}

export function liftKg(str: number): number {
  return Math.round(100 * 2 ** ((str - 10) / 5));
}

export function liftOf(character: Character): number {
  const { str } = character.stored.characteristics;
  return liftKg(str > 0 ? currentStr(character) : str);
}

export function isOverloaded(character: Character): boolean {
  return character.stored.load > liftOf(character);
}
