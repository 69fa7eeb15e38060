/** An item's advantages and limitations, as they are stored and as they are read. */
import * as v from "valibot";
import { readValues, type Values } from "../fields";
import { MODIFIERS } from ".";
import type { ModifierDefinition } from "./define";

const storedSchema = v.object({
  key: v.string(),
  values: v.fallback(v.record(v.string(), v.unknown()), () => ({})),
  /** Its value as a file or an older world gave it; null where it follows from its fields. */
  value: v.fallback(v.nullable(v.pipe(v.number(), v.finite())), null),
  /** It is a framework's alone, and its slots do not inherit it. */
  private: v.optional(v.boolean()),
});

export type StoredModifier = v.InferOutput<typeof storedSchema>;

export function storedModifier(key: string, values: object = {}, value: number | null = null): StoredModifier {
  return { key, values: { ...values }, value };
}

export interface Modifier {
  key: string;
  /** Null for a key that this release does not know. */
  definition: ModifierDefinition | null;
  values: Values;
  stated: number | null;
  /** The id of the framework or list that hands it down; blank for the item's own. */
  from: string;
}

/** What is no modifier at all keeps its place, as one that is unknown. */
export function readStoredModifier(stored: unknown): StoredModifier {
  const { success, output } = v.safeParse(storedSchema, stored);
  return success ? output : storedModifier("");
}

export function readModifiers(stored: readonly unknown[], from = ""): Modifier[] {
  return stored.map(readStoredModifier).map(({ key, values, value }) => {
    const definition = MODIFIERS[key] ?? null;
    return { key, definition, values: readValues(definition?.fields ?? {}, values), stated: value, from };
  });
}
