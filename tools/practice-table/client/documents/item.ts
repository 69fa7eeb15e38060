import type { Data } from "../../shared/data";
import { Document } from "./document";
import type { ActiveEffect } from "./effect";
import * as schemas from "./schemas";
import type { Actor, Document as AnyDocument, DocumentCollection } from "./shapes";

export class Item extends Document {
  static override documentName = "Item" as const;
  static override defineSchema = schemas.item;
  declare img: string;
  declare system: unknown;
  declare effects: DocumentCollection<ActiveEffect>;

  get actor(): Actor | null {
    return this.parent as Actor | null;
  }

  /** It goes through its class, which a system may have extended. */
  override async update(changes: Data = {}, options: Data = {}): Promise<AnyDocument | undefined> {
    if (this.pack) return super.update(changes, options);
    const updates = [{ ...changes, _id: this.id }];
    return (await this.$class.updateDocuments(updates, { ...options, parent: this.parent }))[0];
  }

  getRollData(): unknown {
    return this.system;
  }
}
