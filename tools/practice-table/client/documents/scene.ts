import { type Data, list } from "../../shared/data";
import { Grid, GRID_TYPES, type GridData } from "../../shared/grid";
import { viewScene } from "../canvas/canvas";
import { stage } from "../canvas/stage";
import { isV14 } from "../core/session";
import { guardInstances, strict, violation } from "../core/strict";
import { Collection } from "../data/collection";
import type { Veto } from "../data/type-data-model";
import { Document } from "./document";
import { world } from "./registry";
import * as schemas from "./schemas";
import type * as shapes from "./shapes";

guardInstances(Grid);

/**
 * The padding on one side. It is whole cells, and whole pairs of the hex rows that interlock, so the grid starts at the
 * map's corner.
 */
function margin(length: number, cell: number, interlocks: boolean): number {
  const step = interlocks ? 1.5 * cell : cell;
  return Math.ceil(length / step) * step;
}

export class Scene extends Document {
  static override documentName = "Scene" as const;
  static override defineSchema = schemas.scene;
  declare active: boolean;
  declare width: number;
  declare height: number;
  declare padding: number;
  declare background: { src: string | null };
  declare grid: Grid;
  declare tokenVision: boolean;
  declare environment: shapes.Scene["environment"];
  declare tokens: shapes.Scene["tokens"];
  declare walls: shapes.Scene["walls"];
  declare lights: shapes.Scene["lights"];
  declare $levels: shapes.Level[];

  protected override $show({ levels: stored, ...values }: Data): void {
    const $levels = list(stored).map(({ _id, ...level }) => strict("Level", { ...level, id: _id }));
    const levels = new Collection();
    for (const level of $levels) levels.set(level.id, level);
    super.$show({ ...values, grid: new Grid(values.grid as GridData), $levels, ...(isV14() && { levels }) });
  }

  get dimensions(): shapes.Scene["dimensions"] {
    const { grid, padding, width, height } = this;
    const columns = grid.type >= GRID_TYPES.HEXODDQ;
    const sceneX = margin(padding * width, grid.sizeX, columns);
    const sceneY = margin(padding * height, grid.sizeY, grid.isHexagonal && !columns);
    return strict("scene.dimensions", {
      width: width + 2 * sceneX,
      height: height + 2 * sceneY,
      sceneX,
      sceneY,
      sceneWidth: width,
      sceneHeight: height,
    });
  }

  get isView(): boolean {
    return stage.scene === this;
  }

  view({ level }: { level?: string } = {}): Promise<this> {
    if (level !== undefined && !this.$levels.some(({ id }) => id === level))
      throw violation(`The scene has no Level "${level}".`);
    if (!this.isView || (level ?? stage.level) !== stage.level) viewScene(this, level);
    return Promise.resolve(this);
  }

  /** Every client then views it. */
  async activate(): Promise<this> {
    for (const other of world.scenes) if (other.active && other !== this) await other.update({ active: false });
    await this.update({ active: true });
    return this;
  }

  /** A world's first scene is active unless it is told otherwise. */
  override async _preCreate(data: Data, options: Data, user: shapes.User): Veto {
    if (!("active" in data) && !world.scenes.some(({ active }) => active)) this.updateSource({ active: true });
    return super._preCreate(data, options, user);
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    if (this.active) void this.view();
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    if (changes.active === true) void this.view();
  }
}
