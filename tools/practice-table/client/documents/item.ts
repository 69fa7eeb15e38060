import type { Data } from "../../shared/data";
import { Document } from "./document";
import * as schemas from "./schemas";
import type { Actor, DocumentCollection } from "./shapes";

export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect" as const;
  static override defineSchema = schemas.effect;
  declare img: string | null;
  declare disabled: boolean;
  declare statuses: Set<string>;

  protected override $show(values: Data): void {
    super.$show({ ...values, statuses: new Set(values.statuses as string[]) });
  }
}

export class Item extends Document {
  static override documentName = "Item" as const;
  static override defineSchema = schemas.item;
  declare img: string;
  declare system: unknown;
  declare effects: DocumentCollection<ActiveEffect>;

  get actor(): Actor | null {
    return this.parent as Actor | null;
  }

  getRollData(): unknown {
    return this.system;
  }
}
