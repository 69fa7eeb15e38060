/** An actor as the rules need it. */
import { adjusted } from "../rules/character/adjustments";
import { type Character, type Items, type PhaseState, poolsOf, characteristicsOf } from "../rules/character/character";
import { conditionsIn, type FigureState, NO_POOLS } from "../rules/state/figure";
import { readJournal } from "../rules/state/journal";
import { type LastingEffect, readLastingEffects } from "../rules/state/lasting-effects";
import { activeLastingEffects, type PairSide } from "../rules/state/pairs";
import type { ReadonlyActor, ReadonlyItem, World } from "./documents";
import { combatantOf, phaseStateOf } from "./phase";

function itemsByType({ items }: ReadonlyActor): Items {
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
    stored: adjusted(system, lastingEffects),
    built: system.characteristics,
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

/** The character with no Active Effects, Drains or Aids, for working out what to write. */
export function storedCharacterOf(world: World, actor: ReadonlyActor): Character {
  const stored = actor.source;
  return { ...characterWith(world, actor), stored, built: stored.characteristics };
}

export function stateOf({ system, items, statuses }: ReadonlyActor): FigureState {
  const lastingEffects = readLastingEffects(system.lastingEffects);
  const { stun, body, end, con, rec } = characteristicsOf(adjusted(system, lastingEffects));
  const { conditionCauses, spent, losses, surplus, regeneration, unstunnable } = system;
  const switchedOn = items.filter(
    (item) => (item.type === "defense" || item.type === "movement") && item.system.active,
  );
  return {
    pools: poolsOf(system),
    full: { stun, body, end },
    con,
    unstunnable,
    rec,
    regeneration,
    journal: readJournal(system.journal),
    unused: NO_POOLS,
    surplus,
    activePowers: switchedOn.map(({ id }) => id),
    statuses: [...statuses],
    conditionCauses,
    spent,
    losses,
    lastingEffects,
  };
}
