import language from "../lang/en-import.json";
import ofStatBlocks from "../lang/en-text.json";
import type { Say } from "../src/import/result";

const TEXTS = { ...language.S12.import, ...ofStatBlocks.S12.import };

/** The importer's texts, for tools that run it outside Foundry. */
export const say: Say = (key, values = {}) => {
  const text = key.split(".").reduce<unknown>((node, step) => Reflect.get(Object(node), step), TEXTS);
  if (typeof text !== "string") throw new Error(`The language file has no "import.${key}".`);
  return text.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
};
