/** Documents in, plain values out. Nothing here touches the canvas, so a GM on another scene can use all of it. */
import type { Card, Figure } from "../rules/card/card";
import { readCard } from "../rules/card/read";
import { type Character, poolsOf, valuesOf } from "../rules/character/figure";
import type { FigureState } from "../rules/effects/figure";
import type { Slot } from "../rules/push/loss";
import type { Sight } from "../views/sight";
import { AttackCardData } from "./data/attack-card";
import { CharacterData } from "./data/character";
import { AttackData, DefenseData, FrameworkData } from "./data/items";
import { Refusal } from "./messages";

export function isCharacter(actor: Actor.Implementation | null | undefined): boolean {
  return actor?.system instanceof CharacterData;
}

export function characterData(actor: Actor.Implementation): CharacterData {
  if (actor.system instanceof CharacterData) return actor.system;
  throw new Refusal("notCharacter");
}

/** In the order of the sheet. */
export function itemsOf(actor: Actor.Implementation): Item.Implementation[] {
  return actor.items.contents.toSorted((a, b) => a.sort - b.sort);
}

export function characterOf(actor: Actor.Implementation): Character {
  const stored = characterData(actor).toObject(false);
  return {
    stored,
    defenses: itemsOf(actor).flatMap(({ system }) => (system instanceof DefenseData ? [system.toObject(false)] : [])),
    statuses: [...actor.statuses],
    losses: stored.losses,
    spent: stored.spent,
    isPC: actor.hasPlayerOwner,
  };
}

export function stateOf(actor: Actor.Implementation): FigureState {
  const stored = characterData(actor).toObject(false);
  const { stun, body, end, con } = valuesOf(stored);
  const { spells, spent, losses } = stored;
  return {
    pools: poolsOf(stored),
    full: { stun, body, end },
    con,
    statuses: [...actor.statuses],
    spells,
    spent,
    losses,
  };
}

/** Null for an item that is no attack. */
export function slotOf(item: Item.Implementation | undefined): Slot | null {
  if (!(item?.system instanceof AttackData)) return null;
  const attack = item.system.toObject(false);
  const inFramework = item.actor?.items.get(attack.framework)?.system instanceof FrameworkData;
  return { id: item.id ?? "", attack, inFramework };
}

export function cardOf(message: ChatMessage.Implementation | undefined): Card | null {
  return message?.system instanceof AttackCardData ? readCard(message.system.toObject()) : null;
}

/** Null once the token, or its scene, is deleted. */
export function tokenAt(uuid: string): TokenDocument.Implementation | null {
  const found: unknown = fromUuidSync(uuid, { strict: false });
  return found instanceof TokenDocument.implementation ? found : null;
}

/** Always by way of the token: unlinked tokens share their base actor's id. */
export function actorAt(tokenUuid: string): Actor.Implementation | null {
  const actor = tokenAt(tokenUuid)?.actor;
  return actor && isCharacter(actor) ? actor : null;
}

export function figureOfToken(token: TokenDocument.Implementation): Figure {
  return { token: token.uuid, name: token.name, img: token.texture.src ?? "", hidden: token.hidden };
}

export function sightOf(actor: Actor.Implementation | null): Sight {
  if (!actor) return { open: game.user.isGM, tierUnclear: true };
  return {
    open: actor.hasPlayerOwner || actor.testUserPermission(game.user, "OBSERVER"),
    tierUnclear: characterData(actor).tierUnclear,
  };
}
