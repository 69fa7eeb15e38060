/** Finding a figure's tokens, its way back from another form, and its duplicates. */
import {
  type LastingEffect,
  type LastingEffectOf,
  lastingEffectsOf,
  readLastingEffects,
} from "../rules/state/lasting-effects";
import type { ReadonlyActor, ReadonlyToken, World } from "../world/documents";

export function effectsOn<Kind extends LastingEffect["kind"]>(
  actor: ReadonlyActor,
  kind: Kind,
): LastingEffectOf<Kind>[] {
  return lastingEffectsOf(readLastingEffects(actor.system.lastingEffects), kind);
}

export function formOf(actor: ReadonlyActor): LastingEffectOf<"form"> | null {
  return effectsOn(actor, "form")[0] ?? null;
}

/** Its linked tokens, on every scene. */
export function tokensOf({ scenes }: World, { id }: ReadonlyActor): ReadonlyToken[] {
  return scenes.flatMap(({ tokens }) => tokens).filter(({ linked, actorId }) => linked && actorId === id);
}

/** An actor counts only if it names its original in turn, so that a player cannot claim one that is not theirs. */
export function duplicateOf(
  world: World,
  original: ReadonlyActor,
  id: string,
): { actor: ReadonlyActor; token: ReadonlyToken | undefined } | null {
  const actor = world.actors.find((each) => each.id === id);
  const isIts = actor && effectsOn(actor, "duplicateOf").some((effect) => effect.original === original.uuid);
  return isIts ? { actor, token: tokensOf(world, actor)[0] } : null;
}
