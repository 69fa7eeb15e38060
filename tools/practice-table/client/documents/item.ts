import { Document } from "./document";
import type { ActiveEffect } from "./effect";
import * as schemas from "./schemas";
import type { Actor, DocumentCollection } from "./shapes";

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
