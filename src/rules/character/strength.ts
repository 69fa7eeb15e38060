/** A character's STR as it stands now, and what that lifts. */
import type { Character } from "./character";
import { characteristicsOf } from "./current";
import { pointsNow } from "./power-states";
import { lockOf, pushableStr } from "./pushables";

/** STR with this Phase's push, and less what an earlier push has cost. */
export function currentStr(character: Character): number {
  const pushable = pushableStr(character);
  return pointsNow(character, pushable, lockOf(character, pushable), 0);
}

export function liftKg(str: number): number {
  return Math.round(100 * 2 ** ((str - 10) / 5));
}

export function liftOf(character: Character): number {
  const { str } = characteristicsOf(character);
  return liftKg(str > 0 ? currentStr(character) : str);
}

export function isOverloaded(character: Character): boolean {
  return character.stored.load > liftOf(character);
}
