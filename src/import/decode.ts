// This is the browser's own TextDecoder. Node 20's reads the quotes and dashes of windows-1252 as control characters.
import { TextDecoder } from "@exodus/bytes/encoding-browser.js";
import { detect } from "chardet";
import { getEncoding } from "encoding-sniffer/sniffer";

/** XML, which names its encoding. The library's own `decodeBuffer` would bring in Node's streams, which a browser lacks. */
export function decode(bytes: Uint8Array): string {
  return new TextDecoder(getEncoding(bytes, { defaultEncoding: "utf-8" })).decode(bytes);
}

/** Plain text, which does not. It throws for an encoding that browsers do not read, such as UTF-32. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(detect(bytes) ?? "utf-8").decode(bytes);
}
