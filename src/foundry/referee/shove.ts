/** Moving other people's tokens. */
import { anchoring } from "../../rules/character/movement";
import { METRES_PER_HEX, REACH_METRES } from "../../rules/distance";
import type { Shove } from "../../rules/effects/figure";
import { along, distance, heading, isWalledOff, type Point } from "../../rules/geometry";
import { marksOf } from "../../rules/marks/marks";
import { centreOf, metresBetween, restingPlace, toMetres, toPixels } from "../canvas/measure";
import { displace } from "../canvas/move";
import { cornerTowards, standingOn } from "../canvas/terrain";
import { wallsOf } from "../canvas/walls";
import { sharesLevel } from "../compat";
import { characterWith } from "../read/character";
import { actorAt, tokenAt } from "../read/documents";

type Placed = TokenDocument.Implementation;

/** Where a flight takes a token from where it stands now, which may not be where it was hit. */
export function cornersOf(token: Placed | null, { from, to }: Shove): Shove | null {
  const scene = token?.parent;
  if (!token || !scene) return null;
  const { place } = standingOn(scene, token);
  return {
    from: restingPlace(token),
    to: cornerTowards(scene, token, along(place, heading(from, to), distance(from, to))),
  };
}

/** Safe to repeat, and leaves a token that has gone elsewhere meanwhile. */
export async function shift(token: Placed | null, from: Point, to: Point): Promise<void> {
  if (token && distance(restingPlace(token), from) < 1 && distance(from, to) > 0) await displace(token, to);
}

/** The corner of the space a step behind a holder, or of the holder's own if a wall is between. */
function stepBehind(scene: Scene.Implementation, holder: Placed, token: Placed): Point {
  const [own, theirs] = [standingOn(scene, holder), standingOn(scene, token)];
  const [centre, corner] = [centreOf(token), restingPlace(token)];
  const cornerAt = (place: Point): Point => {
    const wanted = toPixels(scene, place);
    const { x, y } = token.getSnappedPosition({ x: wanted.x - centre.x + corner.x, y: wanted.y - centre.y + corner.y });
    return { x: Math.round(x), y: Math.round(y) };
  };
  const step = Math.max(METRES_PER_HEX, own.radius + theirs.radius);
  const behind = cornerAt(along(own.place, heading(own.place, theirs.place), step));
  return isWalledOff(own.place, toMetres(scene, token.getCenterPoint(behind)), wallsOf(scene, holder))
    ? cornerAt(own.place)
    : behind;
}

/** Whoever is carried or held comes along, up, down and between Levels too, unless they anchor their holder. */
export async function bringAlong(holder: Placed): Promise<void> {
  const [actor, scene] = [actorAt(holder.uuid), holder.parent];
  if (!actor || !scene) return;
  const character = characterWith(actor, null);
  for (const { other, remote } of marksOf(character.marks, "holding")) {
    const [token, held] = [tokenAt(other), actorAt(other)];
    if (!token || !held || remote || token.parent !== scene || anchoring(character, characterWith(held, null)))
      continue;
    const level = token._source.elevation === holder._source.elevation && sharesLevel(token, holder);
    if (level && metresBetween(scene, holder, token) <= REACH_METRES) continue;
    await displace(token, stepBehind(scene, holder, token), holder);
  }
}
