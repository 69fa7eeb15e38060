import { tooltipView } from "../../views/lasting-effects";
import { characterWith } from "../../world/character";
import type { ReadonlyToken, World } from "../../world/documents";
import { figuresInView, identify, withKnownNames } from "../../world/secrets";

/** What anyone can tell of a figure by looking: its tier, its foci, who holds it. Null if this user is to be told nothing. */
export function tooltipContext(world: World, token: ReadonlyToken): object | null {
  const identity = identify(world, token);
  if (!token.actor || !identity.named || !figuresInView(world).includes(token)) return null;
  const character = withKnownNames(world, characterWith(world, token.actor));
  return { ...tooltipView(world.t, character, identity), name: identity.name };
}
