/** A three-way merge of what a file said last time, what the sheet holds now and what the file says now. */
import type { FieldChange } from "../rules/character/import-changes";
import { isRecord, type Source } from "../rules/core/key-changes";
import { mergedText } from "../rules/core/merge";
import { readStoredModifier } from "../rules/powers/modifiers/stored";

interface Versions<Value = unknown> {
  /** Undefined where there is no record of it. */
  last: Value | undefined;
  held: Value;
  incoming: Value;
}

interface Merged<Value = unknown> {
  value: Value;
  changes: FieldChange[];
}

/** Foundry trims the strings that it stores. */
export function isSame(one: unknown, other: unknown): boolean {
  if (typeof one === "string" && typeof other === "string") return one.trim() === other.trim();
  if (typeof one !== "object" || typeof other !== "object" || !one || !other) return one === other;
  const keys = new Set([...Object.keys(one), ...Object.keys(other)]);
  return [...keys].every((key) => isSame(Reflect.get(one, key), Reflect.get(other, key)));
}

function outcomeOf({ last, held, incoming }: Versions): FieldChange["outcome"] {
  if (last === undefined) return "unrecorded";
  if (isSame(last, incoming)) return "keptEdit";
  return isSame(last, held) ? "changed" : "replacedEdit";
}

export function mergeValue<Value>(path: string, versions: Versions<Value>): Merged<Value> {
  const { held, incoming } = versions;
  if (held === undefined || isSame(held, incoming)) return { value: incoming, changes: [] };
  const outcome = outcomeOf(versions);
  return { value: outcome === "keptEdit" ? held : incoming, changes: [{ path, held, incoming, outcome }] };
}

/** The lines that the file changed are replaced where they stand. What was typed stays, and what was removed stays out. */
export function mergedNotes(current: string, before: string, incoming: string): string {
  const isDone = current.includes(incoming) && incoming.includes(before);
  if (before === incoming || isDone) return current;
  if (before !== "" && current.includes(before)) return current.replace(before, () => incoming).trim();
  return mergedText(before, current, incoming).trim();
}

/** Without a record, any line may have been typed, so those that the file lacks follow its own. */
function withEarlierLines(held: string, incoming: string): string {
  const known = new Set(incoming.split("\n").map((line) => line.trim()));
  const earlier = held.split("\n").filter((line) => !known.has(line.trim()));
  return `${incoming}\n\n${earlier.join("\n")}`.trim();
}

/** Notes never lose what was typed, even where the file has changed them too. */
export function mergeNotes({ last, held, incoming }: Versions<string>): Merged<string> {
  if (isSame(held, incoming)) return { value: held, changes: [] };
  const value = last === undefined ? withEarlierLines(held, incoming) : mergedNotes(held, last.trim(), incoming.trim());
  const change = (outcome: FieldChange["outcome"]): FieldChange => ({ path: "notes", held, incoming, outcome });
  const changed = isSame(value, held) || held.includes(incoming.trim()) ? [] : [change("changed")];
  const kept = isSame(value, incoming) ? [] : [change(last === undefined ? "unrecorded" : "keptEdit")];
  return { value, changes: [...changed, ...kept] };
}

/** A power may have one modifier twice, and several custom ones. */
function modifiersByKey(stored: readonly unknown[]): Map<string, object> {
  const counts = new Map<string, number>();
  const entries = stored.map(readStoredModifier).map((modifier) => {
    const key = modifier.key === "custom" ? `custom ${String(modifier.values.name)}` : modifier.key;
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    return [`${key}\n${String(count)}`, modifier] as const;
  });
  return new Map(entries);
}

/** Each modifier is a field of its own, which is null where the power does not have it. */
function mergeModifiers(versions: Versions<unknown[]>): Merged {
  const last = versions.last && modifiersByKey(versions.last);
  const held = modifiersByKey(versions.held);
  const incoming = modifiersByKey(versions.incoming);
  const merged = [...new Set([...incoming.keys(), ...held.keys()])].map((key) =>
    mergeValue("modifiers", {
      last: last && (last.get(key) ?? null),
      held: held.get(key) ?? null,
      incoming: incoming.get(key) ?? null,
    }),
  );
  return { value: merged.flatMap(({ value }) => value ?? []), changes: merged.flatMap(({ changes }) => changes) };
}

function mergeField(path: string, { last, held, incoming }: Versions): Merged {
  if (path === "notes" && typeof held === "string" && typeof incoming === "string")
    return mergeNotes({ last: typeof last === "string" ? last : undefined, held, incoming });
  if (path === "modifiers" && Array.isArray(held) && Array.isArray(incoming))
    return mergeModifiers({ last: Array.isArray(last) ? last : undefined, held, incoming });
  if (isRecord(held) && isRecord(incoming))
    return mergeFields({ last: isRecord(last) ? last : undefined, held, incoming }, `${path}.`);
  return mergeValue(path, { last, held, incoming });
}

/** Gives the fields that the file has. Any others are left out, so that an update does not touch them. */
export function mergeFields({ last, held, incoming }: Versions<Source>, prefix = ""): Merged<Source> {
  const merged = Object.keys(incoming).map((key) => {
    const versions = { last: last?.[key], held: held[key], incoming: incoming[key] };
    return { key, ...mergeField(`${prefix}${key}`, versions) };
  });
  return {
    value: Object.fromEntries(merged.map(({ key, value }) => [key, value])),
    changes: merged.flatMap(({ changes }) => changes),
  };
}

/** A record by which every difference is the file's doing, so that no edit stays. Notes are merged all the same. */
export function withoutEdits(last: Source | undefined, held: Source): Source {
  return { ...held, notes: last?.notes };
}
