import type { Data, Stored } from "../../shared/data";
import type { IndexEntry, PackMetadata } from "../../shared/protocol";
import { type DocumentName, OWNERSHIP, type Step } from "../../shared/world";
import { session } from "../core/session";
import { guardInstances } from "../core/strict";
import { Collection } from "../data/collection";
import { descend, documentAt } from "./lookup";
import { configs, currentUser } from "./registry";
import type { Document } from "./shapes";

export class Compendium {
  readonly collection: string;
  readonly documentName: DocumentName;
  readonly locked = true;
  readonly index = new Collection<IndexEntry & { uuid: string }>();
  readonly #documents = new Map<string, Document>();
  #sources: Promise<Stored[]> | undefined;

  constructor(readonly metadata: PackMetadata) {
    this.collection = `${session.manifest.id}.${metadata.name}`;
    this.documentName = metadata.type;
    for (const entry of session.indexes[metadata.name] ?? []) {
      this.index.set(entry._id, { ...entry, uuid: `Compendium.${this.collection}.${metadata.type}.${entry._id}` });
    }
  }

  get visible(): boolean {
    return currentUser().$packLevel(this.collection) >= OWNERSHIP.OBSERVER;
  }

  async getDocument(id: string): Promise<Document | undefined> {
    this.#sources ??= fetch(`packs/${this.metadata.name}`).then((response) => response.json() as Promise<Stored[]>);
    const source = (await this.#sources).find(({ _id }) => _id === id);
    if (source && !this.#documents.has(id)) {
      this.#documents.set(id, new configs[this.documentName].documentClass(source, { pack: this.collection }));
    }
    return this.#documents.get(id);
  }

  getDocuments(): Promise<(Document | undefined)[]> {
    return Promise.all(this.index.map(({ _id }) => this.getDocument(_id)));
  }
}
guardInstances(Compendium);

export const packs = new Collection<Compendium>();

function parse(uuid: unknown): { pack?: Compendium; path: Step[] } {
  const parts = typeof uuid === "string" ? uuid.split(".") : [];
  const inPack = parts[0] === "Compendium";
  const pack = inPack ? packs.get(parts.splice(0, 3).slice(1).join(".")) : undefined;
  const path: Step[] = [];
  for (let at = 0; at < parts.length; at += 2) path.push({ type: parts[at] as DocumentName, id: parts[at + 1] ?? "" });
  return { pack, path: inPack && !pack ? [] : path };
}

export async function fromUuid(uuid: unknown): Promise<Document | null> {
  const { pack, path } = parse(uuid);
  return (pack ? descend(await pack.getDocument(path[0]?.id ?? ""), path.slice(1)) : documentAt(path)) ?? null;
}

/** For a compendium it gives only the index entry. */
export function fromUuidSync(uuid: unknown, { strict = true } = {}): Document | IndexEntry | null {
  const { pack, path } = parse(uuid);
  if (!pack) return documentAt(path) ?? null;
  if (path.length === 1) return pack.index.get(path[0]?.id) ?? null;
  if (strict) throw new Error("fromUuidSync cannot reach a document that is embedded in a compendium.");
  return null;
}

/** A compendium document's data, ready to be created in the world. */
export function importable(document: Document): Data {
  const data = document.toObject();
  if (!document.pack) return data;
  return { ...data, folder: null, sort: 0, ownership: { default: 0 }, _stats: { compendiumSource: document.uuid } };
}
