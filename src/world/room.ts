/** Finding a free space for a new token. */
import { METRES_PER_HEX } from "../rules/core/distance";
import { along, distance, heightOf, isWalledOff, type Point } from "../rules/core/geometry";
import type { ReadonlyToken, TokenSize, World } from "./documents";
import { centreOf, toMetres, toPixels } from "./measure";
import { barriersOf, figureOnMap, terrainAround } from "./terrain";

/** Enough to meet every neighbour on hexes and on squares, from the right and clockwise. */
const DIRECTIONS = Array.from({ length: 24 }, (_, step) => (step * Math.PI) / 12).map((angle) => ({
  x: Math.cos(angle),
  y: Math.sin(angle),
}));

/** Whole pixels put neighbours a little nearer than their sizes say. */
const SLACK = 0.9;

/**
 * The centre, in pixels, of a place next to a token where one of this size overlaps nobody, with no wall between them.
 * Null if there is none.
 */
export function roomBeside(world: World, token: ReadonlyToken, size: TokenSize): Point | null {
  const { scene } = token;
  const { grid, bounds } = scene;
  const radiusOf = ({ width, height }: TokenSize): number => (Math.max(1, width, height) * grid.size) / 2;
  const radius = radiusOf(size);
  const { place } = figureOnMap(token);
  const terrain = terrainAround(world, token);
  const barriers = barriersOf(terrain);
  const others = terrain.figures.filter((other) => Math.abs(heightOf(other.place) - heightOf(place)) < METRES_PER_HEX);

  const isFree = ({ x, y }: Point): boolean =>
    x > bounds.x &&
    y > bounds.y &&
    x < bounds.x + bounds.width &&
    y < bounds.y + bounds.height &&
    !isWalledOff(place, toMetres(scene, { x, y }), barriers) &&
    others.every((other) => {
      const theirs = toPixels(scene, { x: other.radius, y: 0 }).x;
      return distance(toPixels(scene, other.place), { x, y }) >= SLACK * (radius + theirs);
    });

  const ring = DIRECTIONS.map((direction) => along(centreOf(token), direction, radiusOf(token) + radius));
  const fitsOneSpace = !grid.isGridless && radius <= grid.size / 2;
  return (fitsOneSpace ? ring.map((point) => grid.centreOf(point)) : ring).find(isFree) ?? null;
}
