import type { Grid } from "../../shared/grid";
import { acceptDrops } from "../core/drag";
import { h } from "../core/html";
import { reported } from "../core/operations";
import { watch } from "../core/session";
import { viewedCombat } from "../documents/combat";
import type { Scene, Token } from "../documents/shapes";
import { tokenLayer } from "./canvas";
import { dropOnMap } from "./drops";
import { closeHud, drawHud, openHud } from "./hud";
import { dragToken } from "./movement";
import { placeables, setHovered, setTargets } from "./placeable";
import { relayPointer } from "./pointer";
import { type Highlight, stage } from "./stage";
import { cssColor, outline, svg } from "./svg";
import { drawToken } from "./token-element";
import { board, fit, pan, viewport, zoomBy } from "./viewport";

const highlights = svg("g", {});
const elements = new Map<Token, HTMLElement>();
let drawnScene: Scene | undefined;

function gridLines({ width, height, grid }: Scene): string {
  if (grid.isGridless) return "";
  const last = grid.getOffset({ x: width, y: height });
  let lines = "";
  for (let i = -1; i <= last.i + 1; i++) {
    for (let j = -1; j <= last.j + 1; j++) lines += outline(grid.getVertices({ i, j }));
  }
  return lines;
}

function drawScene(scene: Scene): void {
  const { width, height, background } = (drawnScene = scene);
  const floor = svg("svg", { width, height, "aria-hidden": "true" });
  if (background.src) floor.append(svg("image", { href: background.src, width, height }));
  floor.append(svg("path", { class: "pt-grid", d: gridLines(scene) }), highlights);
  board.replaceChildren(floor);
  elements.clear();
  fit();
}

function highlightElement(grid: Grid, layer: string, { x, y, color, border, alpha, shape }: Highlight): SVGElement {
  const paint = {
    fill: cssColor(color ?? 0x33bbff),
    "fill-opacity": alpha ?? 0.25,
    stroke: cssColor(border ?? "none"),
  };
  const attributes = { ...paint, "stroke-width": 5, "data-highlight": layer };
  if (shape && grid.isGridless) return svg("circle", { ...attributes, cx: shape.x, cy: shape.y, r: shape.radius });
  // Drawn from the given corner, so that passing a centre looks as wrong as it is.
  const corner = grid.getTopLeftPoint({ i: 0, j: 0 });
  const points = grid.getVertices({ i: 0, j: 0 }).map((at) => ({ x: at.x - corner.x + x, y: at.y - corner.y + y }));
  return svg("path", { ...attributes, d: outline(points) });
}

/** Targeting the only target again lets it go. */
export function target(token: Token, adding: boolean): void {
  if (adding) setTargets([token.id], { mode: token.isTargeted ? "release" : "acquire" });
  else setTargets(token.isTargeted ? [] : [token.id]);
}

/** Selects every token that this user owns. */
export function selectAll(): void {
  for (const token of placeables()) if (token.visible) token.control({ releaseOthers: false });
}

function select(token: Token, adding: boolean): void {
  if (stage.targeting) target(token, adding);
  else if (adding && token.controlled) token.release();
  else if (token.isOwner) token.control({ releaseOthers: !adding && !token.controlled });
}

function tokenElement(token: Token): HTMLElement {
  const openSheet = (): void => {
    if (token.actor?.visible) void token.actor.sheet?.render({ force: true });
  };
  const hover = (): void => {
    setHovered(token);
  };
  const leave = (): void => {
    if (stage.hovered === token) setHovered(null);
  };
  const element = h("div", {
    class: "pt-token",
    role: "button",
    tabindex: 0,
    "data-token-id": token.id,
    onpointerenter: hover,
    onpointerleave: leave,
    onfocus: hover,
    onblur: leave,
    ondblclick: openSheet,
    onpointerdown: (event: PointerEvent) => {
      if (event.button !== 0) return;
      select(token, event.shiftKey);
      if (token.isOwner && !stage.targeting) dragToken(token, event);
    },
    oncontextmenu: () => {
      openHud(token, element.getBoundingClientRect());
    },
    onkeydown: (event: KeyboardEvent) => {
      if (event.key === " ") select(token, event.shiftKey);
      else if (event.key === "Enter") openSheet();
    },
  });
  elements.set(token, element);
  return board.appendChild(element);
}

function draw(): void {
  const { scene } = stage;
  if (!scene) return;
  if (scene !== drawnScene) drawScene(scene);
  const shown = placeables().filter((token) => token.visible);
  for (const [token, element] of elements) {
    if (shown.includes(token)) continue;
    if (stage.hovered === token) stage.hovered = null;
    element.remove();
    elements.delete(token);
  }
  const combat = viewedCombat();
  const marked = combat?.started ? combat.combatant?.tokenId : stage.strandedMarker;
  for (const token of shown) {
    const element = elements.get(token) ?? tokenElement(token);
    drawToken(element, token);
    element.toggleAttribute("data-turn-marker", token.id === marked);
  }
  const layers = [...stage.highlights];
  highlights.replaceChildren(
    ...layers.flatMap(([name, cells]) => [...cells.values()].map((cell) => highlightElement(scene.grid, name, cell))),
  );
  viewport.classList.toggle("pt-targeting", stage.targeting);
  drawHud();
}

export function startMap(): void {
  acceptDrops(viewport, (event) => {
    reported(dropOnMap(event));
  });
  viewport.oncontextmenu = () => false;
  viewport.onwheel = (event) => {
    zoomBy(event.deltaY < 0 ? 1.1 : 1 / 1.1, event);
    return false;
  };
  viewport.onpointerdown = (event) => {
    closeHud();
    if ((event.target as Element).closest(".pt-token")) return;
    if (event.button === 0 && !event.shiftKey) for (const token of stage.controlled) token.release();
    pan(event);
  };
  relayPointer(tokenLayer);
  window.addEventListener("resize", fit);
  watch(["documents", "canvas"], draw);
}
