/** From the rows of one list to its purchases, each on one line with its cost first. */
import { isComplication } from "../wording/complications";
import { withoutDetails } from "../wording/details";
import { modifierNameAt, splitValue } from "../wording/modifiers";
import { isCount, startsWithCost, startsWithSlotNumber } from "../wording/printed";
import { isPurchase, LONGEST_LINE } from "../wording/purchase";
import { outsideBrackets, splitOutsideBrackets } from "../wording/words";
import type { Region } from "./headings";

/** The rows under one heading. */
export interface List {
  region: Region;
  /** Its heading and the names of its columns. */
  heading: string;
  rows: string[];
  /** It began on its heading's row, as a sentence does. */
  runsOn: boolean;
}

export interface ListEntry {
  text: string;
  costed: boolean;
}

const BARE_CELL = /^(?:[umfv]?-?\d{1,4}[umfv]?|\[\d{1,4}[ a-z]{0,4}\]|-{1,2})$/i;
const ENDS_MID_PHRASE = /(?:[,;:(/&+]|[^\d ]-|\b(?:of|and|or|the|vs|with|to|by|plus|a))$/i;

function hasOpenBracket(text: string): boolean {
  return !outsideBrackets(`${text}.`).endsWith(".");
}

/** Copied web tables give one cell a row. A number before a purchase is its cost, and any other is the END of the last. */
function joinCells(rows: readonly string[]): string[] {
  const joined: string[] = [];
  let cost = "";
  const bare = rows.map((row) => BARE_CELL.test(row));
  for (const [at, row] of rows.entries()) {
    const next = rows[at + 1] ?? "";
    const isInColumn = [0, 1, 2].some((back) => [0, 1, 2].every((step) => bare[at - back + step]));
    if (bare[at] && isInColumn) continue;
    if (bare[at] && next !== "" && !bare[at + 1] && !row.startsWith("[") && !startsWithCost(next)) {
      cost = row.startsWith("-") && !/\d/.test(row) ? "" : `${row} `;
    } else if (bare[at] && joined.length > 0) {
      joined.push(`${joined.pop() ?? ""} ${row}`);
    } else {
      joined.push(cost + row);
      cost = "";
    }
  }
  return joined;
}

const TRAILING_COST = /(?<![+x]) (?:- )?\(?(\d{1,3}[umfv]?)\)?$/i;
const COST_THEN_END = / (\d{1,3}[umfv]?)( \d{1,3}| -| \[\d{1,3}\])?$/i;

/** The costs follow the text if the columns' names say so, or if the rows of a list with no END end with numbers. */
function trailingCostOf({ region, heading }: List, rows: readonly string[]): RegExp | null {
  const ending = rows.filter((row) => TRAILING_COST.test(row)).length;
  if (region !== "powers") return ending >= rows.length / 3 ? TRAILING_COST : null;
  if (!/^(?:name|power)\b.*\b(?:cost|pts|points)\b/i.test(heading)) return null;
  return /\b(?:cost|pts|points)\b.*\bEND\b/i.test(heading) ? COST_THEN_END : TRAILING_COST;
}

function withTrailingCosts(rows: readonly string[], trailing: RegExp): ListEntry[] {
  const entries: ListEntry[] = [];
  let begun = "";
  for (const row of rows) {
    const found = trailing.exec(row);
    const text = `${begun} ${row.slice(0, found?.index)}${found?.[2] ?? ""}`.trim();
    const isWhole = found !== null || text.length > LONGEST_LINE;
    if (isWhole) entries.push({ text: found ? `${found[1] ?? ""} ${text}` : text, costed: found !== null });
    begun = isWhole ? "" : text;
  }
  return begun === "" ? entries : [...entries, { text: begun, costed: false }];
}

/** A modifier, a value or the END, none of which can begin a purchase. */
function isTail(piece: string): boolean {
  return (
    /^[([{:;,]|^END\b/i.test(piece) ||
    modifierNameAt(piece) > 0 ||
    isCount(piece) ||
    splitValue(piece).value !== undefined
  );
}

/** A row this long may have been wrapped. */
const WRAPPED_LENGTH = 55;

function continues(entry: string, lastRow: string, row: string, costed: boolean): boolean {
  if (entry.length > LONGEST_LINE || (entry.endsWith("}") && withoutDetails(entry) !== entry)) return false;
  const hasCost = costed && startsWithCost(row);
  if (hasOpenBracket(entry))
    return entry.includes("{") || !hasCost || /^[^(]*\)/.test(row.replace(/^\S+ \w{1,2}\)/, "")) || !isPurchase(row);
  if (ENDS_MID_PHRASE.test(entry)) return !hasCost || entry.endsWith(":") || !isPurchase(row);
  if (hasCost || startsWithSlotNumber(row) || isComplication(row)) return false;
  if (/^[([{:]/.test(row)) return true;
  const standsAlone = isPurchase(row) && !(modifierNameAt(row) > 0 && !/d6/i.test(row));
  if (costed) return !standsAlone || !isPurchase(entry) || (lastRow.length >= WRAPPED_LENGTH && !row.includes(":"));
  return !standsAlone && (isTail(row) || lastRow.length >= WRAPPED_LENGTH);
}

function joinWrapped(rows: readonly string[], costed: boolean): ListEntry[] {
  const entries: ListEntry[] = [];
  for (const [at, row] of rows.entries()) {
    const last = entries.at(-1);
    const lastRow = rows[at - 1] ?? "";
    const isTitle = costed && /^martial arts?\b|^[\p{L}' ]{1,40}:$/iu.test(row);
    if (row === "") continue;
    if (
      last &&
      lastRow !== "" &&
      !isTitle &&
      continues(last.text, lastRow, row, costed && (last.costed || startsWithCost(row)))
    ) {
      last.text += row.startsWith(":") ? row : ` ${row}`;
    } else {
      entries.push({ text: row, costed: costed && startsWithCost(row) });
    }
  }
  return entries;
}

/** Parts a sentence that lists several purchases. A piece that cannot begin one belongs to the last. */
function splitSentence(text: string, region: Region): string[] {
  const roll = /^(\d{1,2}-):? (?=\p{L})/u.exec(text);
  const pieces = splitOutsideBrackets(
    text.slice(roll?.[0].length ?? 0),
    /[,;](?= )|(?<!\b(?:vs|v|res|def|lim))\.(?= |$)/gi,
  );
  const entries: string[] = [];
  for (const piece of pieces.map((each) => each.trim())) {
    const last = entries.at(-1) ?? "";
    const isNew = isPurchase(piece.replace(/[,;.]$/, ""));
    const belongs =
      region === "complications"
        ? /^[(\d]/.test(piece) && !isNew
        : !isNew &&
          last.endsWith(",") &&
          (region === "powers" ? isTail(piece) || !piece.includes("(") : /^\w+:/.test(last) && !/\d-/.test(last));
    const isModifier = modifierNameAt(piece) > 0 && !/d6/i.test(piece) && region !== "complications";
    if (last !== "" && last.length < LONGEST_LINE && (belongs || isModifier)) entries.splice(-1, 1, `${last} ${piece}`);
    else entries.push(piece);
  }
  return entries.map((entry) => entry.replace(/[,;.]$/, "") + (roll ? ` ${roll[1] ?? ""}` : ""));
}

export function entriesOf(list: List): ListEntry[] {
  const cells = list.rows.filter((row) => row !== "");
  const isByCells = cells.filter((row) => BARE_CELL.test(row)).length > 0;
  const rows = isByCells ? joinCells(cells) : list.rows;
  const filled = rows.filter((row) => row !== "");
  // "2 ½d6" alone is dice, and only in a list of costs a cost before half a die.
  const costs = filled.filter((row) => startsWithCost(row) && !/^\d+ ½ ?d6/i.test(row)).length;
  const costed =
    costs > 0 &&
    (costs >= filled.length / 3 || startsWithCost(filled[0] ?? "")) &&
    !(list.runsOn && costs === 1 && /[,;] /.test(filled[0] ?? ""));
  const trailing = costed || list.runsOn ? null : trailingCostOf(list, filled);
  if (trailing && filled.length > 0) return withTrailingCosts(filled, trailing);
  const entries = joinWrapped(rows, costed);
  if (costed || !(list.runsOn || list.region === "skills")) return entries;
  return entries.flatMap(({ text }) => splitSentence(text, list.region).map((each) => ({ text: each, costed: false })));
}
