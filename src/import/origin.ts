/** What an actor remembers of its last import, and how a later file is known to be of the same character. */
import * as v from "valibot";

const text = v.optional(v.string(), "");
const fields = v.record(v.string(), v.unknown());

const itemSchema = v.object({
  id: v.string(),
  source: v.string(),
  /** The item as the file had it. Format 1 kept no such record, and an import that was cut short has none yet. */
  inFile: v.optional(v.object({ name: v.string(), type: v.string(), system: fields })),
});

const originSchema = v.object({
  /** Blank for text that was pasted. */
  file: text,
  /** The character's name, its lineage and its notes, as the file last had them. */
  name: text,
  lineage: text,
  notes: text,
  /** A fingerprint of the file's portrait. */
  portrait: text,
  /** The character's own fields as the file last had them. Format 1 kept none. */
  system: v.optional(fields),
  /** The file's experience, so that a log which has been corrected is left alone until that changes. */
  experience: v.optional(v.number()),
  /** The imported items. They are listed here, since a flag on each would travel with a copy to another character. */
  items: v.array(itemSchema),
});

export type Origin = v.InferOutput<typeof originSchema>;
export type OriginItem = v.InferOutput<typeof itemSchema>;

export function readOrigin(stored: unknown): Origin | null {
  const { success, output } = v.safeParse(originSchema, stored);
  return success ? output : null;
}

type FileIdentity = Pick<Origin, "file" | "name" | "lineage">;

/**
 * Two out of three: a character may be renamed, or its file, but two Guards from two files are two people. Blanks are
 * no sign, or any two stat blocks would be alike.
 */
export function likeness(known: FileIdentity, incoming: FileIdentity): number {
  const match = (one: string, other: string): boolean => one !== "" && one === other;
  const file = match(known.file.toLowerCase(), incoming.file.toLowerCase());
  const shared = [file, match(known.name, incoming.name), match(known.lineage, incoming.lineage)].filter(Boolean);
  return shared.length < 2 ? 0 : shared.length + Number(file);
}

/** Tells whether a portrait has changed, without keeping a copy of it. */
export function fingerprint(data: string): string {
  let hash = 0;
  for (let at = 0; at < data.length; at++) hash = (Math.imul(hash, 31) + data.charCodeAt(at)) | 0;
  return `${String(data.length)}:${String(hash)}`;
}
