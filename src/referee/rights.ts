/** What a user may do with a card, by whose figures are on it. */
import { attacksOn, type Card, replay } from "../rules/record/card";
import { figureOf } from "../rules/record/parts";
import type { Rights } from "../rules/record/rights";
import type { ReadonlyActor, ReadonlyMessage, ReadonlyUser, World } from "../world/documents";
import { owns } from "../world/tokens";

export function actorOfPart(world: World, card: Card, part: number): ReadonlyActor | null {
  const figure = figureOf(card, part);
  return figure ? world.actor(figure.token) : null;
}

/** Whether a user rolled a card, and owns all its attackers. */
export function isAuthor(world: World, user: ReadonlyUser, message: ReadonlyMessage, { record }: Card): boolean {
  return (
    message.author === user &&
    attacksOn(record).every(({ attacker = record.attacker }) => owns(user, world.actor(attacker.token)))
  );
}

/** A card's author may undo it, unless its push has cost a power: that is the GM's to give back. */
export function mayUndo(world: World, user: ReadonlyUser, message: ReadonlyMessage, card: Card): boolean {
  if (user.isGM) return true;
  return (
    isAuthor(world, user, message, card) && replay(card).outcome.attackerCosts.every(({ loss }) => loss === "none")
  );
}

export function rightsOf(
  world: World,
  user: ReadonlyUser,
  message: ReadonlyMessage,
  card: Card,
  token: string,
): Rights {
  const actor = world.actor(token);
  return {
    isGM: user.isGM,
    isAuthor: isAuthor(world, user, message, card),
    ownsFigure: owns(user, actor),
    figureIsPC: actor?.isPC ?? false,
  };
}
