import { COLLECTIONS, type DocumentName, EMBEDDED, type Step } from "../../shared/world";
import { world } from "./registry";
import type { Document, DocumentCollection, TokenDocument } from "./shapes";

export function worldCollection(type: DocumentName): DocumentCollection | undefined {
  return (world as Record<string, DocumentCollection | undefined>)[COLLECTIONS[type]];
}

function child(parent: Document, { type, id }: Step): Document | undefined {
  if (parent.documentName === "Token" && type === "Actor") return (parent as TokenDocument).actor ?? undefined;
  return EMBEDDED[parent.documentName]?.includes(type) ? parent.getEmbeddedCollection(type).get(id) : undefined;
}

export function descend(from: Document | undefined, path: Step[]): Document | undefined {
  return path.reduce((parent, step) => parent && child(parent, step), from);
}

export function documentAt([first, ...rest]: Step[]): Document | undefined {
  return first && descend(worldCollection(first.type)?.get(first.id), rest);
}
