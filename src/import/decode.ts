import { getEncoding } from "encoding-sniffer/sniffer";

/** Node and every browser have it, but the language's own types do not. */
declare const TextDecoder: new (label: string) => { decode(bytes: Uint8Array): string };

/** A file's text. The library's own `decodeBuffer` would bring in Node's streams, which a browser lacks. */
export function decode(bytes: Uint8Array): string {
  return new TextDecoder(getEncoding(bytes, { defaultEncoding: "utf-8" })).decode(bytes);
}
