/** The smallest update from one stored object to another. Foundry sends each update to every client. */

/** A document's `system`, or an object within it, as it is stored. */
export type Source = Record<string, unknown>;

/** Values by their dotted keys, and the dotted keys to delete. An array counts as one value. */
export interface KeyChanges {
  set: Source;
  removed: string[];
}

export function isRecord(value: unknown): value is Source {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** `path` is the dotted key of the object itself. */
export function keyChanges(path: string, before: unknown, after: unknown): KeyChanges {
  if (!isRecord(before) || !isRecord(after)) {
    return { set: JSON.stringify(before) === JSON.stringify(after) ? {} : { [path]: after }, removed: [] };
  }
  const gone = Object.keys(before).filter((key) => after[key] === undefined);
  const inner = Object.entries(after)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => keyChanges(`${path}.${key}`, before[key], value));
  return combined({ set: {}, removed: gone.map((key) => `${path}.${key}`) }, ...inner);
}

export function combined(...changes: KeyChanges[]): KeyChanges {
  return {
    set: Object.fromEntries(changes.flatMap(({ set }) => Object.entries(set))),
    removed: changes.flatMap(({ removed }) => removed),
  };
}
