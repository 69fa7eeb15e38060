import type { Point } from "../../shared/grid";
import { followPointer, h } from "../core/html";
import { tell } from "../core/notifications";
import { reported } from "../core/operations";
import { isPaused } from "../core/pause";
import { routeThrough, stopAt } from "../documents/movement";
import { currentUser } from "../documents/registry";
import type { Token, TokenDocument } from "../documents/shapes";
import { drawRuler, rulers } from "./ruler";
import { stage } from "./stage";
import { board, scenePoint } from "./viewport";

const DRAG_THRESHOLD = 5;

function settled(figure: TokenDocument, corner: Point, snap: boolean): Point {
  const { x, y } = snap ? figure.getSnappedPosition(corner) : corner;
  return { x: Math.round(x), y: Math.round(y) };
}

/** The top-left corner that puts a token's centre here, or as near as the grid allows. */
export function cornerFor(figure: TokenDocument, { x, y }: Point, snap: boolean): Point {
  const { centre } = figure.$footprint();
  return settled(figure, { x: x - centre.x, y: y - centre.y }, snap);
}

function shifted(figure: TokenDocument, by: Point, snap: boolean): Point {
  return settled(figure, { x: figure.$corner.x + by.x, y: figure.$corner.y + by.y }, snap);
}

function moveSelected(by: Point, snap: boolean, method: string): void {
  if (isPaused() && !currentUser().isGM) {
    tell("warn", "The game is paused.");
    return;
  }
  const updates = [...stage.controlled].map(({ document: figure }) => ({
    _id: figure.id,
    ...shifted(figure, by, snap),
  }));
  reported(stage.scene?.updateEmbeddedDocuments("Token", updates, { method }));
}

export function step(across: number, down: number): void {
  const grid = stage.scene?.grid;
  if (!grid) return;
  // Straight up from a hex is a boundary, so lean one way going up and the other coming back.
  moveSelected({ x: across * grid.size + (grid.isHexagonal ? down : 0), y: down * grid.size }, true, "keyboard");
}

export function dragToken(token: Token, press: PointerEvent): void {
  const start = scenePoint(press);
  const figure = token.document;
  const { width, height } = figure.getSize();
  const ghost = h("img", { class: "pt-ghost", src: figure.texture.src, alt: "", width, height });
  const ruler = new rulers.Class(token);
  const overlay = h("div", { class: "pt-ruler" });
  const travel = (event: PointerEvent): Point => ({
    x: scenePoint(event).x - start.x,
    y: scenePoint(event).y - start.y,
  });
  const isDrag = (event: PointerEvent): boolean =>
    Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) >= DRAG_THRESHOLD;

  followPointer(
    (event) => {
      const { x, y } = travel(event);
      Object.assign(ghost.style, { left: `${figure.$corner.x + x}px`, top: `${figure.$corner.y + y}px` });
      if (isDrag(event) && !ghost.isConnected) board.append(ghost, overlay);
      if (!ghost.isConnected) return;
      const end = stopAt(figure, shifted(figure, { x, y }, !event.shiftKey));
      overlay.replaceChildren(...drawRuler(ruler, routeThrough(figure, [end]).path));
    },
    (event) => {
      ghost.remove();
      overlay.remove();
      if (event.type !== "pointerup" || !isDrag(event)) return;
      token.control({ releaseOthers: false });
      moveSelected(travel(event), !event.shiftKey, "dragging");
    },
  );
}
