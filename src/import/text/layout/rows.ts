/** From text as it was copied to plain rows: no markup, and one spelling of each mark. Columns keep their places. */
import { decodeHTMLStrict } from "entities/decode";

const TAGS =
  "b|i|u|s|em|strong|span|font|center|small|big|sup|sub|pre|code|tt|table|tbody|thead|ul|ol|list|quote|spoiler|color|size|url|a|html|body";
/** The source of a pattern for these tags, in HTML or in a forum's square brackets. */
const tag = (names: string, slash = "/?"): string =>
  `<${slash}(?:${names})(?:\\s[^<>]{0,300})?/?>|\\[${slash}(?:${names})(?:=[^[\\]]{0,200})?\\]`;

/** Only tags that lay text out are dropped. Anything else between angle brackets is the user's text. */
const MARKUP: [RegExp, string][] = [
  // A mail's quoting.
  [/^ {0,8}(?:> ?){1,6}/gm, ""],
  // A table's cells.
  [new RegExp(`(?:${tag("t[dh]", "/")})\\s{0,200}|${tag("t[dh]")}`, "gi"), "  "],
  // A wiki's links, and Markdown's backslashes.
  [/\[\[category:[^\]]{0,80}\]\]|\[\[(?:[^[\]|]{0,80}\|)?|\]\]|\\(?=[[\]*_#])/gi, ""],
  // Dots that lead to a number.
  [/\.{4,}/g, "  "],
  // Tags that end a row, and then all others.
  [new RegExp(`(?:${tag("tr|br|p|div|li|h[1-6]|hr|head|title")}|\\[\\*\\]|\\\\\\\\)(?: {0,8}\\n)?`, "gi"), "\n"],
  [new RegExp(tag(TAGS), "gi"), ""],
  // Headings and bullets.
  [/^ {0,8}(?:#{1,6} |[*•·▪◦] {1,3}|- (?=[^ ]))/gm, ""],
  // Emphasis, in Markdown or a wiki.
  [/\*{1,3}|__|'{2,5}|(?<!:)\/\/|={2,}|`|(?<![\w])_|_(?!\w)/g, ""],
];

const FRACTIONS = new Map([
  ["1/2", "½"],
  ["1/4", "¼"],
  ["3/4", "¾"],
]);
const FRACTION = "(1/2|1/4|3/4)(?![\\d/])";

/** One spelling of line breaks, spaces, dashes and quotes, and no invisible characters. */
const MARKS: [RegExp, string][] = [
  [/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n"],
  [/[\u00a0\u2000-\u200a\u202f\u3000]/g, " "],
  [/[^\t\n\P{Cc}]|[\u00ad\u200b\ufeff]/gu, ""],
  [/[\u2010-\u2015\u2212]/g, "-"],
  [/[‘’′]/g, "'"],
  [/[“”„″]|(?<=[\d½])''(?!')/g, '"'],
  [/×/g, "x"],
  [/⁄/g, "/"],
];

const TAB_STOP = 8;

function withoutTabs(row: string): string {
  return row.split("\t").reduce((before, cell) => before + " ".repeat(TAB_STOP - (before.length % TAB_STOP)) + cell);
}

function replaced(text: string, changes: readonly [RegExp, string][]): string {
  return changes.reduce((changing, [from, to]) => changing.replace(from, to), text);
}

/** Where a slash can only be a fraction's. "3/4 Armor" and "END [1/4]" are pairs. */
const CERTAIN_FRACTIONS = new RegExp(
  `(?<=(?<![\\w/])[+-] ?)(?:(\\d) )?${FRACTION}(?! ?(?:r?[PE]D|armor|FF))|(?<![\\d/])${FRACTION}(?= ?(?:d6|"|END\\b|[OD]CV\\b|phase|range|x ))`,
  "gi",
);

/** One line with single spaces and real fractions, as the wordings expect it. */
export function tidyLine(line: string): string {
  return replaced(line, MARKS)
    .replace(/[\s|]+/g, " ")
    .trim()
    .replace(
      CERTAIN_FRACTIONS,
      (_, whole?: string, signed?: string, plain?: string) =>
        `${whole ?? ""}${FRACTIONS.get(signed ?? plain ?? "") ?? ""}`,
    )
    .replace(/^(\d{1,3})([a-z]\) )/i, "$1 $2") // "12a) Blast" is a cost and a slot's letter.
    .replace(/(?<=\d)[.,]5(?= ?d6)/gi, "½") // "2.5d6" is "2½d6".
    .replace(/(?<=[+-]\d|\d(?= ½")) (?=[¼½¾](?! ?(?:END|d6|[OD]CV)))/gi, ""); // "+1 ½" is "+1½".
}

/** A row that only rules a table or parts its cells. */
const RULE = /^[ |^:+!]*(?:[-=_~.]{3}[-=_~. |:+]*)?$|^ *\|[ |:-]*$|^ ?(?:\{\||\|[-}])/;

/** Some copies are double-spaced. Each gap loses the number of blank rows that four gaps in five have. */
function singleSpaced(rows: string[]): string[] {
  const filled = rows.flatMap((row, at) => (row === "" ? [] : at));
  const gaps = filled.map((at, place) => (filled[place + 1] ?? rows.length) - at - 1);
  const usual = gaps.toSorted((a, b) => a - b)[Math.floor(gaps.length / 5)] ?? 0;
  return filled.flatMap((at, place) => rows.slice(at, at + 1 + Math.max(0, (gaps[place] ?? 0) - usual)));
}

export function rowsOf(text: string): string[] {
  const plain = replaced(decodeHTMLStrict(replaced(replaced(text.normalize("NFC"), MARKS), MARKUP)), MARKS);
  const rows = plain
    .split("\n")
    .filter((row) => row.trim() === "" || row.trim() === ":" || !RULE.test(row))
    .map((row) => withoutTabs(row.replace(/\^|^!|!!/g, " ")).trimEnd());
  return singleSpaced(rows);
}
