import { COLLECTIONS, type DocumentName, EMBEDDED, type Step } from "../../shared/world";
import type { DocumentCollection } from "./document-collection";
import type { Document } from "./document";
import { world } from "./registry";

export function worldCollection(type: DocumentName): DocumentCollection | undefined {
  return (world as Record<string, DocumentCollection | undefined>)[COLLECTIONS[type]];
}

function child(parent: Document, { type, id }: Step): Document | undefined {
  if (parent.documentName === "Token" && type === "Actor")
    return (Reflect.get(parent, "actor") as Document | null) ?? undefined;
  return EMBEDDED[parent.documentName]?.includes(type) ? parent.getEmbeddedCollection(type).get(id) : undefined;
}

export function descend(from: Document | undefined, path: Step[]): Document | undefined {
  return path.reduce((parent, step) => parent && child(parent, step), from);
}

export function documentAt([first, ...rest]: Step[]): Document | undefined {
  return first && descend(worldCollection(first.type)?.get(first.id), rest);
}
