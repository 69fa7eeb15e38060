import type { Point } from "../../shared/grid";
import { followPointer, h } from "../core/html";
import { reported } from "../core/operations";
import { pathTo } from "../documents/movement";
import type { Token, TokenDocument } from "../documents/shapes";
import { drawRuler, rulers } from "./ruler";
import { stage } from "./stage";
import { board, scenePoint } from "./viewport";

const DRAG_THRESHOLD = 5;

/** The top-left corner that puts a token's centre here, or in the middle of this cell. */
export function cornerFor(figure: TokenDocument, centre: Point, snap: boolean): Point {
  const { x, y } = snap ? figure.$grid.getCenterPoint(centre) : centre;
  const { width, height } = figure.getSize();
  return { x: Math.round(x - width / 2), y: Math.round(y - height / 2) };
}

function moveSelected(by: Point, snap: boolean, method: string): void {
  const updates = [...stage.controlled].map(({ document: figure, center }) => ({
    _id: figure.id,
    ...cornerFor(figure, { x: center.x + by.x, y: center.y + by.y }, snap),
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
  const { width, height } = token.document.getSize();
  const ghost = h("img", { class: "pt-ghost", src: token.document.texture.src, alt: "", width, height });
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
      Object.assign(ghost.style, { left: `${token.x + x}px`, top: `${token.y + y}px` });
      if (isDrag(event) && !ghost.isConnected) board.append(ghost, overlay);
      if (!ghost.isConnected) return;
      const end = cornerFor(token.document, { x: token.center.x + x, y: token.center.y + y }, !event.shiftKey);
      overlay.replaceChildren(...drawRuler(ruler, pathTo(token.document, end)));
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
