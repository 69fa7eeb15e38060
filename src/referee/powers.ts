/** Keeping a figure in step with its powers. */
import { poolBonusOf, powerStatuses, powerStatusesOf } from "../rules/character/figure-state";
import { statusesAt } from "../rules/state/apply";
import { eachPool, POOLS } from "../rules/state/conditions";
import { replaceLastingEffects } from "../rules/state/expiry";
import { withoutLastingEffect } from "../rules/state/lasting-effect-actions";
import { lastingEffectsOf, readLastingEffects } from "../rules/state/lasting-effects";
import { switched } from "../rules/state/state-diff";
import { characterWith, stateOf } from "../world/character";
import type { ReadonlyActor, World } from "../world/documents";
import { type Decision, writeState } from "../world/writes";
import { shifted } from "../rules/state/journal";

/** Most figures have no such power, and are passed over without being worked out. */
function mayBeOutOfStep({ items, system, statuses }: ReadonlyActor): boolean {
  return (
    items.some((item) => item.type === "power" || (item.type === "attack" && item.system.modifiers.length > 0)) ||
    POOLS.some((pool) => system.poolBonus[pool] !== 0) ||
    powerStatuses().some((status) => statuses.includes(status))
  );
}

/** The unlinked tokens that were placed from an actor, and have been through something of their own since. */
function tokenActorsOf({ scenes }: World, { id }: ReadonlyActor): ReadonlyActor[] {
  const tokens = scenes.flatMap((scene) => scene.tokens).filter((token) => token.actorId === id && token.hasOwnState);
  return tokens.flatMap(({ actor }) => actor ?? []);
}

/** An attack that is deleted is no longer kept up. */
function* endDeletedAttacks(world: World, actor: ReadonlyActor): Decision {
  const kept = lastingEffectsOf(readLastingEffects(actor.system.lastingEffects), "sustaining");
  const deleted = kept.filter(({ item }) => !actor.items.some(({ id }) => id === item));
  if (deleted.length === 0 || world.actor(actor.uuid) !== actor) return;
  const state = stateOf(world, actor);
  yield* writeState(
    actor,
    state,
    replaceLastingEffects(state, deleted.reduce(withoutLastingEffect, state.lastingEffects)),
  );
}

/** For an edit by hand. An actor's tokens go first, while they still inherit the bonus that their values were moved by. */
export function* followEdit(world: World, actor: ReadonlyActor): Decision {
  for (const each of [...(actor.token ? [] : tokenActorsOf(world, actor)), actor]) {
    yield* endDeletedAttacks(world, each);
    yield* followPowers(world, each);
  }
}

/**
 * Moves current STUN, BODY and END with their maxima, and has the token show the powers that work. It follows whatever
 * may have started or stopped one: a switch, a lost focus, a Drain or an edit. Doing it twice does nothing more.
 */
export function* followPowers(world: World, actor: ReadonlyActor): Decision {
  if (world.actor(actor.uuid) !== actor || !mayBeOutOfStep(actor)) return;
  const character = characterWith(world, actor);
  const state = stateOf(world, actor, character);
  const poolBonus = poolBonusOf(character);
  const moved = eachPool((pool) => poolBonus[pool] - actor.system.poolBonus[pool]);
  const pools = eachPool((pool) => state.pools[pool] + moved[pool]);
  const before = { ...state, full: eachPool((pool) => state.full[pool] - moved[pool]) };
  const others = statusesAt(before, pools, state.full).filter((status) => !powerStatuses().includes(status));
  const statuses = switched(state.statuses, [...others, ...powerStatusesOf(character)]);

  if (statuses.on.length + statuses.off.length > 0) yield { kind: "switchStatuses", actor: actor.uuid, ...statuses };
  if (POOLS.every((pool) => moved[pool] === 0)) return;
  yield {
    kind: "updateActor",
    actor: actor.uuid,
    system: { ...eachPool((pool) => ({ value: pools[pool] })), poolBonus, journal: shifted(state.journal, moved) },
  };
}
