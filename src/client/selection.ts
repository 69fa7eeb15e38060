/** The tokens that this user means, by what they see, select and target. */
import type { ReportSubject } from "../rules/clock/report";
import type { ReadonlyActor, ReadonlyToken, World } from "../world/documents";
import { Refusal } from "../world/refusal";
import { figureOnCard, figuresInView } from "../world/secrets";

/** Pointing at one of several targeted figures means all of them; pointing elsewhere means that one alone. */
export function targetsAround({ canvas }: World, token: ReadonlyToken): readonly ReadonlyToken[] {
  return canvas.targeted.includes(token) ? canvas.targeted : [token];
}

/** The token that stands for an actor on this scene. */
export function tokenOf({ canvas, t }: World, actor: ReadonlyActor): ReadonlyToken {
  if (actor.token) return actor.token;
  const isIts = ({ actorId }: ReadonlyToken): boolean => actorId === actor.id;
  const selected = canvas.selected.filter(isIts);
  const [token, ...more] = selected.length > 0 ? selected : canvas.tokens.filter(isIts);
  if (!token) throw new Refusal(t, "noToken", { name: actor.name });
  if (more.length > 0) throw new Refusal(t, "whichToken", { name: actor.name });
  return token;
}

/** An actor as the players know it: by its token, where it has one in view. */
export function subjectOf(world: World, actor: ReadonlyActor): ReportSubject & { img: string } {
  const token = actor.token ?? figuresInView(world).find((other) => other.actor === actor);
  if (token) return { ...figureOnCard(world, token), who: token.uuid };
  return { who: actor.uuid, name: actor.tokenName, img: actor.img, hidden: !actor.isPC };
}

/** The selected extras of one kind with this one, if it is selected itself. */
export function selectedSquad({ canvas: { selected } }: World, member: ReadonlyToken): ReadonlyToken[] {
  const { templateName } = member;
  return templateName && selected.includes(member)
    ? selected.filter((token) => token.templateName === templateName)
    : [];
}
