/** From raw data to a document's source: migrate, clean, validate. */
import { applyChanges, type Data, deepClone, isData, list, record, text } from "../../shared/data";
import { COLLECTIONS, EMBEDDED } from "../../shared/world";
import { violation } from "../core/strict";
import { schemaOf, type TypeDataModel } from "../data/type-data-model";
import { configs } from "./registry";
import type { DocumentClass } from "./shapes";

export function modelOf(Class: DocumentClass, type: unknown): typeof TypeDataModel | undefined {
  return configs[Class.documentName].dataModels[text(type)];
}

function migrate(Model: typeof TypeDataModel, system: Data): Data {
  if (Model.migrateData(system) !== system) violation(`${Model.name}.migrateData must return the data it was given.`);
  return system;
}

/** Embedded documents are left out: each has a source of its own. */
export function buildSource(Class: DocumentClass, data: Data): Data {
  const schema = schemaOf(Class);
  const source = schema.clean(deepClone(data)) as Data;
  schema.validate(source, Class.documentName);
  const Model = modelOf(Class, source.type);
  if (Model) {
    source.system = Model.schema.clean(migrate(Model, record(source.system)));
    Model.schema.validate(source.system, `${Class.documentName}.system`);
  }
  // Whatever JSON cannot carry is lost here, as it would be on the way to the server.
  return JSON.parse(JSON.stringify(source)) as Data;
}

/** Migrates an update in place, and reports the keys that Foundry would drop without a word. */
export function reviewChanges(Class: DocumentClass, source: Data, changes: Data): void {
  const Model = modelOf(Class, source.type);
  const embedded: string[] = (EMBEDDED[Class.documentName] ?? []).map((type) => COLLECTIONS[type]);
  const strangers = schemaOf(Class).strangers(changes);
  if (Model && isData(changes.system)) {
    strangers.push(...Model.schema.strangers(migrate(Model, changes.system), "system."));
  }
  for (const path of strangers) {
    const reason = embedded.includes(path)
      ? "is an embedded collection, which the table writes only through its own methods"
      : "is not in the schema";
    violation(`${Class.documentName}: "${path}" ${reason}, so it was not written.`);
  }
}

/** Applies a local change in place. Embedded documents in it are merged by id, or else added. */
export function withChanges(Class: DocumentClass, data: Data, changes: Data): Data {
  for (const key of (EMBEDDED[Class.documentName] ?? []).map((type) => COLLECTIONS[type])) {
    for (const child of list(changes[key])) {
      const existing = list(data[key]).find(({ _id }) => _id === child._id);
      if (existing) applyChanges(existing, child);
      else list(data[key]).push(child);
    }
    Reflect.deleteProperty(changes, key);
  }
  reviewChanges(Class, data, changes);
  return applyChanges(data, changes);
}
