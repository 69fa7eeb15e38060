/** The grid spaces that a path or an area covers, by their centres in pixels, for drawing on the map. */
import { type Area, covers } from "../rules/attack/area";
import { along, atHeight, distance, heading, type Point } from "../rules/core/geometry";
import type { ReadonlyScene } from "./documents";
import { spreadGridOf, pixelsPerMetre, toMetres, toPixels } from "./measure";

/** An area is drawn to this many spaces from its middle, which is more than a screen shows. */
const MOST_SPACES = 30;

/** On a grid, points half a space apart cannot miss one. */
function strideOn(scene: ReadonlyScene): number {
  return scene.grid.isGridless ? spreadGridOf(scene).pitch : scene.grid.size / 2;
}

function spacesAt({ grid }: ReadonlyScene, points: readonly Point[]): Point[] {
  const centres = points.map((point) => (grid.isGridless ? point : grid.centreOf(point)));
  return [...new Map(centres.map(({ x, y }) => [`${x}:${y}`, { x, y }])).values()];
}

/** `from` and `to` are in metres. */
export function spacesAlong(scene: ReadonlyScene, from: Point, to: Point): Point[] {
  const start = toPixels(scene, from);
  const end = toPixels(scene, to);
  const steps = Math.min(10 * MOST_SPACES, Math.max(1, Math.round(distance(start, end) / strideOn(scene))));
  return spacesAt(
    scene,
    Array.from({ length: steps + 1 }, (_, step) =>
      along(start, heading(start, end), (distance(start, end) * step) / steps),
    ),
  );
}

/** The spaces under an area, however high it is. */
export function spacesIn(scene: ReadonlyScene, inTheAir: Area): Point[] {
  const area = { ...inTheAir, from: atHeight(inTheAir.from, 0), at: atHeight(inTheAir.at, 0) };
  const stride = strideOn(scene);
  const middle = toPixels(scene, area.shape === "cone" || area.shape === "line" ? area.from : area.at);
  const reach = Math.min(2 * MOST_SPACES, Math.ceil((area.size * pixelsPerMetre(scene)) / stride));
  const steps = Array.from({ length: 2 * reach + 1 }, (_, step) => (step - reach) * stride);
  const lattice = steps.flatMap((x) => steps.map((y) => ({ x: middle.x + x, y: middle.y + y })));
  return spacesAt(scene, lattice).filter((space) => covers(area, toMetres(scene, space)));
}
