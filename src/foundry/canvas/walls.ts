/** Lines through a scene's walls. It reads documents only, so every client gets the same answer. */
import { isWalledOff, type Point, type Segment } from "../../rules/geometry";
import { sharesLevel } from "../compat";
import { charactersOn } from "../read/documents";
import { centreOf, toMetres, toPixels } from "./measure";

type Placed = TokenDocument.Implementation;
type Stage = Scene.Implementation;
type Wall = WallDocument.Implementation;

const OPEN_DOOR = 1;
/** Such a wall, a hedge for instance, stops sight only if it is the second on the line. */
const LIMITED = 10;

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

/** What stands on the line from a token to a point, which is in pixels. */
function wallsOnLine(scene: Stage, from: Placed, to: Point): Wall[] {
  const start = centreOf(from);
  return standingWalls(scene, from).filter((wall) => isWalledOff(start, to, [endsOf(wall)]));
}

function blockSight(walls: readonly Wall[]): boolean {
  const opaque = walls.filter(({ sight }) => Boolean(sight));
  return opaque.length > 1 || opaque.some(({ sight }) => Number(sight) !== LIMITED);
}

/** A window stops all but a mental attack, which needs only sight. */
function blockAttack(walls: readonly Wall[], mental: boolean): boolean {
  return blockSight(walls) || (!mental && walls.some(({ move }) => Boolean(move)));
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
  return !blockAttack(wallsOnLine(scene, from, toPixels(scene, spot)), mental);
}

export function hasLine(scene: Stage, from: Placed, to: Placed, mental = false): boolean {
  return (
    sharesLevel(to, from) && partsOf(scene, to).some((part) => !blockAttack(wallsOnLine(scene, from, part), mental))
  );
}

/** Whether walls or floors keep a figure from the sight of all the players' figures on its scene. */
export function isOutOfPlayersSight(token: Placed): boolean {
  const scene = token.parent;
  if (!scene?.tokenVision || token.actor?.hasPlayerOwner) return false;
  const heroes = charactersOn(scene).filter(({ actor }) => actor?.hasPlayerOwner);
  return heroes.length > 0 && !heroes.some((hero) => hasLine(scene, hero, token, true));
}
