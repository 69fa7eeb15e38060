/** Foundry's `round`, `turn` and order of turns, which mirror the speed chart for its marker and for modules. */
import { type Fight, hasStarted } from "../../rules/clock/fight";
import { turnOf } from "../../rules/core/speed-chart";
import { SYSTEM_ID } from "../../world/system";
import { optional } from "../core/optional";
import { isTemporary } from "../core/temporary";
import { characterData, isCharacter } from "../data/documents";
import { read } from "../readers/world";

/** Whoever is up. For a squad, that is its first member who is still in the combat. */
export function combatantUp(combat: Combat.Implementation, { clock }: Fight = read.combat(combat).fight) {
  const id = clock.up?.ids.find((each) => combat.combatants.has(each));
  return id === undefined ? undefined : combat.combatants.get(id);
}

/** The `round` and `turn` that mirror a fight. The rules never read them. */
export function positionOf(
  combat: Combat.Implementation,
  fight = read.combat(combat).fight,
): { round: number; turn: number | null } {
  const up = combatantUp(combat, fight);
  const index = (up && optional("turnMarker", () => combat.turns.findIndex(({ id }) => id === up.id))) ?? -1;
  return { round: hasStarted(fight.clock) ? turnOf(fight.clock.tick) : 0, turn: index < 0 ? null : index };
}

/** Tells one stop from the next, also where the same figure acts in both. */
export function stopKey(combat: Combat.Implementation): string {
  const { tick, up } = read.combat(combat).fight.clock;
  return [combat.id, tick, up?.kind, combatantUp(combat)?.id].join(":");
}

/** What a Combatant is sorted by. It is stored, because Foundry first sorts before tokens have their actors. */
export function sortValue(combatant: Combatant.Implementation): number {
  return combatant.initiative ?? combatant.getFlag(SYSTEM_ID, "dex") ?? -Infinity;
}

/** DEX goes in a flag, since modules would show an NPC's initiative to the players. */
export function sortFlags(actor: Actor.Implementation) {
  return { [SYSTEM_ID]: { dex: characterData(actor).characteristics.dex } };
}

function noteDex(combatant: Combatant.Implementation): void {
  const { actor } = combatant;
  if (actor && isCharacter(actor)) combatant.updateSource({ flags: sortFlags(actor) });
}

/** What this client last knew of each combat. */
const known = new WeakMap<Combat.Implementation, { stop: string; state: Combat.HistoryData }>();

function remember(combat: Combat.Implementation): { stop: string; state: Combat.HistoryData } {
  const up = combatantUp(combat);
  const state = { ...positionOf(combat), combatantId: up?.id ?? null, tokenId: up?.tokenId ?? null };
  const now = { stop: stopKey(combat), state };
  known.set(combat, now);
  return now;
}

export function rememberFirstTurn(combat: Combat.Implementation): void {
  if (!known.has(combat)) remember(combat);
}

/** Fires `combatTurnChange` if the stop has changed, so it is safe to call again. Foundry's own would miss some. */
export function announceTurn(combat: Combat.Implementation): void {
  const before = known.get(combat);
  const now = remember(combat);
  combat.current = { ...now.state };
  if (!before || before.stop === now.stop) return;
  combat.previous = { ...before.state };
  // The system check's fight is not announced to modules.
  if (isTemporary(combat.id)) return;
  combat.refreshTurnMarker();
  Hooks.callAll("combatTurnChange", combat, before.state, { ...now.state });
}

/** Runs once Foundry has put the turns in order, which it does only after a Combatant's hooks. */
export function onRosterChange(listener: (combat: Combat.Implementation) => void): void {
  for (const hook of ["createCombatant", "updateCombatant", "deleteCombatant"] as const) {
    Hooks.on(hook, ({ parent }: Combatant.Implementation) => {
      setTimeout(() => {
        if (game.combats.has(parent.id ?? "")) listener(parent);
      });
    });
  }
}

export function registerTurnOrder(): void {
  Hooks.on("preCreateCombatant", noteDex);
  onRosterChange(announceTurn);
}
