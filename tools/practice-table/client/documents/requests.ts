/** The requesting client's half of a write: the `_pre` methods and hooks, validation, then the server. */
import { applyChanges, type Data, deepClone, difference, expandObject, record, text } from "../../shared/data";
import type { DocumentName, Operation } from "../../shared/world";
import { Hooks } from "../core/hooks";
import { tell } from "../core/notifications";
import { write } from "../core/operations";
import { isV14, session } from "../core/session";
import { violation } from "../core/strict";
import { ValidationError } from "../data/fields";
import { readChanges } from "../data/operators";
import { documentAt } from "./lookup";
import { configs, currentUser } from "./registry";
import type { Document, Options } from "./shapes";
import { buildSource, modelOf, reviewChanges } from "./source";

/** Invalid data shows a notice and writes nothing, but does not reject. */
function ifValid<T>(build: () => T): T | undefined {
  try {
    return build();
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    tell("error", `Validation failed: ${error.message}.`);
    violation(`Validation failed: ${error.message}.`);
    return undefined;
  }
}

async function submit(action: Operation["action"], writes: [Document, Data][], options: Data): Promise<Document[]> {
  const first = writes[0]?.[0];
  if (!first) return [];
  if (first.pack ?? first.parent?.pack) throw new Error("You may not change documents in a locked compendium.");
  const type = first.documentName;
  const parent = first.parent?.$path ?? [];
  const documents = writes.map(([document, data]) => ({ ...data, _id: document.id ?? "" }));
  const operation = { action, type, parent, documents, options: { ...options } };
  first.parent?.$beforeChildWrite(operation);
  const stored = await write(operation);
  if (action === "delete") return writes.map(([document]) => document);
  return stored.documents.flatMap(({ _id }) => documentAt([...parent, { type, id: _id }]) ?? []);
}

/** Every `_preCreate` of a batch runs before any of it is stored. */
export async function createDocuments(type: DocumentName, batch: Data[], given: Options): Promise<Document[]> {
  const { parent, pack, ...options } = given;
  const writes: [Document, Data][] = [];
  for (const entry of batch) {
    const data = expandObject(JSON.parse(JSON.stringify(entry)) as Data);
    if (!options.keepId) delete data._id;
    const document = ifValid(() => new configs[type].documentClass(data, { parent, pack }));
    if (!document || (await document._preCreate(data, options, currentUser())) === false) continue;
    if (!Hooks.call(`preCreate${type}`, document, data, options, session.userId)) continue;
    writes.push([document, document.toObject()]);
  }
  return submit("create", writes, options);
}

async function approvedChanges(document: Document, update: Data, options: Data): Promise<Data | undefined> {
  const { $class: Class, documentName: type } = document;
  const changes = readChanges(deepClone(update));
  reviewChanges(Class, document._source, changes);
  const Model = modelOf(Class, document._source.type);
  if (isV14() && Model && changes.system && !/"[-=]=/.test(JSON.stringify(changes.system))) {
    changes.system = Model.schema.clean(changes.system, true);
  }
  if ((await document._preUpdate(changes, options, currentUser())) === false) return undefined;
  if (!Hooks.call(`preUpdate${type}`, document, changes, options, session.userId)) return undefined;
  await document.$beforeWrite(changes, options);

  const before = buildSource(Class, document._source);
  const after = ifValid(() => buildSource(Class, applyChanges(deepClone(before), expandObject(changes))));
  if (!after) return undefined;
  const changed = difference(before, after);
  if ("type" in changed && "system" in before) throw violation("The table does not model changing a document's type.");
  if (options.diff === false) for (const key of Object.keys(changes)) changed[key] ??= after[key];
  if (Object.keys(changed).length === 0) return undefined;
  return !isV14() && "system" in changed ? { ...changed, type: text(before.type) } : changed;
}

export async function updateDocuments(updates: [Document, Data][], given: Data): Promise<Document[]> {
  const options = { ...record(given) };
  const writes: [Document, Data][] = [];
  for (const [document, update] of updates) {
    const changes = await approvedChanges(document, update, options);
    if (changes) writes.push([document, changes]);
  }
  return submit("update", writes, options);
}

export async function deleteDocuments(documents: Document[], options: Data): Promise<Document[]> {
  const writes: [Document, Data][] = [];
  for (const document of documents) {
    if ((await document._preDelete(options, currentUser())) === false) continue;
    if (Hooks.call(`preDelete${document.documentName}`, document, options, session.userId)) writes.push([document, {}]);
  }
  const deleted = await submit("delete", writes, options);
  await deleted[0]?.$afterDelete(deleted);
  return deleted;
}
