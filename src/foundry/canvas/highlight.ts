import { covers, type Area } from "../../rules/attack/placed";
import { along, atHeight, distance, heading, type Point } from "../../rules/geometry";
import { optional } from "../optional";
import { SYSTEM_ID } from "../system";
import { groundOf, pixelsPerMetre, toMetres, toPixels } from "./measure";

type Stage = Scene.Implementation;

const INK = 0x1b1a26;
export const COLOURS = { blue: 0x1f5fbf, red: 0xd12f2f, yellow: 0xffcf33, violet: 0x7048e8 };

/** An area is drawn to this many spaces from its middle, which is more than a screen shows. */
const MOST_SPACES = 30;

/** Shows spaces, by their centres in pixels, on this client's map. An empty list clears the layer. */
export function paint(
  name: "spread" | "pick" | "flight" | "walls" | "check",
  scene: Stage | null,
  areas: readonly Point[],
  color = COLOURS.blue,
): void {
  const layer = canvas.ready ? canvas.interface?.grid : undefined;
  const key = `${SYSTEM_ID}.${name}`;
  if (!layer) return;
  // A redraw of the canvas destroys the layer.
  layer.addHighlightLayer(key);
  layer.clearHighlightLayer(key);
  if (!scene || canvas.scene !== scene) return;
  for (const area of areas) {
    const place = scene.grid.isGridless
      ? { ...area, shape: new PIXI.Circle(area.x, area.y, groundOf(scene).pitch / 2) }
      : scene.grid.getTopLeftPoint(area);
    layer.highlightPosition(key, { ...place, color, border: INK, alpha: 0.6 });
  }
}

/** A picture is never worth stopping an attack for. */
export function highlight(...picture: Parameters<typeof paint>): void {
  optional("highlight", () => {
    paint(...picture);
  });
}

/** On a grid, points half a space apart cannot miss one. */
function strideOn(scene: Stage): number {
  return scene.grid.isGridless ? groundOf(scene).pitch : scene.grid.size / 2;
}

function spacesAt(scene: Stage, points: readonly Point[]): Point[] {
  const centres = points.map((point) => (scene.grid.isGridless ? point : scene.grid.getCenterPoint(point)));
  return [...new Map(centres.map(({ x, y }) => [`${x}:${y}`, { x, y }])).values()];
}

/** `from` and `to` are in metres. */
export function spacesAlong(scene: Stage, from: Point, to: Point): Point[] {
  const [start, end] = [toPixels(scene, from), toPixels(scene, to)];
  const steps = Math.min(10 * MOST_SPACES, Math.max(1, Math.round(distance(start, end) / strideOn(scene))));
  return spacesAt(
    scene,
    Array.from({ length: steps + 1 }, (_, step) =>
      along(start, heading(start, end), (distance(start, end) * step) / steps),
    ),
  );
}

/** The spaces under an area, however high it is. */
export function spacesIn(scene: Stage, inTheAir: Area): Point[] {
  const area = { ...inTheAir, from: atHeight(inTheAir.from, 0), at: atHeight(inTheAir.at, 0) };
  const stride = strideOn(scene);
  const middle = toPixels(scene, area.shape === "cone" || area.shape === "line" ? area.from : area.at);
  const reach = Math.min(2 * MOST_SPACES, Math.ceil((area.size * pixelsPerMetre(scene)) / stride));
  const steps = Array.from({ length: 2 * reach + 1 }, (_, step) => (step - reach) * stride);
  const lattice = steps.flatMap((x) => steps.map((y) => ({ x: middle.x + x, y: middle.y + y })));
  return spacesAt(scene, lattice).filter((space) => covers(area, toMetres(scene, space)));
}
