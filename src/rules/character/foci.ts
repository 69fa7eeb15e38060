import type { Character } from "./character";
import { currentOf } from "./current";
import type { Focus } from "./power-states";

/** What anyone who looks at the figure sees it carrying. What is in a list that is off has been put away. */
export function fociOf(character: Character): Focus[] {
  const all = currentOf(character).powers.flatMap(({ focus, trouble }) =>
    focus && trouble !== "focusLost" && trouble !== "listOff" && trouble !== "secretIdentity" ? focus : [],
  );
  return [...new Set(all.map(({ name }) => name))].map((name) => ({
    name,
    accessible: all.some((focus) => focus.name === name && focus.accessible),
  }));
}
