/** What this user can see and has picked on the map. The referee never uses it: the GM may be on another scene. */
import type { Point } from "../../rules/geometry";
import type { Subject } from "../../rules/clock/report";
import { isOut } from "../../rules/recovery/recovery";
import { Refusal } from "../messages";
import { isCharacter } from "../read/documents";
import { figureOnCard, isInView } from "../secrets";
import { centreOf } from "./measure";

type Placed = TokenDocument.Implementation;
type Placeable = foundry.canvas.placeables.Token.Implementation;

function visiblePlaceables(): Placeable[] {
  return canvas.ready ? (canvas.tokens?.placeables ?? []).filter((token) => token.isVisible) : [];
}

/** The figures on the viewed scene and Level that this user can tell are there. */
export function figuresInView(): Placed[] {
  const placeables = canvas.ready ? (canvas.tokens?.placeables ?? []) : [];
  return placeables.map((token) => token.document).filter((token) => isCharacter(token.actor) && isInView(token));
}

/** The visible tokens under a point, topmost first. */
export function tokensUnder({ x, y }: Point): Placed[] {
  return visiblePlaceables()
    .filter((token) => token.hitArea?.contains(x - token.x, y - token.y))
    .map((token) => token.document)
    .reverse()
    .sort((a, b) => b.elevation - a.elevation || b.sort - a.sort);
}

/** A dragged token snaps to the middle of a space, which may fall between two small figures that share it. */
export function tokensLandedOn(centre: Point): Placed[] {
  const reach = (canvas.scene?.grid.size ?? 0) / 2;
  const gap = (token: Placed): number => Math.hypot(centreOf(token).x - centre.x, centreOf(token).y - centre.y);
  const sharing = figuresInView().filter((token) => gap(token) < reach);
  return [...tokensUnder(centre), ...sharing.sort((a, b) => gap(a) - gap(b))];
}

export function targetedTokens(): Placed[] {
  return [...game.user.targets].map((token) => token.document);
}

/** Pointing at one of several targeted figures means all of them; pointing elsewhere means that one alone. */
export function targetsAround(token: Placed): Placed[] {
  const targeted = targetedTokens();
  return targeted.includes(token) ? targeted : [token];
}

/** The token that stands for an actor on this scene. */
export function tokenOf(actor: Actor.Implementation): Placed {
  if (actor.token) return actor.token;
  const its = (tokens: readonly Placeable[] = []): Placed[] =>
    tokens.map((token) => token.document).filter((token) => token.actorId === actor.id);
  const selected = canvas.ready ? its(canvas.tokens?.controlled) : [];
  const [token, ...more] = selected.length > 0 || !canvas.ready ? selected : its(canvas.tokens?.placeables);
  if (!token) throw new Refusal("noToken", { name: actor.name });
  if (more.length > 0) throw new Refusal("whichToken", { name: actor.name });
  return token;
}

/** How the table knows an actor: by its token, where it has one in view. */
export function subjectOf(actor: Actor.Implementation): Subject & { img: string } {
  const token = actor.token ?? figuresInView().find((other) => other.actor === actor);
  if (token) return { ...figureOnCard(token), who: token.uuid };
  return { who: actor.uuid, name: actor.prototypeToken.name, img: actor.img ?? "", hidden: !actor.hasPlayerOwner };
}

/** The players' figures count as friendly whatever their tokens say. */
function sideOf(token: Placed): number {
  return token.actor?.hasPlayerOwner ? CONST.TOKEN_DISPOSITIONS.FRIENDLY : token.disposition;
}

/** A neutral is on nobody's side but its own. */
export function isFriend(one: Placed, other: Placed): boolean {
  return one === other || (sideOf(other) === sideOf(one) && sideOf(one) !== CONST.TOKEN_DISPOSITIONS.NEUTRAL);
}

/** Friends share a hex, and the fallen are stepped over. */
export function isFoe(mover: Placed, other: Placed): boolean {
  if (isFriend(mover, other) || !other.actor || !isCharacter(other.actor)) return false;
  return !isOut({ statuses: [...other.actor.statuses] });
}

/** The selected extras of one kind with this one, if it is selected itself. */
export function selectedSquad(member: Placed): Placed[] {
  const selected = (canvas.ready ? (canvas.tokens?.controlled ?? []) : []).map((token) => token.document);
  const kindOf = ({ actorLink, actorId }: Placed): string | undefined =>
    actorLink ? undefined : game.actors.get(actorId ?? "")?.name;
  return selected.includes(member) && kindOf(member)
    ? selected.filter((token) => kindOf(token) === kindOf(member))
    : [];
}
