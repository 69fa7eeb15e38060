/** Lines through a scene's walls. It reads documents only, so every client gets the same answer. */
import { distanceToSegment, isWalledOff, type Point, type Segment } from "../../rules/geometry";
import { sharesLevel } from "../compat";
import { charactersOn } from "../read/documents";
import { centreOf, toMetres, toPixels } from "./measure";

type Placed = TokenDocument.Implementation;
type Stage = Scene.Implementation;
type Wall = WallDocument.Implementation;

const OPEN_DOOR = 1;
/** Such a wall, a hedge for instance, stops sight only if it is the second on the line. */
const LIMITED = 10;
/** Foundry's windows, which let sight through from within their threshold, and the walls that do so from beyond it. */
const PROXIMITY = 30;
const DISTANCE = 40;

/** Those that are not open doors, on the Level where `near` stands, or on any. One-way walls count from both sides. */
function standingWalls(scene: Stage, near?: Placed): Wall[] {
  return scene.walls.filter(
    (wall) => !(wall.door && Number(wall.ds) === OPEN_DOOR) && (!near || sharesLevel(wall, near)),
  );
}

function endsOf({ c: [x0, y0, x1, y1] }: Wall): Segment {
  return [
    { x: x0, y: y0 },
    { x: x1, y: y1 },
  ];
}

/** The walls that stop movement, in metres. */
export function wallsOf(scene: Stage, near?: Placed): Segment[] {
  return standingWalls(scene, near)
    .filter(({ move }) => Boolean(move))
    .map(endsOf)
    .map(([start, end]) => [toMetres(scene, start), toMetres(scene, end)]);
}

function isOpaque(scene: Stage, wall: Wall, from: Placed): boolean {
  const sight = Number(wall.sight);
  const threshold = wall.threshold.sight;
  if (!threshold || (sight !== PROXIMITY && sight !== DISTANCE)) return sight !== 0;
  const gap = (distanceToSegment(centreOf(from), endsOf(wall)) * scene.grid.distance) / scene.grid.size;
  return sight === PROXIMITY ? gap > threshold : gap <= threshold;
}

/** Whether the line from a token to a point, in pixels, is open. A window stops all but a mental attack, which needs only sight. */
function isOpen(scene: Stage, from: Placed, to: Point, mental: boolean): boolean {
  const start = centreOf(from);
  const walls = standingWalls(scene, from).filter((wall) => isWalledOff(start, to, [endsOf(wall)]));
  const opaque = walls.filter((wall) => isOpaque(scene, wall, from));
  if (opaque.length > 1 || opaque.some(({ sight }) => Number(sight) !== LIMITED)) return false;
  return mental || !walls.some(({ move }) => Boolean(move));
}

/** Points across a token's middle, in pixels. A figure is in the open if any of them is. */
function partsOf(scene: Stage, token: Placed): Point[] {
  const { x, y } = centreOf(token);
  const reach = (Math.min(token.width, token.height) * scene.grid.size) / 4;
  const offsets = [0, -reach, reach];
  return offsets.flatMap((across) => offsets.map((down) => ({ x: x + across, y: y + down })));
}

/** Whether an attack can reach a spot, which is in metres. */
export function hasLineTo(scene: Stage, from: Placed, spot: Point, mental: boolean): boolean {
  return isOpen(scene, from, toPixels(scene, spot), mental);
}

export function hasLine(scene: Stage, from: Placed, to: Placed, mental = false): boolean {
  return sharesLevel(to, from) && partsOf(scene, to).some((part) => isOpen(scene, from, part, mental));
}

/** Whether walls or floors keep a figure from the sight of all the players' figures on its scene. */
export function isOutOfPlayersSight(token: Placed): boolean {
  const scene = token.parent;
  if (!scene?.tokenVision || token.actor?.hasPlayerOwner) return false;
  const heroes = charactersOn(scene).filter(({ actor }) => actor?.hasPlayerOwner);
  return heroes.length > 0 && !heroes.some((hero) => hasLine(scene, hero, token, true));
}
