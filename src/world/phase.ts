/** Where a figure is on the speed chart, and what it has done with its Phase. */
import type { PhaseState } from "../rules/character/character";
import { newCombatantState } from "../rules/state/clock";
import type { ReadonlyActor, ReadonlyCombat, ReadonlyToken, ReadonlyUser, World } from "./documents";
import { metresMoved } from "./measure";
import { owns } from "./tokens";

/** A Combatant that still has its token. */
export interface ActiveCombatant {
  combat: ReadonlyCombat;
  id: string;
  token: ReadonlyToken;
}

/** An actor's Combatant on a speed chart that is running: the newest, if there are two. */
export function combatantOf(world: World, actor: ReadonlyActor): ActiveCombatant | null {
  for (const combat of world.combats.filter(({ started }) => started).reverse()) {
    const combatant = combat.combatants.find(({ token }) => token?.actor === actor);
    if (combatant?.token) return { combat, id: combatant.id, token: combatant.token };
  }
  return null;
}

/** By way of the token: once that is deleted, Foundry gives a Combatant the actor that it was placed from. */
export function actorInCombat(combat: ReadonlyCombat, id: string): ReadonlyActor | null {
  return combat.combatants.find((combatant) => combatant.id === id)?.token?.actor ?? null;
}

/** Names a figure's latest Phase. Attack cards and rolls carry it, and so count against that Phase. */
export function phaseKey({ combat, id }: ActiveCombatant): string {
  const state = combat.fight.clock.combatants.find((combatantState) => combatantState.id === id);
  return [combat.id, id, state?.phase ?? 0].join(":");
}

/** The actor whose Phase a key names, or null if it has left the combat. */
function actorOfPhase(world: World, key: string): ReadonlyActor | null {
  const [combatId, id = ""] = key.split(":");
  const combat = world.combats.find((each) => each.id === combatId);
  return combat ? actorInCombat(combat, id) : null;
}

/** What cards and rolls have used of each Phase, by its key. */
export type PhaseActions = Map<
  string,
  Pick<PhaseState, "attacked" | "risked" | "halvesOnRolls" | "maneuvers" | "multiple">
>;

const NOTHING_DONE = { attacked: false, risked: 0, halvesOnRolls: 0, maneuvers: [], multiple: false };

/** Anyone can post a message, so a player's counts only against their own figures' Phases. */
function speaksFor(world: World, author: ReadonlyUser | null, phases: readonly string[]): boolean {
  if (!author || author.isGM) return true;
  return phases.every((phase) => {
    const actor = actorOfPhase(world, phase);
    return !actor || owns(author, actor);
  });
}

/** What the chat shows of each Phase, up to a given message. Undoing a card thus gives its Phase back. */
export function phaseActionsInChat(world: World, until?: string): PhaseActions {
  const actions: PhaseActions = new Map();
  const doneIn = (phase: string) => actions.get(phase) ?? NOTHING_DONE;

  for (const message of world.recentMessages) {
    if (message.id === until) break;
    const attack = message.systemAs("attack");
    const roll = attack ?? message.systemAs("check");
    if (!roll || attack?.undone) continue;
    const phases = attack ? [attack.phase, attack.guard.phase, ...attack.others] : [roll.phase];
    if (!speaksFor(world, message.author, phases)) continue;

    const done = doneIn(roll.phase);
    actions.set(roll.phase, {
      ...done,
      halvesOnRolls: done.halvesOnRolls + (roll.halves ?? 0),
      risked: Math.max(done.risked, attack?.risked ?? 0),
      attacked: done.attacked || roll.halves === null,
    });
    if (!attack) continue;
    for (const other of attack.others) actions.set(other, { ...doneIn(other), attacked: true, risked: Infinity });
    const { phase, name, dcv, multiple } = attack.guard;
    if (dcv === 0 && !multiple) continue;
    actions.set(phase, { ...doneIn(phase), maneuvers: [{ label: "maneuver", name, value: dcv }], multiple });
  }
  return actions;
}

export function phaseStateOf(combatant: ActiveCombatant, actions: PhaseActions): PhaseState {
  const { id, token, combat } = combatant;
  const { clock } = combat.fight;
  return {
    combatantState: clock.combatants.find((combatantState) => combatantState.id === id) ?? newCombatantState(id, 0, 0),
    up: clock.up?.ids.includes(id) ? clock.up.kind : null,
    metresMoved: metresMoved(token.scene, token.movementCosts),
    ...(actions.get(phaseKey(combatant)) ?? NOTHING_DONE),
  };
}
