import type { Point } from "../../shared/grid";
import { Hooks } from "../core/hooks";
import { changed, isV14 } from "../core/session";
import { strict, violation } from "../core/strict";
import { sidebarApps } from "../documents/registry";
import type { Scene } from "../documents/shapes";
import { perception } from "./perception";
import { ping } from "./ping";
import { Container } from "./pixi";
import { placeables, setTargets } from "./placeable";
import { forgetPointerListeners, pointerStage, view } from "./pointer";
import { createScrollingText } from "./scrolling-text";
import { type Highlight, stage } from "./stage";
import { centreOn } from "./viewport";
import { testVisibility } from "./vision";

const gridLayer = {
  addHighlightLayer(name: string): void {
    if (!stage.highlights.has(name)) stage.highlights.set(name, new Map());
  },

  highlightPosition(name: string, highlight: Highlight): void {
    const layer = stage.highlights.get(name);
    if (!layer)
      throw violation(`There is no highlight layer "${name}". A redraw destroys it, so add it before each use.`);
    if (stage.scene?.grid.isGridless && !highlight.shape) throw violation("A gridless highlight needs a shape.");
    const position = [highlight.x, highlight.y].join();
    if (!layer.has(position)) layer.set(position, highlight);
    changed("canvas");
  },

  clearHighlightLayer(name: string): void {
    stage.highlights.get(name)?.clear();
    changed("canvas");
  },
};

export const tokenLayer = strict("canvas.tokens", {
  get placeables() {
    return placeables();
  },
  get controlled() {
    return [...stage.controlled];
  },
  get: (id: string) => placeables().find((token) => token.id === id),
  setTargets,
});

export const interfaceGroup = Object.assign(new Container(), {
  grid: strict("canvas.interface.grid", gridLayer),
  createScrollingText,
});

const visibility = strict("canvas.visibility", {
  testVisibility,
  get tokenVision() {
    return stage.scene?.tokenVision;
  },
});

/** Its layers do not exist until a scene is drawn. */
export const canvas = strict("canvas", {
  stage: pointerStage,
  app: strict("canvas.app", { view }),
  get ready() {
    return stage.scene !== null;
  },
  get scene() {
    return stage.scene;
  },
  get level() {
    if (!isV14()) throw violation("canvas.level is not in v13.");
    return stage.scene?.$levels.find(({ id }) => id === stage.level) ?? null;
  },
  get grid() {
    return stage.scene?.grid ?? null;
  },
  get tokens() {
    return stage.scene ? tokenLayer : undefined;
  },
  get interface() {
    return stage.scene ? interfaceGroup : undefined;
  },
  get visibility() {
    return stage.scene ? visibility : undefined;
  },
  perception,
  ping,
  animatePan(point: Point): Promise<void> {
    centreOn(point);
    return Promise.resolve();
  },
});

export function viewScene(scene: Scene, level = scene.$levels[0]?.id): void {
  if (stage.scene) setTargets([]);
  for (const token of placeables()) token.$forget();
  stage.highlights.clear();
  for (const child of interfaceGroup.$children) child.destroy({ children: true });
  forgetPointerListeners();
  stage.scene = scene;
  stage.level = level;
  for (const token of placeables()) token.$refreshVisibility();
  stage.strandedMarker = null;
  void sidebarApps.combat?.render();
  changed("canvas");
  Hooks.callAll("canvasReady", canvas);
}

export class Circle {
  constructor(
    readonly x: number,
    readonly y: number,
    readonly radius: number,
  ) {}
}
