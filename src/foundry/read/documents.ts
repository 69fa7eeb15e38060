/** Finding documents. Nothing in this folder touches the canvas, so a GM on another scene can use all of it. */
import type { Figure } from "../../rules/attack/situation";
import type { Card } from "../../rules/card/card";
import { readCard } from "../../rules/card/read";
import { CharacterData } from "../data/character";
import { AttackData, ManeuverData } from "../data/items";
import { AttackCardData } from "../data/messages";
import { Refusal } from "../messages";

type Placed = TokenDocument.Implementation;

export function isCharacter(actor: Actor.Implementation | null | undefined): boolean {
  return actor?.system instanceof CharacterData;
}

/** Whatever opens the attack dialog. */
export function isAttack(item: { system: unknown }): boolean {
  return item.system instanceof AttackData || item.system instanceof ManeuverData;
}

export function characterData(actor: Actor.Implementation): CharacterData {
  if (actor.system instanceof CharacterData) return actor.system;
  throw new Refusal("notCharacter");
}

/** In the order of the sheet. */
export function itemsOf(actor: Actor.Implementation): Item.Implementation[] {
  return actor.items.contents.toSorted((a, b) => a.sort - b.sort);
}

export function cardOf(message: ChatMessage.Implementation | undefined): Card | null {
  return message?.system instanceof AttackCardData ? readCard(message.system.toObject()) : null;
}

/** Far enough back for any Turn, and no slower in a world with years of chat. */
export function recentMessages(): ChatMessage.Implementation[] {
  return game.messages.contents.slice(-300);
}

/** Null once the token, or its scene, is deleted. */
export function tokenAt(uuid: string): Placed | null {
  const found: unknown = fromUuidSync(uuid, { strict: false });
  return found instanceof TokenDocument.implementation ? found : null;
}

/** From a token's UUID or an actor's, never an id: unlinked tokens share their base actor's. */
export function actorAt(uuid: string): Actor.Implementation | null {
  const found: unknown = fromUuidSync(uuid, { strict: false });
  const actor = found instanceof Actor.implementation ? found : tokenAt(uuid)?.actor;
  return actor && isCharacter(actor) ? actor : null;
}

/** Whether players who do not own it are to learn nothing of who it is. */
export function isUnseen({ hidden, actor }: Placed): boolean {
  return hidden || (actor?.statuses.has("invisible") === true && !actor.hasPlayerOwner);
}

/** Whether a token keeps its name from players, by a Secret disposition or by not showing it to them. */
export function isUnnamed({ disposition, displayName, actor }: Placed): boolean {
  const { HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  const showsName = displayName === HOVER || displayName === ALWAYS;
  return (disposition === CONST.TOKEN_DISPOSITIONS.SECRET || !showsName) && !actor?.hasPlayerOwner;
}

/** The truth about a token, for storing. `identify` says what a user may be shown of it. */
export function figureOfToken(token: Placed): Figure {
  const figure = { token: token.uuid, name: token.name, img: token.texture.src ?? "", hidden: isUnseen(token) };
  return isUnnamed(token) ? { ...figure, unnamed: true } : figure;
}

export function charactersOn(scene: Scene.Implementation): Placed[] {
  return scene.tokens.filter(({ actor }) => isCharacter(actor));
}
