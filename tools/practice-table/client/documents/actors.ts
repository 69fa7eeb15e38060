import type { Data } from "../../shared/data";
import { type Compendium, importable } from "./compendium";
import { DocumentCollection } from "./document-collection";
import { configs } from "./registry";
import type { Document } from "./shapes";

export class Actors extends DocumentCollection {
  fromCompendium(document: Document): Data {
    const { _id, ...data } = importable(document);
    return data;
  }

  /** Makes a new copy each time. */
  async importFromCompendium(pack: Compendium, id: string): Promise<unknown> {
    const actor = await pack.getDocument(id);
    if (!actor) throw new Error(`The compendium ${pack.collection} has no entry "${id}".`);
    return configs.Actor.documentClass.create(importable(actor));
  }
}
