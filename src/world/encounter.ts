/** A combat as the rules need it. */
import { tierOf } from "../rules/character/character";
import { isExtra } from "../rules/character/tiers";
import { clockOf, type Encounter } from "../rules/clock/fight";
import type { Arrangement, Fighter } from "../rules/clock/fighter";
import { usesInOrder } from "../rules/clock/phase-uses";
import type { Clock, CombatantState } from "../rules/state/clock";
import { characterWith, stateOf } from "./character";
import type { ReadonlyActor, ReadonlyCombat, World } from "./documents";
import { lagBehind, phaseStateOf } from "./phase";
import { figureOfToken } from "./tokens";

export function arrangementOf(arrangements: readonly Arrangement[], id: string): Arrangement {
  return arrangements.find((each) => each.id === id) ?? { id, split: false, roleSwapped: false, keepsRolling: false };
}

/** A combat with its fighters as they are now. An actor with two tokens in the combat counts once. */
export function encounterOf(world: World, combat: ReadonlyCombat): Encounter {
  const { ruleset } = world.settings;
  const { arrangements } = combat;
  const uses = usesInOrder(combat.phases);
  const fighters = new Map<ReadonlyActor, Fighter>();
  for (const { id, token, hidden: hiddenOnTracker } of combat.combatants) {
    const actor = token?.actor;
    if (!token || !actor || fighters.has(actor)) continue;
    const phase = combat.started ? phaseStateOf({ combat, id, token }, undefined, uses) : null;
    const character = characterWith(world, actor, phase, ruleset);
    const { name, img, hidden, unnamed } = figureOfToken(token);
    fighters.set(actor, {
      id,
      who: token.uuid,
      name,
      img,
      hidden: hidden || hiddenOnTracker,
      ...(unnamed && { unnamed }),
      character,
      state: stateOf(world, actor, character),
      // By name, because each drop from a compendium imports the template afresh.
      templateName: !character.isPC && isExtra(tierOf(character.stored)) ? token.templateName : null,
      hostile: token.disposition === "hostile",
      arrangement: arrangementOf(arrangements, id),
    });
  }
  return {
    fight: combat.fight,
    fighters: [...fighters.values()],
    ruleset,
    now: world.now,
    lag: lagBehind(world, combat),
  };
}

export interface OnClock {
  clock: Clock;
  fighter: Fighter;
  combatantState: CombatantState;
}

/** One Combatant with the clock that it is on. Null once it has left the combat. */
export function onClock(encounter: Encounter, id: string): OnClock | null {
  const clock = clockOf(encounter);
  const fighter = encounter.fighters.find((each) => each.id === id);
  const combatantState = clock.combatants.find((each) => each.id === id);
  return fighter && combatantState ? { clock, fighter, combatantState } : null;
}
