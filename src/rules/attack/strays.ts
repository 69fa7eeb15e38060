import { METRES_PER_HEX, REACH_METRES } from "../core/distance";
import { clearance, distance3d, heading, type LineSegment, offsetFrom3d, type Point } from "../core/geometry";
import type { MapFigure } from "./knockback";

/** A miss is wide of its line by up to a hex. */
const WIDE = METRES_PER_HEX / 2;

/**
 * Those near the line of a missed attack, nearest first. A shot flies on to the first wall, and a swing ends a hex past
 * its target.
 */
export function alongMiss(
  from: Point,
  target: Point,
  ranged: boolean,
  figures: readonly MapFigure[],
  walls: readonly LineSegment[],
): MapFigure[] {
  const direction = heading(from, target);
  const length = Math.min(
    clearance(from, direction, walls),
    ranged ? Infinity : distance3d(from, target) + REACH_METRES,
  );
  return figures
    .map((figure) => ({ figure, ...offsetFrom3d(from, target, figure.place) }))
    .filter(({ figure, ahead, aside }) => ahead > 0 && ahead <= length && aside <= figure.radius + WIDE)
    .sort((a, b) => a.ahead - b.ahead)
    .map(({ figure }) => figure);
}
