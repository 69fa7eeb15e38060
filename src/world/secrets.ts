/** What this user may know of a figure. Whatever names or describes one on the screen asks `identify`. */
import type { Figure } from "../rules/attack/situation";
import type { Character } from "../rules/character/character";
import { type Identity, identityOf } from "../views/identity";
import type { ReadonlyToken, World } from "./documents";
import { systemPath } from "./system";
import { actorOf, figureOfToken, isUnnamed, isUnseen, owns, ownsToken } from "./tokens";
import { isOutOfPlayersSight } from "./walls";

/** Whether this user can tell where a figure is. A GM always can, whichever token they are seeing through. */
export function isInView({ user }: World, token: ReadonlyToken): boolean {
  if (ownsToken(user, token)) return true;
  if (isUnseen(token)) return false;
  return token.actor?.isPC === true || token.isVisible;
}

/** The characters on the viewed scene and Level that this user can tell are there. */
export function figuresInView(world: World): ReadonlyToken[] {
  return world.canvas.tokens.filter((token) => token.actor !== null && isInView(world, token));
}

/** A figure as this user knows it. It takes a token as it is, or a figure as a card or a report recorded it. */
export function identify(world: World, subject: ReadonlyToken | Figure): Identity {
  const { user } = world;
  const figure = "uuid" in subject ? figureOfToken(subject) : subject;
  const token = world.token(figure.token);
  const actor = actorOf(world, figure);
  const owned = user.isGM || owns(user, actor);
  const viewer = {
    owned,
    gone: !actor,
    open: owned || (actor !== null && (actor.isPC || actor.permits(user, "OBSERVER"))),
    tierUnclear: !actor || actor.system.tierUnclear,
    unhidden: token !== null && !isUnseen(token),
    unnamed: token ? isUnnamed(token) : figure.unnamed === true,
  };
  return identityOf(world.t, figure, viewer, systemPath("assets/unseen.svg"));
}

/** A figure as a card records it. A GM sees everyone, so for theirs the walls say whom the players cannot. */
export function figureOnCard({ user }: World, token: ReadonlyToken, unseen: readonly string[] = []): Figure {
  const outOfSight = user.isGM ? isOutOfPlayersSight(token) : unseen.includes(token.uuid);
  return { ...figureOfToken(token), ...(outOfSight && { hidden: true, outOfSight }) };
}

/** The name to store where every player can read it, such as a message's speaker. */
export function publicName(
  { t }: World,
  { name, hidden, unnamed }: Pick<Figure, "name" | "hidden" | "unnamed">,
): string {
  if (hidden) return t("identity.unseen");
  return unnamed ? t("identity.unnamed") : name;
}

/** A character whose grips and snatched foci name the other figure as this user knows it now. */
export function withKnownNames(world: World, character: Character): Character {
  // A copy would have its powers worked out again.
  if (!character.lastingEffects.some((effect) => "other" in effect)) return character;
  const lastingEffects = character.lastingEffects.map((effect) => {
    const token = "other" in effect ? world.token(effect.other) : null;
    if (!token) return effect;
    const { concealed, name } = identify(world, token);
    return { ...effect, otherName: concealed ? "" : name };
  });
  return { ...character, lastingEffects };
}
