import type { SpotQuestion } from "../../client/client";
import type { Point } from "../../rules/core/geometry";
import type { ReadonlyScene } from "../../world/documents";
import { spotAt, toPixels } from "../../world/measure";
import { refusal, t } from "../core/notifications";
import { optional } from "../core/optional";
import { COLOURS, highlight } from "./highlight";

interface Pointer {
  button: number;
  data: { getLocalPosition(layer: unknown): Point };
}

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

let cancelPick: (() => void) | null = null;

function nextSpot(scene: ReadonlyScene, from: Point, direction: Point): Point {
  const { x, y } = toPixels(scene, from);
  const { size } = scene.grid;
  return spotAt(scene, { x: x + direction.x * size, y: y + direction.y * size });
}

export function stopPicking(): void {
  cancelPick?.();
}

/** Waits for a click on the map, or for the arrow keys and Enter. Null if the user gives up, or starts something else. */
export function pickSpot(scene: ReadonlyScene, { purpose, preview, usual }: SpotQuestion): Promise<Point | null> {
  stopPicking();
  const stage = canvas.ready && canvas.scene?.id === scene.id ? canvas.stage : undefined;
  if (!stage) throw refusal("noMap");
  const hint = Object.assign(document.createElement("p"), {
    className: "segment-twelve s12-pick-hint",
    role: "status",
    textContent: t(`pick.${purpose}`),
  });

  return new Promise((resolve) => {
    const spotOf = (event: Pointer): Point => spotAt(scene, event.data.getLocalPosition(canvas.tokens));
    let shown = usual;
    const show = (spot: Point): void => {
      shown = spot;
      highlight("pick", scene, optional("highlight", () => preview(spot)) ?? [], COLOURS.yellow);
    };
    const move = (event: Pointer): void => {
      show(spotOf(event));
    };
    const press = (event: Pointer): void => {
      if (event.button === 0) finish(spotOf(event));
    };
    const key = (event: KeyboardEvent): void => {
      const direction = ARROWS[event.key];
      if (!direction && event.key !== "Escape" && event.key !== "Enter") return;
      event.preventDefault();
      event.stopPropagation();
      if (direction) show(nextSpot(scene, shown, direction));
      else finish(event.key === "Enter" ? shown : null);
    };
    function finish(spot: Point | null): void {
      cancelPick = null;
      stage?.off("mousemove", move);
      stage?.off("mousedown", press);
      document.removeEventListener("keydown", key, true);
      hint.remove();
      highlight("pick", null, []);
      resolve(spot);
    }
    cancelPick = () => {
      finish(null);
    };
    stage.on("mousemove", move);
    stage.on("mousedown", press);
    document.addEventListener("keydown", key, true);
    document.body.append(hint);
    show(usual);
  });
}
