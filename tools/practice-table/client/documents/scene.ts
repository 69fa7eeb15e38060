import type { Data } from "../../shared/data";
import { Grid, type GridData } from "../../shared/grid";
import { stage } from "../canvas/stage";
import { guardInstances, strict } from "../core/strict";
import { Document } from "./document";
import * as schemas from "./schemas";
import type { DocumentCollection, TokenDocument, Wall } from "./shapes";

guardInstances(Grid);

export class Scene extends Document {
  static override documentName = "Scene" as const;
  static override defineSchema = schemas.scene;
  declare active: boolean;
  declare width: number;
  declare height: number;
  declare background: { src: string | null };
  declare grid: Grid;
  declare tokens: DocumentCollection<TokenDocument>;
  declare walls: DocumentCollection<Wall>;

  protected override $show(values: Data): void {
    super.$show({ ...values, grid: new Grid(values.grid as GridData) });
  }

  /** The table's scenes have no padding. */
  get dimensions(): Record<string, number> {
    return strict("scene.dimensions", { sceneX: 0, sceneY: 0, sceneWidth: this.width, sceneHeight: this.height });
  }

  get isView(): boolean {
    return stage.scene === this;
  }
}
