import { parseXml, XmlElement, XmlError, XmlText } from "@rgrove/parse-xml";
import { decode } from "./decode";
import { type Failure, failure, MOST_BYTES, MOST_DEPTH } from "./failure";

export type Element = XmlElement;

export function childrenOf(element: Element | undefined): Element[] {
  return element?.children.filter((child) => child instanceof XmlElement) ?? [];
}

export function childOf(element: Element | undefined, tag: string): Element | undefined {
  return childrenOf(element).find(({ name }) => name === tag);
}

export function attribute(element: Element | undefined, name: string): string {
  return element?.attributes[name]?.trim() ?? "";
}

const UNNESTED = [
  ["<!--", "-->"],
  ["<![CDATA[", "]]>"],
  ["<?", "?>"],
  ["<!", ">"],
] as const;

/** Where a tag ends, or -1. An attribute's value may hold a ">". */
function tagEnd(text: string, start: number): number {
  for (let at = start; at < text.length; at++) {
    const character = text.charAt(at);
    if (character === ">") return at;
    if (character === '"' || character === "'") at = text.indexOf(character, at + 1);
    if (at < 0) break;
  }
  return -1;
}

/** Asked first, because the parser calls itself once for every level. */
function isTooDeep(text: string): boolean {
  let depth = 0;
  for (let at = text.indexOf("<"); at >= 0;) {
    const unnested = UNNESTED.find(([opening]) => text.startsWith(opening, at));
    const end = unnested ? text.indexOf(unnested[1], at) : tagEnd(text, at);
    if (end < 0) break;
    if (text[at + 1] === "/") depth = Math.max(0, depth - 1);
    else if (!unnested && depth >= MOST_DEPTH) return true;
    else if (!unnested && text[end - 1] !== "/") depth++;
    at = text.indexOf("<", end);
  }
  return false;
}

/** The parser's own handling of CRLF takes quadratic time. Control characters come from pasted text, and XML bars them. */
function tidy(text: string): string {
  return text.replace(/\r\n?/g, "\n").replace(/[^\t\n -\ufffd]/g, " ");
}

function diagnose(text: string, error: unknown, linesSkipped: number): Failure {
  if (error instanceof RangeError) return failure("tooDeep");
  if (!text.includes("<CHARACTER"))
    return failure(text === "" || "<CHARACTER".startsWith(text) ? "truncated" : "notHdc");
  if (!/<\/CHARACTER\s*>/.test(text)) return failure("truncated");
  return failure("damaged", String((error instanceof XmlError ? error.line : 1) + linesSkipped));
}

/** Whether an element holds the sign that stands for bytes which were no letter in the file's encoding. */
export function hasUnreadableLetters(element: Element): boolean {
  const own = element.children.flatMap((child) => (child instanceof XmlText ? [child.text] : []));
  const texts = [...Object.values(element.attributes), ...own];
  return texts.some((text) => text.includes("\ufffd")) || childrenOf(element).some(hasUnreadableLetters);
}

/** The file's CHARACTER element. An entity that a DTD defines is left as it is written. */
export function readXml(bytes: Uint8Array): Element | Failure {
  if (bytes.length > MOST_BYTES) return failure("tooLarge");
  const whole = tidy(decode(bytes)).trimEnd();
  if (whole === "") return failure("empty");
  const opening = /^\s*(?:<\?xml[^>]*(?:>|$)\s*)?/i.exec(whole)?.[0] ?? "";
  const text = whole.slice(opening.length);
  if (text !== "" && !text.startsWith("<")) return failure("notHdc");
  if (isTooDeep(text)) return failure("tooDeep");
  try {
    const { root } = parseXml(text, { ignoreUndefinedEntities: true });
    return root?.name === "CHARACTER" ? root : failure("notCharacter", root?.name.slice(0, 40));
  } catch (error) {
    return diagnose(text, error, opening.split("\n").length - 1);
  }
}
