import { type Character, tierOf } from "../character/character";
import { characteristicsOf } from "../character/current";
import { orderDex } from "../character/talents";
import { aweIn } from "../state/awe";
import type { Clock, CombatantState } from "../state/clock";
import { incapacity, unconsciousness } from "../state/conditions";
import { conditionsIn, type FigureState } from "../state/figure";
import { isOut } from "../state/recovery";
import type { ReportSubject } from "./report";
import { afterHeldAction, type RosterEntry } from "./schedule";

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
  /** Why it is `hidden`, where that is not the GM's doing. */
  veiledBy?: "invisibility" | "darkness";
  arrangement: Arrangement;
}

export function isUnconscious(state: FigureState): boolean {
  return unconsciousness(conditionsIn(state)) !== undefined;
}

export function isBystander({
  character,
  hostile,
  arrangement,
}: Pick<Fighter, "character" | "hostile" | "arrangement">): boolean {
  const tier = tierOf(character.stored);
  const usually = (tier === "normal" || tier === "incompetent") && !hostile && !character.isPC;
  return usually !== arrangement.roleSwapped;
}

/**
 * A fighter as the schedule needs it. A PC who is Knocked Out keeps a stop under the house rule, because the player
 * rolls.
 */
export function asRosterEntry(fighter: Fighter): RosterEntry {
  const { id, who, character, state, templateName, arrangement } = fighter;
  const { spd } = characteristicsOf(character);
  const rollsForSelf = character.isPC && character.ruleset.house.knockout && state.pools.stun <= 0;
  const bystander = isBystander(fighter);
  const silent = bystander || (isUnconscious(state) && !rollsForSelf);
  const squad = arrangement.split ? null : templateName;
  const awe = aweIn(state.lastingEffects);
  const entry = { id, token: who, spd, dex: orderDex(character), squad, out: isOut(state), bystander, silent };
  return awe && !awe.begun ? { ...entry, impressedBy: awe } : entry;
}

/** An attack uses up a hold, and any Phase still to come in that segment. Undoing it gives both back. */
export function afterHeldAttack(
  combatantState: CombatantState,
  { phaseState }: Character,
  tick: number,
): CombatantState {
  const { hold, usedHold } = combatantState;
  if (phaseState?.attacked) {
    return hold
      ? { ...afterHeldAction(combatantState, tick), hold: null, usedHold: hold, acted: tick }
      : combatantState;
  }
  return usedHold ? { ...combatantState, hold: usedHold, usedHold: null, forfeited: 0, acted: 0 } : combatantState;
}

function afterBlows(combatantState: CombatantState, { state }: Fighter): CombatantState {
  const { hold, haymaker, stance } = combatantState;
  if (!hold && haymaker === null) return combatantState;
  const interrupted = stance.includes("preparing") && !state.lastingEffects.some(({ kind }) => kind === "preparing");
  if (!interrupted && !incapacity(conditionsIn(state))) return combatantState;
  return {
    ...combatantState,
    hold: null,
    haymaker: null,
    stance: stance.filter((each) => each !== "haymaker" && each !== "preparing"),
  };
}

/**
 * The clock after the attacks made since its last step. An attack uses up a hold, being Stunned or felled costs a hold
 * and a Haymaker, and the fallen lose their waiting stops.
 */
export function clockAfterAttacks(clock: Clock, fighters: readonly Fighter[]): Clock {
  const byId = new Map(fighters.map((fighter) => [fighter.id, fighter]));
  const combatants = clock.combatants.map((combatantState): CombatantState => {
    const fighter = byId.get(combatantState.id);
    return fighter
      ? afterBlows(afterHeldAttack(combatantState, fighter.character, clock.tick), fighter)
      : combatantState;
  });
  const fallen = new Set(fighters.filter(({ state }) => isUnconscious(state)).map(({ id }) => id));
  const queue = clock.queue.map((stop) => ({ ...stop, ids: stop.ids.filter((id) => !fallen.has(id)) }));
  return { ...clock, combatants, queue: queue.filter(({ ids }) => ids.length > 0) };
}
