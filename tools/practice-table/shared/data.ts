/** Plain-data helpers, shared by the server and its clients. Several are also offered as `foundry.utils`. */

export type Data = Record<string, unknown>;
export type Stored = Data & { _id: string };

export function isData(value: unknown): value is Data {
  return typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

export const record = (value: unknown): Data => (isData(value) ? value : {});
export const list = (value: unknown): Stored[] => (Array.isArray(value) ? (value as Stored[]) : []);
export const text = (value: unknown): string => (typeof value === "string" ? value : "");
export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

const UNSAFE_KEYS = new Set(["__proto__", "constructor", "prototype"]);
const ID_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export function randomID(length = 16): string {
  return Array.from({ length }, () => ID_LETTERS.charAt(Math.random() * ID_LETTERS.length)).join("");
}

/** Copies arrays and plain objects; instances of classes are shared, as in Foundry. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isData(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, deepClone(inner)])) as T;
}

export function getProperty(object: unknown, path: string): unknown {
  let value = object;
  for (const key of path.split(".")) {
    if (typeof value !== "object" || value === null || !(key in value)) return undefined;
    value = (value as Data)[key];
  }
  return value;
}

export function setProperty(object: Data, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some((key) => UNSAFE_KEYS.has(key))) return false;
  const last = keys.pop() ?? "";
  const holder = keys.reduce((outer, key) => (outer[key] ??= {}) as Data, object);
  const changed = holder[last] !== value;
  holder[last] = value;
  return changed;
}

function expand(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(expand);
  return isData(value) ? expandObject(value) : value;
}

/** Dots become nesting at every depth, which is why a UUID makes a bad key. */
export function expandObject(flat: Data): Data {
  const nested: Data = {};
  for (const [path, value] of Object.entries(flat)) setProperty(nested, path, expand(value));
  return nested;
}

/** Merges an update in place: objects merge, arrays are replaced, `-=key` deletes and `==key` replaces. */
export function applyChanges(target: Data, changes: Data): Data {
  for (const [key, value] of Object.entries(changes)) {
    if (value === undefined || UNSAFE_KEYS.has(key.replace(/^[-=]=/, ""))) continue;
    if (key.startsWith("-=")) Reflect.deleteProperty(target, key.slice(2));
    else if (key.startsWith("==")) target[key.slice(2)] = deepClone(value);
    else target[key] = isData(value) ? applyChanges(record(target[key]), value) : deepClone(value);
  }
  return target;
}

/** The smallest update that turns `before` into `after`. */
export function difference(before: Data, after: Data): Data {
  const changes: Data = {};
  for (const key of Object.keys(before)) if (!(key in after)) changes[`-=${key}`] = null;
  for (const [key, value] of Object.entries(after)) {
    const old = before[key];
    if (isData(old) && isData(value)) {
      const inner = difference(old, value);
      if (Object.keys(inner).length > 0) changes[key] = inner;
    } else if (JSON.stringify(old) !== JSON.stringify(value)) changes[key] = value;
  }
  return changes;
}
