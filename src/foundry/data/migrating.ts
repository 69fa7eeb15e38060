import type { Source } from "../../rules/core/key-changes";
import { migrate } from "../../rules/core/migrations";

interface Model {
  migrateData(source: Source, ...rest: never[]): unknown;
}

/** Has each data model, by its type, run the numbered migrations before Foundry's own. */
export function migrating<Models extends Record<string, Model>>(documentName: string, models: Models): Models {
  for (const [type, model] of Object.entries(models)) {
    const inherited = model.migrateData.bind(model);
    model.migrateData = (source, ...rest) => inherited(migrate(`${documentName}.${type}`, source), ...rest);
  }
  return models;
}
