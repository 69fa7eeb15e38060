/** A scene's walls, Force Walls and figures, in metres. */
import { type Course, courseOf, type MapFigure, roomBefore, slopeFrom } from "../rules/attack/knockback";
import { currentOf } from "../rules/character/current";
import type { DefenseLayer } from "../rules/character/current-defenses";
import { METRES_PER_HEX } from "../rules/core/distance";
import {
  along,
  atHeight,
  clearance,
  distance,
  heading,
  heightOf,
  isWalledOff,
  type LineSegment,
  pitchOf,
  type Point,
} from "../rules/core/geometry";
import { lastingEffectsOf, readLastingEffects } from "../rules/state/lasting-effects";
import { isOut } from "../rules/state/recovery";
import { characterWith } from "./character";
import type { ReadonlyToken, World } from "./documents";
import { cornerAt, heightAboveFloor, pixelsPerMetre, placeOf, toMetres } from "./measure";
import { charactersOn, isUnseen, ownsToken, sharesLevel } from "./tokens";
import { wallSpotAt } from "./wall-spots";
import { type SolidWall, solidWallsAround } from "./walls";

export function figureOnMap(token: ReadonlyToken): MapFigure {
  const { scene } = token;
  return {
    token: token.uuid,
    name: token.name,
    hidden: isUnseen(token),
    place: placeOf(token),
    radius: (Math.max(token.width, token.height) * scene.grid.size) / pixelsPerMetre(scene) / 2,
  };
}

/** How far a large figure reaches beyond one hex. */
export function girthOf({ radius }: MapFigure): number {
  return Math.max(0, radius - METRES_PER_HEX / 2);
}

export interface Terrain {
  walls: LineSegment[];
  /** The same, each with its document. */
  solid: SolidWall[];
  /** Everyone who has not been taken out. */
  figures: MapFigure[];
  forceWalls: ForceWall[];
}

interface ForceWall {
  item: DefenseLayer;
  line: LineSegment;
  maker: ReadonlyToken;
}

export function forceWallsOf(world: World, maker: ReadonlyToken): ForceWall[] {
  const { actor, scene } = maker;
  if (!actor) return [];
  const raised = lastingEffectsOf(readLastingEffects(actor.system.lastingEffects), "wall").filter(
    (effect) => effect.scene === scene.id,
  );
  return raised.flatMap(({ item: id, from, to }) =>
    currentOf(characterWith(world, actor))
      .layers.filter((item) => item.id === id)
      .map((item) => ({ item, line: [from, to] as const, maker })),
  );
}

/** Whether this user knows of a Force Wall. A hidden token's works, but is as hidden as its maker. */
export function isKnownWall({ user }: World, { maker }: ForceWall): boolean {
  return !maker.hidden || ownsToken(user, maker);
}

/** What is on the Level where a token stands. A Force Wall is on its maker's. */
export function terrainAround(world: World, near: ReadonlyToken): Terrain {
  const tokens = charactersOn(near.scene).filter((token) => sharesLevel(token, near));
  // An actor with two tokens raises its walls once.
  const makers = new Map(tokens.map((token) => [token.actor, token]));
  const solid = solidWallsAround(near);
  return {
    walls: solid.map(({ line }) => line),
    solid,
    figures: tokens.filter(({ actor }) => !isOut({ statuses: [...(actor?.statuses ?? [])] })).map(figureOnMap),
    forceWalls: [...makers.values()].flatMap((token) => forceWallsOf(world, token)),
  };
}

/** What stops a flying body: walls, and Force Walls with any PD. */
export function barriersOf({ walls, forceWalls }: Terrain): LineSegment[] {
  return [...walls, ...forceWalls.flatMap(({ item, line }) => (item.defense.pd > 0 ? [line] : []))];
}

/** Whether a token is in the air, and not on the ground or a roof. */
export function isAloft(token: ReadonlyToken): boolean {
  const statuses = token.actor?.statuses ?? [];
  return heightAboveFloor(token) > 0 && (statuses.includes("flying") || statuses.includes("falling"));
}

/** The wall of the scene that a course ends at, if that can be broken. */
function wallInWay(terrain: Terrain, token: ReadonlyToken, { heading: direction, pitch = 0 }: Course): Course["wall"] {
  const figure = figureOnMap(token);
  const barriers = barriersOf(terrain);
  const across = (walls: readonly LineSegment[]): number => clearance(figure.place, direction, walls, Math.tan(pitch));
  const nearest = across(barriers);
  const met = nearest === Infinity ? undefined : terrain.solid.find(({ line }) => across([line]) === nearest);
  const spot = met && wallSpotAt(token.scene, met.wall, along(figure.place, direction, nearest));
  const others = barriers.filter((line) => line !== met?.line);
  return spot ? { spot, room: roomBefore(figure, direction, others, pitch) } : undefined;
}

/**
 * What a figure would meet in one direction, pushed at this `pitch`. `attacker` is never in the way: a figure is thrown
 * past its thrower.
 */
export function courseThrough(
  terrain: Terrain,
  token: ReadonlyToken,
  direction: Point,
  attacker: string,
  pitch = 0,
): Course {
  const slope = slopeFrom(pitch, isAloft(token) ? heightAboveFloor(token) : null);
  const others = terrain.figures.filter((other) => other.token !== token.uuid && other.token !== attacker);
  const course = courseOf(figureOnMap(token), direction, barriersOf(terrain), others, slope.pitch);
  const wall = wallInWay(terrain, token, course);
  return { ...course, ...(slope.ground !== undefined && { ground: slope.ground }), ...(wall && { wall }) };
}

/** The course of a throw at a spot. Only a figure that is in the air goes up or down to it. */
export function courseToSpot(terrain: Terrain, token: ReadonlyToken, spot: Point, thrower: string): Course {
  const place = placeOf(token);
  return courseThrough(terrain, token, heading(place, spot), thrower, isAloft(token) ? pitchOf(place, spot) : 0);
}

/**
 * The corner, in pixels, of the furthest space towards `to` that a token can reach without crossing a wall or leaving
 * the scene.
 */
export function cornerTowards(world: World, token: ReadonlyToken, to: Point, rise = 0): Point {
  const { scene } = token;
  const { bounds } = scene;
  const walls = barriersOf(terrainAround(world, token));
  const from = placeOf(token);
  const heightAfter = (metres: number): number => heightOf(from) + (rise * metres) / distance(from, to);
  for (let metres = distance(from, to); metres > 0; metres -= METRES_PER_HEX / 4) {
    const corner = cornerAt(token, along(from, heading(from, to), metres));
    const { x, y } = token.centreAt(corner);
    const inside = x > bounds.x && y > bounds.y && x < bounds.x + bounds.width && y < bounds.y + bounds.height;
    if (inside && !isWalledOff(from, atHeight(toMetres(scene, { x, y }), heightAfter(metres)), walls)) return corner;
  }
  return token.corner;
}
