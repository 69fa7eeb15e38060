import { type Data, randomID, record, type Stored, text } from "../shared/data";
import type { Manifest } from "../shared/protocol";
import { worldTimeOperation, combatTurnOperation } from "../shared/side-effects";
import { applyOperation, children, type DocumentName, EMBEDDED, find, type Operation } from "../shared/world";
import { isGM, playerMay } from "./permissions";

const CORE_TYPES: Partial<Record<DocumentName, string[]>> = {
  Actor: [],
  Item: [],
  ActiveEffect: ["base"],
  ChatMessage: ["base"],
  Combat: ["base"],
  Combatant: ["base"],
};

function checkSubtypes(manifest: Manifest, type: DocumentName, document: Data): void {
  const core = CORE_TYPES[type];
  const subtype = text(document.type ?? "base");
  if (core && !core.includes(subtype) && !Object.hasOwn(record(manifest.documentTypes?.[type]), subtype)) {
    throw new Error(`"${subtype}" is not a valid type for ${type}: the manifest's documentTypes does not list it.`);
  }
  for (const inner of EMBEDDED[type] ?? []) {
    for (const child of children(document, inner)) checkSubtypes(manifest, inner, child);
  }
}

function withId({ type, options }: Operation, document: Stored): Stored {
  if (type === "Setting") return document;
  const keep = options.keepId === true && document._id !== "";
  if (keep && !/^[A-Za-z0-9]{16}$/.test(document._id)) throw new Error(`"${document._id}" is not a valid id.`);
  return { ...document, _id: keep ? document._id : randomID() };
}

/** Stores all of an operation and returns it as stored, or throws and stores none of it. */
export function commit(world: Data, manifest: Manifest, user: Stored, requested: Operation): Operation {
  const { action, type, parent } = requested;
  if (!find(world, parent)) throw new Error(`The parent of this ${type} does not exist.`);
  const documents = requested.documents.map((data) => (action === "create" ? withId(requested, data) : data));

  for (const [index, document] of documents.entries()) {
    const exists = find(world, [...parent, { type, id: document._id }]) !== undefined;
    if (action !== "create" && !exists) throw new Error(`${type} "${document._id}" does not exist.`);
    if (!isGM(user) && !playerMay(world, user._id, requested, document)) {
      throw new Error(`User ${text(user.name)} lacks permission to ${action} ${type} [${document._id}].`);
    }
    const repeated = documents.findIndex(({ _id }) => _id === document._id) < index;
    if (action === "create" && (exists || repeated)) throw new Error(`${type} "${document._id}" already exists.`);
    if (action === "create" || "type" in document) checkSubtypes(manifest, type, document);
  }

  const operation = { ...requested, documents };
  for (const part of [worldTimeOperation(world, operation), operation, combatTurnOperation(operation)]) {
    if (part) applyOperation(world, part);
  }
  return operation;
}
