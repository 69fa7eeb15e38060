/** Whom a user may aim at. */
import { REACH_METRES } from "../../rules/distance";
import { isPaired } from "../../rules/marks/pairs";
import { metresBetween } from "../canvas/measure";
import { sharesLevel } from "../compat";
import { liveMarksOf } from "../read/character";
import { actorAt, charactersOn, isUnseen, tokenAt } from "../read/documents";
import { isInView } from "../secrets";

type Placed = TokenDocument.Implementation;

export function isBlind({ actor }: Placed): boolean {
  return actor?.statuses.has("blind") ?? false;
}

function isOnTracker(token: Placed): boolean {
  return game.combats.some(({ combatants }) => combatants.some((each) => each.token === token && !each.hidden));
}

/** Everyone on a figure's own Level, itself included, whoever can see them. */
export function figuresAround(figure: Placed): Placed[] {
  return figure.parent ? charactersOn(figure.parent).filter((token) => sharesLevel(token, figure)) : [];
}

/** Those to pick a target from. A blinded attacker still knows who is in the fight, and who is next to them. */
export function possibleTargets(attacker: Placed): Placed[] {
  const scene = attacker.parent;
  if (!scene) return [];
  const isSensed = (token: Placed): boolean =>
    isBlind(attacker) &&
    !isUnseen(token) &&
    (isOnTracker(token) || metresBetween(scene, attacker, token) <= REACH_METRES);
  return figuresAround(attacker).filter((token) => token !== attacker && (isInView(token) || isSensed(token)));
}

/** A target that is hidden or turns Invisible is lost to a player, whose dialog would go on tracking it, unless one has hold of the other. */
export function canBeAimedAt(attacker: string, target: string): boolean {
  const actor = actorAt(target);
  if (!actor) return false;
  const token = tokenAt(target);
  if (!token || token.isOwner || !isUnseen(token)) return true;
  return liveMarksOf(actor).some((mark) => isPaired(mark) && mark.other === attacker);
}
