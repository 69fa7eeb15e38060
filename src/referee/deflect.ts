/** On the speed chart a Deflection is a Block, and takes a Phase unless the figure is Blocking already. */
import { deflectionAction } from "../rules/clock/deflection";
import type { Card } from "../rules/record/card";
import { isDeflection, isSettledBy } from "../rules/resolve/card-actions";
import { actionRestrictionText } from "../views/notices";
import type { ReadonlyUser, World } from "../world/documents";
import { encounterOf, onClock } from "../world/encounter";
import { type ActiveCombatant, combatantOf } from "../world/phase";
import { Refusal } from "../world/refusal";
import { actorOf } from "../world/tokens";
import type { Decision } from "../world/writes";
import { runClock } from "./clock";
import type { CardActionRequest } from "./intents";

function costOf(world: World, { combat, id }: ActiveCombatant): ReturnType<typeof deflectionAction> {
  const deflector = onClock(encounterOf(world, combat), id);
  return deflector && deflectionAction(deflector.clock, deflector);
}

/** Takes a card action, and spends the Phase that it takes if it is a new Deflection. */
export function* payingForDeflection(
  world: World,
  card: Card,
  { target, kind }: CardActionRequest,
  sender: ReadonlyUser,
  decision: Decision,
): Decision {
  const tries = isDeflection(kind) && !isSettledBy(card.result.actions, { target, kind });
  const row = card.result.rows.find(({ id }) => id === target);
  const actor = tries && row ? actorOf(world, row.figure) : null;
  const combatant = actor && combatantOf(world, actor);
  const restriction = combatant && costOf(world, combatant)?.restriction;
  if (restriction && !sender.isGM)
    throw new Refusal(world.t, "barred", { reason: actionRestrictionText(world.t, restriction) });
  yield* decision;

  // Asked again, since the shot may have felled the figure until it was Deflected.
  const action = combatant && costOf(world, combatant)?.action;
  if (!combatant || !action) return;
  const { combat, id } = combatant;
  const command = { id, action: { kind: action }, overrule: true };
  yield* runClock(world, { kind: "clock", combat: combat.id, step: combat.fight.step, command }, world.user);
}
