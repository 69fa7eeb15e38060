/** Attack cards, read against the world as it is now. */
import { covers } from "../rules/attack/area";
import type { Figure } from "../rules/attack/situation";
import { alongMiss } from "../rules/attack/strays";
import { attacksOn, type Card, type CardInput, type CardRow, replay } from "../rules/record/card";
import { pendingParts } from "../rules/record/parts";
import { readCard } from "../rules/record/read";
import { lastingEffectsOf } from "../rules/state/lasting-effects";
import { figureOfDice, tellsOfSheet } from "../views/dice";
import { activeLastingEffectsOf } from "./character";
import type { ReadonlyMessage, World } from "./documents";
import { girthOf, terrainAround } from "./terrain";

/** The attack card that a message holds. Null for any other message, and for a card that is not whole. */
export function cardOf(message: ReadonlyMessage | null | undefined): Card | null {
  const system = message?.systemAs("attack");
  return system ? readCard(system) : null;
}

/** Whether a Grab's squeeze or throw is still free. It is part of the same action, so only in that segment and while the grip lasts. */
export function mayFollowUpGrab(world: World, card: Card, { figure, attacker, plan }: CardRow): boolean {
  const actor = world.actor(figure.token);
  if (!actor || plan.situation.time?.now !== world.now) return false;
  return (
    lastingEffectsOf(activeLastingEffectsOf(world, actor), "held").some(({ other }) => other === attacker.token) ||
    pendingParts(card, "").length > 0
  );
}

/** Who stands along a row's missed shot, or under an area where it came down, and is not on the card already. */
export function strayVictims(world: World, card: Card, rowId: number): { token: string; name: string }[] {
  const { rows, outcome } = replay(card);
  const attacker = world.token(card.record.attacker.token);
  if (!attacker) return [];
  const { figures, walls } = terrainAround(world, attacker);
  const { landing } = outcome;
  if (landing) {
    const others = figures.filter(({ token }) => !rows.some(({ figure }) => figure.token === token));
    return others.filter((figure) => covers(landing.area, figure.place, girthOf(figure)));
  }
  const row = rows.find(({ id }) => id === rowId);
  if (!row) return [];
  const { situation } = row.plan;
  const others = figures.filter(({ token }) => token !== row.attacker.token && token !== row.figure.token);
  return alongMiss(situation.attacker.place, row.targetPlan.target.place, situation.power.ranged, others, walls);
}

/** Whether dice about one figure are for the GMs alone to watch. */
export function areSecretDice(world: World, input: CardInput, key: string): boolean {
  const figure = figureOfDice(input, key);
  return figure !== null && (figure.hidden || (tellsOfSheet(key) && !world.actor(figure.token)?.isPC));
}

/** Whether a card is for the GMs alone. Even one about "someone unseen" would tell the players that someone is there. */
export function isSecretCard(world: World, { record }: CardInput): boolean {
  const isOutOfSight = ({ token, hidden }: Figure): boolean => hidden && !world.actor(token)?.isPC;
  return attacksOn(record).every(
    ({ attacker = record.attacker, targets, situation }) =>
      [attacker, ...targets].every(isOutOfSight) && targets.length > 0 && !situation.power.area,
  );
}
