/** A scene in metres. It reads documents only, so the referee can use it from another scene. */
import type { Owned } from "../../rules/character/character";
import type { StoredDefense } from "../../rules/character/stored";
import { workingDefenses } from "../../rules/attack/guard";
import { METRES_PER_HEX } from "../../rules/distance";
import { along, atHeight, distance, heading, isWalledOff, type Point, type Segment } from "../../rules/geometry";
import { marksOf, readMarks } from "../../rules/marks/marks";
import { type Course, courseOf, type Standing } from "../../rules/melee/knockback";
import { isOut } from "../../rules/recovery/recovery";
import { sharesLevel } from "../compat";
import { characterWith } from "../read/character";
import { characterData, isCharacter, isUnseen } from "../read/documents";
import { centreOf, inMetres, pixelsPerMetre, restingPlace, toMetres, toPixels } from "./measure";
import { wallsOf } from "./walls";

type Placed = TokenDocument.Implementation;
type Stage = Scene.Implementation;

export function standingOn(scene: Stage, token: Placed): Standing {
  const radius = (Math.max(token.width, token.height) * scene.grid.size) / pixelsPerMetre(scene) / 2;
  return {
    token: token.uuid,
    name: token.name,
    hidden: isUnseen(token),
    place: atHeight(toMetres(scene, centreOf(token)), inMetres(scene, token._source.elevation)),
    radius,
  };
}

export function girthOf({ radius }: Standing): number {
  return Math.max(0, radius - METRES_PER_HEX / 2);
}

export interface Terrain {
  walls: Segment[];
  /** Everyone who has not been taken out. */
  figures: Standing[];
  forceWalls: ForceWall[];
}

export interface ForceWall {
  item: Owned<StoredDefense>;
  line: Segment;
  maker: Placed;
}

export function forceWallsOf(scene: Stage, maker: Placed): ForceWall[] {
  const { actor } = maker;
  if (!actor || !isCharacter(actor)) return [];
  const raised = marksOf(readMarks(characterData(actor).marks), "wall").filter((mark) => mark.scene === scene.id);
  return raised.flatMap(({ item: id, from, to }) =>
    workingDefenses(characterWith(actor, null))
      .filter((item) => item.id === id)
      .map((item) => ({ item, line: [from, to] as const, maker })),
  );
}

/** A hidden token's Force Wall works, but is as hidden as its maker. */
export function isKnownWall({ maker }: ForceWall): boolean {
  return !maker.hidden || maker.isOwner;
}

/** On the Level where `near` stands, or on all. A Force Wall is on its maker's. */
export function terrainOf(scene: Stage, near?: Placed): Terrain {
  const cast = scene.tokens.contents.flatMap((token) =>
    token.actor && isCharacter(token.actor) && (!near || sharesLevel(token, near))
      ? [{ token, actor: token.actor }]
      : [],
  );
  // An actor with two tokens raises its walls once.
  const makers = new Map(cast.map(({ actor, token }) => [actor, token]));
  return {
    walls: wallsOf(scene, near),
    figures: cast
      .filter(({ actor }) => !isOut({ statuses: [...actor.statuses] }))
      .map(({ token }) => standingOn(scene, token)),
    forceWalls: [...makers.values()].flatMap((token) => forceWallsOf(scene, token)),
  };
}

/** What stops a flying body: walls, and Force Walls with any PD. */
function barriersOf({ walls, forceWalls }: Terrain): Segment[] {
  return [...walls, ...forceWalls.flatMap(({ item, line }) => (item.system.pd > 0 ? [line] : []))];
}

/** `attacker` is never in the way: a figure is thrown past its thrower. */
export function courseThrough(terrain: Terrain, figure: Standing, direction: Point, attacker: string): Course {
  return courseOf(
    figure,
    direction,
    barriersOf(terrain),
    terrain.figures.filter(({ token }) => token !== figure.token && token !== attacker),
  );
}

/** The corner, in pixels, of the furthest space towards `to` that a token can reach without crossing a wall or leaving the scene. */
export function cornerTowards(scene: Stage, token: Placed, to: Point): Point {
  const [corner, centre, walls] = [restingPlace(token), centreOf(token), barriersOf(terrainOf(scene, token))];
  const from = toMetres(scene, centre);
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  for (let metres = distance(from, to); metres > 0; metres -= METRES_PER_HEX / 4) {
    const wanted = toPixels(scene, along(from, heading(from, to), metres));
    const snapped = token.getSnappedPosition({ x: wanted.x - centre.x + corner.x, y: wanted.y - centre.y + corner.y });
    const { x, y } = token.getCenterPoint(snapped);
    const inside = x > sceneX && y > sceneY && x < sceneX + sceneWidth && y < sceneY + sceneHeight;
    if (inside && !isWalledOff(from, toMetres(scene, { x, y }), walls))
      return { x: Math.round(snapped.x), y: Math.round(snapped.y) };
  }
  return corner;
}
