import { tierOf } from "../../rules/character/character";
import type { Field } from "../../rules/clock/fight";
import type { Arrangement, Fighter } from "../../rules/clock/fighter";
import { isExtra } from "../../rules/opponents";
import { CombatData } from "../data/combat";
import { currentRuleset } from "../settings";
import { characterWith, stateOf } from "./character";
import { figureOfToken, isCharacter } from "./documents";
import { doingsInChat, fightOf, footingAt } from "./footing";

export function arrangementsOf({ system }: Combat.Implementation): Arrangement[] {
  return system instanceof CombatData ? system.toObject().arrangements : [];
}

export function arrangementOf(arrangements: readonly Arrangement[], id: string): Arrangement {
  return arrangements.find((each) => each.id === id) ?? { id, split: false, recast: false, keepsRolling: false };
}

/** By way of the token: once that is deleted, a Combatant's own `actor` is the template that it was placed from. */
export function actorInCombat(combat: Combat.Implementation, id: string): Actor.Implementation | null {
  const actor = combat.combatants.get(id)?.token?.actor;
  return actor && isCharacter(actor) ? actor : null;
}

/** A combat as the rules need it. An actor with two tokens in it counts once. */
export function fieldOf(combat: Combat.Implementation): Field {
  const [fight, ruleset, doings, arrangements] = [
    fightOf(combat),
    currentRuleset(),
    doingsInChat(),
    arrangementsOf(combat),
  ];
  const fighters = new Map<Actor.Implementation, Fighter>();
  for (const combatant of combat.combatants) {
    const id = combatant.id ?? "";
    const [token, actor] = [combatant.token, actorInCombat(combat, id)];
    if (!token || !actor || fighters.has(actor)) continue;
    const footing = combat.started ? footingAt({ combat, id, token }, fight.clock, doings) : null;
    const character = characterWith(actor, footing, ruleset);
    const { name, img, hidden, unnamed } = figureOfToken(token);
    // By name, because each drop from a compendium imports the template afresh.
    const extra = actor.isToken && !character.isPC && isExtra(tierOf(character.stored));
    const kind = extra ? (game.actors.get(token.actorId ?? "")?.name ?? null) : null;
    fighters.set(actor, {
      ...{ id, who: token.uuid, name, img, hidden: hidden || combatant.hidden, character, state: stateOf(actor), kind },
      ...(unnamed && { unnamed }),
      hostile: token.disposition === CONST.TOKEN_DISPOSITIONS.HOSTILE,
      arrangement: arrangementOf(arrangements, id),
    });
  }
  return { fight, fighters: [...fighters.values()], ruleset, now: game.time.worldTime };
}
