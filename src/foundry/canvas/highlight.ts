import type { Point } from "../../rules/attack/areas";
import { SYSTEM_ID } from "../system";
import { groundOf } from "./measure";

const LAYER = `${SYSTEM_ID}.spread`;
const BLUE = 0x1f5fbf;
const RED = 0xd12f2f;
const INK = 0x1b1a26;

/** Shows the hexes of a Spread on this client's map; an empty list clears them. */
export function highlightAreas(scene: Scene.Implementation | null, areas: readonly Point[], legal = true): void {
  try {
    const layer = canvas.ready ? canvas.interface?.grid : undefined;
    if (!layer) return;
    // A redraw of the canvas destroys the layer.
    layer.addHighlightLayer(LAYER);
    layer.clearHighlightLayer(LAYER);
    if (!scene || canvas.scene !== scene) return;
    const look = { color: legal ? BLUE : RED, border: INK, alpha: 0.6 };
    for (const area of areas) {
      const place = scene.grid.isGridless
        ? { ...area, shape: new PIXI.Circle(area.x, area.y, groundOf(scene).pitch / 2) }
        : scene.grid.getTopLeftPoint(area);
      layer.highlightPosition(LAYER, { ...place, ...look });
    }
  } catch (error) {
    // A picture is never worth stopping an attack for.
    console.warn(error);
  }
}
