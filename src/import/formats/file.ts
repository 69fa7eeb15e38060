/** Chooses the reader for a file by what it holds, since a name says little. */
import { importCharacter } from "../character";
import { decode } from "../decode";
import { type FileCharacter, importExportedActor } from "./exported-actor";
import { type Failure, failure, MOST_BYTES } from "../failure";
import type { Say } from "../result";

/** A stat block may begin with a tag or a brace too, as HTML and a wiki's table do. */
export function formatOf(text: string): "xml" | "json" | "text" {
  const start = text.trimStart();
  if (/^(\[\s*)?\{\s*["}]/.test(start)) return "json";
  return start.startsWith("<") && (start.includes("<CHARACTER") || /^<\?xml/i.test(start)) ? "xml" : "text";
}

/** Enough to tell the format by. Finding a text's encoding takes long, and a Hero Designer file does not need it. */
const OPENING_BYTES = 4096;

/** Reads a Hero Designer file, an actor that hero6e exported, or a stat block. It never throws. */
export function importFile(bytes: Uint8Array, say: Say): FileCharacter | Failure {
  if (bytes.length > MOST_BYTES) return failure("tooLarge");
  const format = formatOf(decode(bytes.subarray(0, OPENING_BYTES)));
  if (format === "xml") return importCharacter(bytes, say);
  return format === "json" ? importExportedActor(decode(bytes), say) : importCharacter(bytes, say);
}
