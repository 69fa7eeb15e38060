/** Lines through a scene's walls. It reads documents only, so every client gets the same answer. */
import { REACH_METRES } from "../rules/core/distance";
import {
  clearance,
  distance,
  distanceToLineSegment,
  heading,
  heightOf,
  isWalledOff,
  type LineSegment,
  type Point,
} from "../rules/core/geometry";
import type { ReadonlyToken, ReadonlyWall } from "./documents";
import { centreOf, inMetres, toMetres, toPixels, placeOf } from "./measure";
import { remembered } from "./remembered";
import { sharesLevel } from "./tokens";

/** Lines of sight and of fire start and end this many metres above a figure's feet. */
const EYE_HEIGHT = 1.5;

const wallsOn = remembered(({ walls }) => walls);

/** Those on the Level where a token stands, open doors included. */
export function wallsAround({ scene, level }: ReadonlyToken): ReadonlyWall[] {
  return wallsOn(scene).filter(({ levels }) => !level || levels.length === 0 || levels.includes(level));
}

/** A wall's ends with its top, in metres, as their height. One with no height has none. */
function withTop({ scene, floor }: ReadonlyToken, wall: ReadonlyWall): ReadonlyWall {
  const height = wall.height ?? scene.wallDefaults.height;
  if (height === null) return wall;
  const z = inMetres(scene, floor + height);
  return {
    ...wall,
    ends: [
      { ...wall.ends[0], z },
      { ...wall.ends[1], z },
    ],
  };
}

/** One-way walls count from both sides. */
function closedWalls(near: ReadonlyToken): ReadonlyWall[] {
  return wallsAround(near)
    .filter(({ isOpenDoor }) => !isOpenDoor)
    .map((wall) => withTop(near, wall));
}

/** A wall, and its line in metres. */
export interface SolidWall {
  wall: ReadonlyWall;
  line: LineSegment;
}

/** The walls that stop movement on a token's Level. */
export function solidWallsAround(near: ReadonlyToken): SolidWall[] {
  const inScale = (end: Point): Point => ({ ...end, ...toMetres(near.scene, end) });
  return closedWalls(near)
    .filter(({ stopsMovement }) => stopsMovement)
    .map((wall) => ({ wall, line: [inScale(wall.ends[0]), inScale(wall.ends[1])] }));
}

export function solidWalls(near: ReadonlyToken): LineSegment[] {
  return solidWallsAround(near).map(({ line }) => line);
}

/** A point in pixels, at the height in metres of the eyes of someone who stands there. */
function atEyes(point: Point, feet: number): Point {
  return { ...point, z: feet + EYE_HEIGHT };
}

/** A window lets sight through from within its threshold, and a distance wall from beyond it. */
function isOpaque({ sight, threshold, ends }: ReadonlyWall, from: ReadonlyToken): boolean {
  if (!threshold || (sight !== "proximity" && sight !== "distance")) return sight !== "none";
  const { grid } = from.scene;
  const gap = (distanceToLineSegment(centreOf(from), ends) * grid.distance) / grid.size;
  return sight === "proximity" ? gap > threshold : gap <= threshold;
}

/**
 * Whether the line from a token to a point, in pixels, is open. A window stops all but a mental attack, which needs
 * only sight.
 */
function isOpen(from: ReadonlyToken, to: Point, walls: readonly ReadonlyWall[], mental: boolean): boolean {
  const start = atEyes(centreOf(from), inMetres(from.scene, from.elevation));
  const crossed = walls.filter(({ ends }) => isWalledOff(start, to, [ends]));
  const opaque = crossed.filter((wall) => isOpaque(wall, from));
  // A limited wall, a hedge for instance, stops sight only if it is the second on the line.
  if (opaque.length > 1 || opaque.some(({ sight }) => sight !== "limited")) return false;
  return mental || !crossed.some(({ stopsMovement }) => stopsMovement);
}

/** Points across a token's middle, in pixels. A figure is in the open if any of them is. */
function pointsAcross(token: ReadonlyToken): Point[] {
  const { x, y } = centreOf(token);
  const reach = (Math.min(token.width, token.height) * token.scene.grid.size) / 4;
  const offsets = [0, -reach, reach];
  const feet = inMetres(token.scene, token.elevation);
  return offsets.flatMap((across) => offsets.map((down) => atEyes({ x: x + across, y: y + down }, feet)));
}

/** Whether an attack can reach a spot, which is in metres. */
export function hasLineTo(from: ReadonlyToken, spot: Point, mental: boolean): boolean {
  return isOpen(from, atEyes(toPixels(from.scene, spot), heightOf(spot)), closedWalls(from), mental);
}

export function hasLine(from: ReadonlyToken, to: ReadonlyToken, mental = false): boolean {
  const walls = closedWalls(from);
  return sharesLevel(to, from) && pointsAcross(to).some((point) => isOpen(from, point, walls, mental));
}

/** Whether light from a point, in pixels, gets to a token. Only a wall that is plainly opaque stops it. */
export function passesLight(from: Point, to: ReadonlyToken): boolean {
  const opaque = closedWalls(to).filter(({ sight }) => sight === "normal");
  return pointsAcross(to).some(
    (point) => !opaque.some(({ ends }) => isWalledOff({ ...from, z: point.z }, point, [ends])),
  );
}

/** Whether two tokens have a wall between them on the map, however low it is. Foundry's own vision knows no heights. */
export function isWalledOffInPlan(from: ReadonlyToken, to: ReadonlyToken): boolean {
  const walls = wallsAround(from).filter(({ isOpenDoor }) => !isOpenDoor);
  return !pointsAcross(to).some((point) => isOpen(from, point, walls, true));
}

/** Whether a token stands just behind a wall that hides its legs from another. */
export function isBehindLowWall(token: ReadonlyToken, from: ReadonlyToken): boolean {
  const place = placeOf(token);
  const other = placeOf(from);
  return clearance(place, heading(place, other), solidWalls(token)) <= Math.min(REACH_METRES, distance(place, other));
}
