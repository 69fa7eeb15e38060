import { type Character, tierOf, characteristicsOf } from "../character/character";
import type { Clock, CombatantState } from "../state/clock";
import { incapacity, unconsciousness } from "../state/conditions";
import { conditionsIn, type FigureState } from "../state/figure";
import { isOut } from "../state/recovery";
import type { ReportSubject } from "./report";
import type { RosterEntry } from "./schedule";

/** What the GM has decided about one Combatant. Stepping back leaves it alone. */
export interface Arrangement {
  id: string;
  split: boolean;
  /** The opposite of the usual: a bystander who takes stops, or a fighter who takes none. */
  roleSwapped: boolean;
  keepsRolling: boolean;
}

export const ARRANGEMENTS = ["split", "roleSwapped", "keepsRolling"] as const;

/** A Combatant as the clock needs it. */
export interface Fighter extends ReportSubject {
  id: string;
  img: string;
  character: Character;
  state: FigureState;
  /** The template that an extra was placed from. */
  templateName: string | null;
  hostile: boolean;
  arrangement: Arrangement;
}

export function isUnconscious(state: FigureState): boolean {
  return unconsciousness(conditionsIn(state)) !== undefined;
}

export function isBystander({ character, hostile, arrangement }: Fighter): boolean {
  const tier = tierOf(character.stored);
  const usually = (tier === "normal" || tier === "incompetent") && !hostile && !character.isPC;
  return usually !== arrangement.roleSwapped;
}

/**
 * A fighter as the schedule needs it. A PC who is Knocked Out keeps a stop under the house rule, because the player
 * rolls.
 */
export function asRosterEntry(fighter: Fighter): RosterEntry {
  const { id, character, state, templateName, arrangement } = fighter;
  const { spd, dex } = characteristicsOf(character.stored);
  const rollsForSelf = character.isPC && character.ruleset.house.knockout && state.pools.stun <= 0;
  const silent = isBystander(fighter) || (isUnconscious(state) && !rollsForSelf);
  return { id, spd, dex, squad: arrangement.split ? null : templateName, out: isOut(state), silent };
}

/**
 * The clock after the attacks made since its last step. An attack uses up a hold, being Stunned or felled costs a hold
 * and a Haymaker, and the fallen lose their waiting stops.
 */
export function clockAfterAttacks(clock: Clock, fighters: readonly Fighter[]): Clock {
  const byId = new Map(fighters.map((fighter) => [fighter.id, fighter]));
  const combatants = clock.combatants.map((combatantState): CombatantState => {
    const fighter = combatantState.hold || combatantState.haymaker !== null ? byId.get(combatantState.id) : undefined;
    if (fighter && incapacity(conditionsIn(fighter.state))) {
      return {
        ...combatantState,
        hold: null,
        haymaker: null,
        stance: combatantState.stance.filter((stance) => stance !== "haymaker"),
      };
    }
    return combatantState.hold && fighter?.character.phaseState?.attacked
      ? { ...combatantState, hold: null, acted: clock.tick }
      : combatantState;
  });
  const fallen = new Set(fighters.filter(({ state }) => isUnconscious(state)).map(({ id }) => id));
  const queue = clock.queue.map((stop) => ({ ...stop, ids: stop.ids.filter((id) => !fallen.has(id)) }));
  return { ...clock, combatants, queue: queue.filter(({ ids }) => ids.length > 0) };
}
