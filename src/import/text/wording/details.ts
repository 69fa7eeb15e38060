/**
 * What a copied character has that no HERO wording says follows its line in braces, by the names of the stored fields:
 * `{ocv: 1; sfx: "fire"}`.
 */

export type DetailValue = string | number | boolean | null;
export type Detail = [path: string, value: DetailValue];

const DETAILS = / ?\{ ?([\w.]{1,60}: ?[^{}]*)\}$/;

export function withoutDetails(line: string): string {
  const opening = line.lastIndexOf("{");
  return opening >= 0 && DETAILS.test(line.slice(opening)) ? line.slice(0, opening).trim() : line;
}

const KEYWORDS = new Map<string, DetailValue>([
  ["yes", true],
  ["no", false],
  ["none", null],
]);

/** A word stays as it is, for whoever knows the field to recognise. Text in quotes is the user's own. */
export interface ReadDetail {
  path: string;
  value: DetailValue;
  isQuoted: boolean;
}

function unescaped(text: string): string {
  return text.replace(/%([\da-f]{4})/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

export function detailsOf(line: string): ReadDetail[] {
  const [, listed] = DETAILS.exec(line.slice(Math.max(0, line.lastIndexOf("{")))) ?? [];
  return (listed?.split(";") ?? []).map((each) => {
    const [path = "", ...rest] = each.split(":");
    const said = rest.join(":").trim();
    const isQuoted = said.length > 1 && said.startsWith('"') && said.endsWith('"');
    const word = KEYWORDS.get(said.toLowerCase());
    const number = said === "" ? NaN : Number(said);
    const plain = word === undefined ? (Number.isFinite(number) ? number : said) : word;
    return { path: path.trim(), value: isQuoted ? unescaped(said.slice(1, -1)) : plain, isQuoted };
  });
}

/** Whatever a forum, a mail program or the reader itself might change is written as its code. */
function escaped(text: string): string {
  return text.replace(
    /[^A-Za-z\d\u00c0-\u00d6\u00d8-\u00f6½ ,.+()-]|(?<= ) |(?<=\d)\.|(?<=-)-/g,
    (letter) => `%${letter.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** `isWord` says which texts are the system's own words, and need no quotes. */
export function writeDetails(details: readonly Detail[], isWord: (text: string) => boolean): string {
  const written = details.map(([path, value]) => {
    const word = [...KEYWORDS].find(([, meant]) => meant === value)?.[0];
    const isText = typeof value === "string" && (!isWord(value) || KEYWORDS.has(value));
    return `${path}: ${word ?? (isText ? `"${escaped(value)}"` : String(value))}`;
  });
  return details.length > 0 ? ` {${written.join("; ")}}` : "";
}
