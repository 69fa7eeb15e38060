import type { ReadonlyActor, World } from "./documents";

/** The characters in the Actors tab that a player owns, by name. A team's car is not one of them. */
export function partyOf({ actors }: World): ReadonlyActor[] {
  return actors.filter(({ isPC, system }) => isPC && !system.inanimate).sort((a, b) => a.name.localeCompare(b.name));
}
