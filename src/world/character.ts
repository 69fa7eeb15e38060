/** An actor as the rules need it. */
import { type Character, type Items, type PhaseState, poolsOf } from "../rules/character/character";
import { limitsOf } from "../rules/character/figure-state";
import { conditionsIn, type FigureState, NO_POOLS } from "../rules/state/figure";
import { readJournal } from "../rules/state/journal";
import { type LastingEffect, readLastingEffects } from "../rules/state/lasting-effects";
import { activeLastingEffects, type PairSide } from "../rules/state/pairs";
import type { ReadonlyActor, ReadonlyItem, World } from "./documents";
import { combatantOf, phaseStateOf } from "./phase";

export function itemsByType({ items }: Pick<ReadonlyActor, "items">): Items {
  const ofType = <Type extends ReadonlyItem["type"]>(type: Type) =>
    items
      .filter((item) => item.type === type)
      .map(({ id, name, img, system }) => ({ id, name, img, system })) as Items[Type];
  return {
    attack: ofType("attack"),
    maneuver: ofType("maneuver"),
    trait: ofType("trait"),
    defense: ofType("defense"),
    movement: ofType("movement"),
    power: ofType("power"),
    skill: ofType("skill"),
    levels: ofType("levels"),
    framework: ofType("framework"),
  };
}

function pairSideOf({ uuid, system, statuses }: ReadonlyActor): PairSide {
  return {
    actor: uuid,
    lastingEffects: readLastingEffects(system.lastingEffects),
    conditions: conditionsIn({ statuses: [...statuses], pools: poolsOf(system) }),
  };
}

/** The lasting effects that count now. A grip counts only while the other figure has its half. */
export function activeLastingEffectsOf(world: World, actor: ReadonlyActor): LastingEffect[] {
  return activeLastingEffects(pairSideOf(actor), (token) => {
    const other = world.actor(token);
    return other && pairSideOf(other);
  });
}

/** The character with this state of its Phase. Without one it is as if off the speed chart, which is quicker to read. */
export function characterWith(
  world: World,
  actor: ReadonlyActor,
  phaseState: PhaseState | null = null,
  ruleset = world.settings.ruleset,
): Character {
  const { system } = actor;
  const lastingEffects = activeLastingEffectsOf(world, actor);
  return {
    stored: system,
    lastingEffects,
    items: itemsByType(actor),
    statuses: [...actor.statuses],
    losses: system.losses,
    spent: system.spent,
    isPC: actor.isPC,
    phaseState,
    ruleset,
    now: world.now,
  };
}

/** The character as it stands. With `until`, as if that chat message and all after it had used nothing of its Phase. */
export function characterOf(world: World, actor: ReadonlyActor, until?: string): Character {
  const combatant = combatantOf(world, actor);
  return characterWith(world, actor, combatant && phaseStateOf(combatant, until));
}

/** The character with no Active Effects, for working out what to write. */
export function storedCharacterOf(world: World, actor: ReadonlyActor): Character {
  return { ...characterWith(world, actor), stored: actor.source };
}

/** `character` is given where it has been read already. */
export function stateOf(world: World, actor: ReadonlyActor, character = characterWith(world, actor)): FigureState {
  const { system, statuses } = actor;
  const { conditionCauses, spent, losses, surplus, regeneration, unstunnable } = system;
  return {
    ...limitsOf(character),
    pools: poolsOf(system),
    unstunnable,
    regeneration,
    journal: readJournal(system.journal),
    unused: NO_POOLS,
    surplus,
    statuses: [...statuses],
    conditionCauses,
    spent,
    losses,
    lastingEffects: readLastingEffects(system.lastingEffects),
  };
}
