/** Whom a user may aim at, and whom an area or a Spread catches. */
import { areaOf, covers, isRound } from "../rules/attack/area";
import { isWithin } from "../rules/attack/spread-hexes";
import { METRES_PER_HEX, REACH_METRES } from "../rules/core/distance";
import { distance3d, heightOf, isWalledOff, type Point } from "../rules/core/geometry";
import { isPaired } from "../rules/state/pairs";
import { activeLastingEffectsOf } from "./character";
import type { ReadonlyToken, World } from "./documents";
import { spreadGridOf, centreOf, metresBetween } from "./measure";
import { isInView } from "./secrets";
import type { Snapshot } from "./snapshot";
import { figureOnMap, girthOf } from "./terrain";
import { charactersOn, isUnseen, oneForEachActor, ownsToken, sharesLevel } from "./tokens";
import { solidWalls } from "./walls";

export function isBlind({ actor }: ReadonlyToken): boolean {
  return actor?.statuses.includes("blind") ?? false;
}

function isOnTracker({ combats }: World, token: ReadonlyToken): boolean {
  return combats.some(({ combatants }) => combatants.some((each) => each.token === token && !each.hidden));
}

/** Everyone on a figure's own Level, itself included, whoever can see them. */
function figuresAround(figure: ReadonlyToken): ReadonlyToken[] {
  return charactersOn(figure.scene).filter((token) => sharesLevel(token, figure));
}

/** Those to pick a target from. A blinded attacker still knows who is in the fight, and who is next to them. */
export function possibleTargets(world: World, attacker: ReadonlyToken): ReadonlyToken[] {
  const isSensed = (token: ReadonlyToken): boolean =>
    isBlind(attacker) &&
    !isUnseen(token) &&
    (isOnTracker(world, token) || metresBetween(attacker, token) <= REACH_METRES);
  return figuresAround(attacker).filter((token) => token !== attacker && (isInView(world, token) || isSensed(token)));
}

/** Whether this user may keep a target. One that is hidden or turns Invisible is lost to a player, unless the two are in a grip. */
export function canBeAimedAt(world: World, attacker: string, target: string): boolean {
  const actor = world.actor(target);
  if (!actor) return false;
  const token = world.token(target);
  if (!token || ownsToken(world.user, token) || !isUnseen(token)) return true;
  return activeLastingEffectsOf(world, actor).some((effect) => isPaired(effect) && effect.other === attacker);
}

/** Everyone whom an area would reach, the attacker included. The world decides that, and not what the roller can see. */
export function caughtInArea({ attacker, situation }: Snapshot, spot: Point): ReadonlyToken[] {
  const area = areaOf(situation.power, situation.attacker.place, spot);
  const origin = isRound(area) ? area.at : area.from;
  const walls = solidWalls(attacker);
  const caught = figuresAround(attacker).filter((token) => {
    if (token.actor === attacker.actor && !isRound(area)) return false;
    const figure = figureOnMap(token);
    return covers(area, figure.place, girthOf(figure)) && !isWalledOff(origin, figure.place, walls);
  });
  // Of one actor's tokens the nearest counts, since an explosion is strongest there.
  const metresTo = (token: ReadonlyToken): number => distance3d(origin, figureOnMap(token).place);
  const counted = new Set(oneForEachActor(caught.toSorted((a, b) => metresTo(a) - metresTo(b))));
  return caught.filter((token) => counted.has(token));
}

/** Whoever else is in the hexes of a Spread, at about the height of those whom it is aimed at. */
export function caughtInSpread({ attacker, targets, situation }: Snapshot, hexes: readonly Point[]): ReadonlyToken[] {
  const isLevelWithTargets = (token: ReadonlyToken): boolean => {
    const height = heightOf(figureOnMap(token).place);
    return situation.targets.some(({ place }) => Math.abs(heightOf(place) - height) < METRES_PER_HEX);
  };
  const taken = [attacker, ...targets].map(({ actor }) => actor);
  const caught = figuresAround(attacker)
    .filter(({ actor }) => !taken.includes(actor))
    .filter((token) => isWithin(hexes, centreOf(token), spreadGridOf(attacker.scene)) && isLevelWithTargets(token));
  return oneForEachActor(caught);
}
