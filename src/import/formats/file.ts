/** Chooses the reader for a file by what it holds, since a name says little. */
import { importCharacter } from "../character";
import { decode, decodeText } from "../decode";
import { type Failure, failure, MOST_BYTES, MOST_TEXT_BYTES } from "../failure";
import type { Say } from "../result";
import { importText } from "../text/character";
import type { Pasted } from "../text/result";
import { type FileCharacter, importExportedActor } from "./exported-actor";

/** A stat block with its text, which can be corrected and read again. */
export interface TextFile extends Pasted {
  text: string;
  side?: undefined;
}

/** A stat block may begin with a tag or a brace too, as HTML and a wiki's table do. */
export function formatOf(text: string): "xml" | "json" | "text" {
  const start = text.trimStart();
  if (start.startsWith("<") && (start.includes("<CHARACTER") || /^<\?xml/i.test(start))) return "xml";
  return /^(\[\s*)?\{\s*["}]/.test(start) || start.includes('"_hdcXml"') ? "json" : "text";
}

/** Pictures and archives begin with zero bytes among their first few. The others are PDF and RTF. */
function isPlainText(text: string): boolean {
  return !text.slice(0, 64).includes("\0") && !text.startsWith("%PDF") && !text.startsWith("{\\rtf");
}

/** UTF-16 has two bytes for a letter. Beyond this, not even the encoding is looked for. */
const MOST_TEXT_FILE_BYTES = 2 * MOST_TEXT_BYTES;

function importTextFile(bytes: Uint8Array, say: Say): TextFile | Failure {
  let text;
  try {
    text = decodeText(bytes);
  } catch {
    return failure("notText");
  }
  if (text.trim() === "") return failure("empty");
  const read = isPlainText(text) ? importText(text, say) : failure("notText");
  return "cause" in read ? read : { ...read, text };
}

/** Reads a Hero Designer file, an actor that hero6e exported, or a stat block. It never throws. */
export function importFile(bytes: Uint8Array, say: Say): FileCharacter | TextFile | Failure {
  if (bytes.length > MOST_BYTES) return failure("tooLarge");
  const content = decode(bytes);
  const format = formatOf(content);
  if (format === "xml") return importCharacter(bytes, say);
  if (format === "json") return importExportedActor(content, say);
  const read =
    bytes.length > MOST_TEXT_FILE_BYTES
      ? failure(isPlainText(content) ? "textTooLarge" : "notText")
      : importTextFile(bytes, say);
  // Of markup that is no stat block, the XML reader can say what it is, or that it was cut short.
  return "cause" in read && content.trimStart().startsWith("<") ? importCharacter(bytes, say) : read;
}
