import type { Ground } from "../../rules/attack/areas";
import type { Point } from "../../rules/geometry";
import { METRES_PER_HEX, metresPerUnit } from "../../rules/distance";

type Placed = TokenDocument.Implementation;

export function pixelsPerMetre({ grid }: Scene.Implementation): number {
  return grid.size / (grid.distance * metresPerUnit(grid.units));
}

export function toMetres(scene: Scene.Implementation, { x, y }: Point): Point {
  const scale = (pixels: number): number => Math.round((pixels / pixelsPerMetre(scene)) * 100) / 100;
  return { x: scale(x), y: scale(y) };
}

export function toPixels(scene: Scene.Implementation, { x, y }: Point): Point {
  return { x: x * pixelsPerMetre(scene), y: y * pixelsPerMetre(scene) };
}

export function inMetres({ grid }: Scene.Implementation, elevation: number): number {
  return Math.round(elevation * metresPerUnit(grid.units) * 100) / 100;
}

/** While a move is animated, a token's own `x` and `y` may be anywhere along the way. */
export function restingPlace({ _source: { x, y } }: Placed): Point {
  return { x, y };
}

/** An open dialog measures to every token at each change, and few of them have moved. */
const footprints = new WeakMap<Placed, { grid: object; stance: string; spaces: Point[] }>();

/** The centres of the spaces that a token stands on: one, unless it is large. */
export function spacesOf({ grid }: Scene.Implementation, token: Placed): Point[] {
  const place = restingPlace(token);
  const stance = [place.x, place.y, token.width, token.height, grid.size].join();
  const known = footprints.get(token);
  if (known?.grid === grid && known.stance === stance) return known.spaces;

  const centres = token.getOccupiedGridSpaceOffsets(place).map((offset) => grid.getCenterPoint(offset));
  const spaces =
    centres.length > 1 ? centres : [grid.isGridless ? centreOf(token) : grid.getCenterPoint(centreOf(token))];
  footprints.set(token, { grid, stance, spaces });
  return spaces;
}

/** Without a grid a large token fills no spaces, so this stands in for the centre of its nearest one. */
function nearestPart({ grid }: Scene.Implementation, token: Placed, other: Point): Point {
  const centre = centreOf(token);
  const toward = (axis: "x" | "y", spaces: number): number => {
    const most = (Math.max(0, spaces - 1) * grid.size) / 2;
    return centre[axis] + Math.max(-most, Math.min(most, other[axis] - centre[axis]));
  };
  return { x: toward("x", token.width), y: toward("y", token.height) };
}

/** Between the nearest spaces of the two, so that a giant is not out of its own reach. */
export function metresBetween(scene: Scene.Implementation, from: Placed, to: Placed): number {
  const { grid } = scene;
  const near = nearestPart(scene, from, centreOf(to));
  const [own, theirs] = grid.isGridless
    ? [[near], [nearestPart(scene, to, near)]]
    : [spacesOf(scene, from), spacesOf(scene, to)];
  const flat = (point: Point): Point => ({ x: point.x, y: point.y });
  const across = own.flatMap((a) => theirs.map((b) => grid.measurePath([flat(a), flat(b)], {}).distance));
  const metres =
    Math.hypot(Math.min(...across), from._source.elevation - to._source.elevation) * metresPerUnit(grid.units);
  // Positions are whole pixels, which must not tip exactly 8 m into the next range band.
  return Math.round(metres * 10) / 10;
}

export function centreOf(token: Placed): Point {
  const { x, y } = token.getCenterPoint(restingPlace(token));
  return { x, y };
}

/** The scene's own spaces where they are about a hex across; otherwise 2 m areas that lie where the figures stand. */
export function groundOf({ grid }: Scene.Implementation): Ground {
  const metresPerSpace = grid.distance * metresPerUnit(grid.units);
  if (grid.isGridless || Math.abs(metresPerSpace - METRES_PER_HEX) > 0.5) {
    return { pitch: (grid.size * METRES_PER_HEX) / metresPerSpace, centre: (point) => point };
  }
  return { pitch: grid.size, tiled: true, centre: (point) => grid.getCenterPoint(point) };
}
