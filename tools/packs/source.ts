import { readFileSync } from "node:fs";
import path from "node:path";
import * as v from "valibot";
import { parse } from "yaml";
import { ToolError, messageOf } from "../errors";
import { filesUnder } from "../paths";

export type Fields = Record<string, unknown>;

export const NAME = v.pipe(v.string(), v.trim(), v.nonEmpty("must not be blank"));

/** Says where a mistake is. Nested calls spell out the whole way to it: file, actor, item. */
export function within<Result>(place: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw new ToolError(`${place}: ${messageOf(error)}`, { cause: error });
  }
}

export function check<Schema extends v.GenericSchema>(schema: Schema, value: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value);
  if (result.success) return result.output;
  const [issue] = result.issues;
  const problem = issue.input === undefined ? "is missing" : issue.message;
  throw new Error([v.getDotPath(issue), problem].filter(Boolean).join(": "));
}

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Lays `changes` over `base`, which also says what fields there are and of what type. A null stands for a number. */
export function overlay<Base extends object>(base: Base, changes: Fields, prefix = ""): Base {
  const result = structuredClone(base) as Fields;
  for (const [key, value] of Object.entries(changes)) {
    const field = prefix + key;
    if (!Object.hasOwn(result, key)) {
      throw new Error(`there is no field "${field}"; the fields are ${Object.keys(result).join(", ")}`);
    }
    const old = result[key];
    if (isFields(old)) {
      if (!isFields(value)) throw new Error(`${field} must be a mapping of ${Object.keys(old).join(", ")}`);
      result[key] = overlay(old, value, `${field}.`);
      continue;
    }
    const type = old === null ? "number" : typeof old;
    if (typeof value !== type || (typeof value === "number" && !Number.isFinite(value))) {
      throw new Error(`${field} must be a ${type}, not ${JSON.stringify(value)}`);
    }
    result[key] = value;
  }
  return result as Base;
}

export function checkWord(field: string, value: string | number, words: readonly (string | number)[]): void {
  if (!words.includes(value)) throw new Error(`${field} must be one of ${words.join(", ")}, not "${value}"`);
}

export function checkNamesDiffer(entries: { name: string }[]): void {
  const twin = entries.find(({ name }, index) => entries.findIndex((other) => other.name === name) < index);
  if (twin) throw new Error(`two entries are named "${twin.name}"`);
}

export function labelOf(entry: unknown, index: number): string {
  const name = isFields(entry) ? (entry.name ?? entry.from) : entry;
  return typeof name === "string" && name.trim() ? name : `entry ${index + 1}`;
}

/** Reads every entry of a pack's folder, where each YAML file is a list. */
export function readFolder<Entry extends { name: string }>(
  root: string,
  folder: string,
  read: (entry: unknown) => Entry,
): Entry[] {
  const files = filesUnder(path.join(root, folder)).filter((file) => /\.ya?ml$/.test(file));
  const entries = files.flatMap((file) =>
    within(`${folder}/${file}`, () => {
      const list: unknown = parse(readFileSync(path.join(root, folder, file), "utf8"));
      if (!Array.isArray(list)) throw new Error("the file must hold a list");
      return list.map((entry: unknown, index) => within(labelOf(entry, index), () => read(entry)));
    }),
  );
  within(folder, () => {
    if (entries.length === 0) throw new Error("the pack has no entries");
    checkNamesDiffer(entries);
  });
  return entries;
}
