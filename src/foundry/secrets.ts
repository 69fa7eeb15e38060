/** What this user may know of a figure. Whatever names or describes one on the screen asks `identify`. */
import type { Figure } from "../rules/attack/situation";
import type { Character } from "../rules/character/character";
import { type Identity, identityOf } from "../views/identity";
import { isOutOfPlayersSight } from "./canvas/walls";
import { t } from "./messages";
import { actorAt, characterData, figureOfToken, isUnnamed, isUnseen, tokenAt } from "./read/documents";
import { systemPath } from "./system";

type Placed = TokenDocument.Implementation;

/** Whether this user can tell where a figure is. A GM always can, whichever token they are seeing through. */
export function isInView(token: Placed): boolean {
  if (token.isOwner) return true;
  if (isUnseen(token)) return false;
  return token.actor?.hasPlayerOwner === true || (canvas.ready && token.object?.isVisible === true);
}

/** Takes a token as it is, or a figure as a card or a report recorded it. */
export function identify(subject: Placed | Figure): Identity {
  const figure = subject instanceof TokenDocument.implementation ? figureOfToken(subject) : subject;
  const token = tokenAt(figure.token);
  const actor = actorAt(figure.token);
  const owned = game.user.isGM || actor?.isOwner === true;
  const viewer = {
    owned,
    gone: !actor,
    open: owned || (actor !== null && (actor.hasPlayerOwner || actor.testUserPermission(game.user, "OBSERVER"))),
    tierUnclear: !actor || characterData(actor).tierUnclear,
    unhidden: token !== null && !isUnseen(token),
    unnamed: token ? isUnnamed(token) : figure.unnamed === true,
  };
  return identityOf(t, figure, viewer, systemPath("assets/unseen.svg"));
}

/** A figure as a card records it. A GM sees everyone, so for theirs the walls say whom the players cannot. */
export function figureOnCard(token: Placed, unseen: readonly string[] = []): Figure {
  const outOfSight = game.user.isGM ? isOutOfPlayersSight(token) : unseen.includes(token.uuid);
  return { ...figureOfToken(token), ...(outOfSight && { hidden: true, outOfSight }) };
}

/** The name to store where every player can read it, such as a message's speaker. */
export function publicName({ name, hidden, unnamed }: Pick<Figure, "name" | "hidden" | "unnamed">): string {
  if (hidden) return t("identity.unseen");
  return unnamed ? t("identity.unnamed") : name;
}

/** A character whose grips and snatched foci name the other figure as this user knows it now. */
export function withKnownNames(character: Character): Character {
  const marks = character.marks.map((mark) => {
    const token = "other" in mark ? tokenAt(mark.other) : null;
    if (!token) return mark;
    const { concealed, name } = identify(token);
    return { ...mark, otherName: concealed ? "" : name };
  });
  return { ...character, marks };
}
