/** Which earlier item each of a file's is, and the ids by which items point at each other. */
import { MODIFIERS } from "../rules/powers/modifiers";
import { readStoredModifier } from "../rules/powers/modifiers/stored";
import type { ImportedItem } from "./result";

export type PositionedItem = ImportedItem & { id: string; position: number };

type Known = Pick<ImportedItem, "source" | "name"> & { type: string };

/** From the surest sign to the weakest. A file's IDs repeat, and a power that is bought anew gets another. */
const SIGNS: ((item: Known) => string)[] = [
  ({ source, name }) => `${source}\n${name}`,
  ({ source }) => source,
  ({ type, name }) => `${type}\n${name}`,
];

export function pair<Held extends Known>(
  incoming: readonly ImportedItem[],
  earlier: readonly Held[],
): Map<ImportedItem, Held> {
  const pairs = new Map<ImportedItem, Held>();
  for (const signOf of SIGNS) {
    const taken = new Set(pairs.values());
    const waiting = new Map<string, Held[]>();
    for (const held of earlier.filter((each) => !taken.has(each)).reverse()) {
      const queue = waiting.get(signOf(held)) ?? [];
      waiting.set(signOf(held), queue);
      queue.push(held);
    }
    for (const item of incoming.filter((each) => !pairs.has(each))) {
      const held = waiting.get(signOf(item))?.pop();
      if (held) pairs.set(item, held);
    }
  }
  return pairs;
}

/** The fields that point at other items, with ids in place of keys. */
function pointers({ system }: ImportedItem, ids: ReadonlyMap<string, string>): object {
  if (!("modifiers" in system)) return {};
  const idOf = (key: unknown): string => ids.get(String(key)) ?? "";
  const modifiers = system.modifiers.map(readStoredModifier).map((modifier) => {
    const fields = MODIFIERS[modifier.key]?.fields ?? {};
    const values = Object.entries(modifier.values).map(
      ([name, value]) => [name, fields[name]?.type === "item" ? idOf(value) : value] as const,
    );
    return { ...modifier, values: Object.fromEntries(values) };
  });
  return { modifiers, list: idOf(system.list), ...("framework" in system && { framework: idOf(system.framework) }) };
}

/** The items with ids, by which they point at each other. */
export function positioned(items: readonly ImportedItem[], idOf: (item: ImportedItem) => string): PositionedItem[] {
  const ids = new Map(items.map((item) => [item.key, idOf(item)]));
  return items.map((item, position) =>
    Object.assign(
      { ...item, id: ids.get(item.key) ?? "", position },
      { system: { ...item.system, ...pointers(item, ids) } },
    ),
  );
}
