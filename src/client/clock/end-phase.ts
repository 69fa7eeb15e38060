/** Ending an NPC's Phase with the attack that uses it up. */
import { halvesLeft } from "../../rules/character/movement";
import { isUnconscious } from "../../rules/clock/fighter";
import { isPresenceAttack } from "../../rules/powers/kinds";
import { pendingParts } from "../../rules/record/card";
import { cardOf } from "../../world/cards";
import { characterWith, stateOf } from "../../world/character";
import type { World } from "../../world/documents";
import { actorInCombat, combatantOf, combatWithId } from "../../world/phase";
import type { Snapshot } from "../../world/snapshot";
import { owns } from "../../world/tokens";
import type { Client } from "../client";
import { commandClock } from "./actions";

/** A Presence attack and a held shot take no time, and a Grab has its squeeze or its throw still to come. */
function isLastOfPhase({ actor, character, situation: { power, maneuver, targets } }: Snapshot): boolean {
  const goesOn = isPresenceAttack(power.kind) || maneuver.effect === "grab" || targets.some(({ covered }) => covered);
  return !actor.isPC && Boolean(character.phaseState?.up) && !goesOn;
}

/** Whether these attacks would leave nobody at this stop with anything to do. */
export function mayEndPhase(world: World, attacks: readonly Snapshot[]): boolean {
  const [first] = attacks;
  if (!first || world.settings.applyMode === "click" || !attacks.every(isLastOfPhase)) return false;
  const combat = combatantOf(world, first.actor)?.combat;
  if (!combat?.fight.clock.up) return false;
  return combat.fight.clock.up.ids.every((id) => {
    const actor = actorInCombat(combat, id);
    if (!actor || attacks.some((attack) => attack.actor === actor)) return true;
    return (
      owns(world.user, actor) && (isUnconscious(stateOf(world, actor)) || halvesLeft(characterWith(world, actor)) === 0)
    );
  });
}

/** Ends the Phase in which a card was rolled. It stays while the card waits, since the next to act may be its victim. */
export async function endPhaseAfter(client: Client, message: string): Promise<void> {
  const { world } = client;
  const card = cardOf(world.message(message));
  const moment = card?.result.moment;
  const combat = moment && combatWithId(world, moment.combat);
  if (!card || !moment || !combat) return;
  if (pendingParts(card).length > 0) client.warn(world.t("tracker.cardWaits"));
  else await commandClock(client, combat, "next", moment.step);
}
