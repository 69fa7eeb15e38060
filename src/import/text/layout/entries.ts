/** From the rows of one list to its purchases, each on one line with its cost first. */
import { isComplication } from "../wording/complications";
import { withoutDetails } from "../wording/details";
import { modifierNameAt, splitValue } from "../wording/modifiers";
import { splitName } from "../wording/powers";
import { isCount, startsWithCost, startsWithSlotNumber } from "../wording/printed";
import { isPurchase, LONGEST_LINE } from "../wording/purchase";
import { outsideBrackets, splitOutsideBrackets } from "../wording/words";
import { endsWithCell, isBareCell, joinCells, joinCellsAfterText, trailingColumnsUnder, withCostsFirst } from "./cells";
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

interface ListEntry {
  text: string;
  costed: boolean;
}

/** A mark, a broken word or a small word that no purchase ends with. */
const ENDS_MID_PHRASE = /(?:[,;:(/&+]|[^\d ]-|\b(?:of|and|or|the|vs|with|to|by|plus|a|no|not))$/i;

function hasOpenBracket(text: string): boolean {
  return !outsideBrackets(`${text}.`).endsWith(".");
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

/** It closes a bracket that an earlier row opened. The "1)" of a slot does not. */
function closesBracket(row: string): boolean {
  return /^[^(]*\)/.test(row.replace(/^\S+ \w{1,2}\)/, ""));
}

/** Whether `row` is more of `entry`, whose latest row is `lastRow`. */
function continues(entry: string, lastRow: string, row: string, costed: boolean): boolean {
  if (entry.length > LONGEST_LINE || (entry.endsWith("}") && withoutDetails(entry) !== entry)) return false;
  const hasCost = costed && startsWithCost(row);
  if (hasOpenBracket(entry)) return entry.includes("{") || !hasCost || closesBracket(row) || !isPurchase(row);
  if (ENDS_MID_PHRASE.test(entry)) return !hasCost || entry.endsWith(":") || !isPurchase(row);
  if (hasCost || startsWithSlotNumber(row) || isComplication(row)) return false;
  if (/^[([{:]/.test(row)) return true;
  const standsAlone = isPurchase(row) && !(modifierNameAt(row) > 0 && !/d6/i.test(row));
  if (costed) return !standsAlone || !isPurchase(entry) || (lastRow.length >= WRAPPED_LENGTH && !splitName(row));
  return !standsAlone && (isTail(row) || lastRow.length >= WRAPPED_LENGTH);
}

/** A word may have been broken with a hyphen. */
function joined(entry: string, row: string): string {
  if (/\p{L}-$/u.test(entry) && /^\p{L}/u.test(row) && !entry.includes("{")) return entry.slice(0, -1) + row;
  return row.startsWith(":") ? entry + row : `${entry} ${row}`;
}

/** Whether a list's last rows stop in the midst of a purchase, so that the next row is no heading, whatever it says. */
export function isUnfinished(rows: readonly string[]): boolean {
  const last = rows.at(-1) ?? "";
  return (
    last !== "" && (hasOpenBracket(rows.slice(-2).join(" ")) || (ENDS_MID_PHRASE.test(last) && !last.endsWith(":")))
  );
}

/** A title within a list, as in "Martial Arts: Karate" and "Utility Belt:". */
const SUBHEADING = /^martial arts?\b|^[\p{L}' ]{1,40}:$/iu;

function joinWrapped(rows: readonly string[], costed: boolean): ListEntry[] {
  const entries: ListEntry[] = [];
  for (const [at, row] of rows.entries()) {
    const last = entries.at(-1);
    const lastRow = rows[at - 1] ?? "";
    const isTitle = costed && SUBHEADING.test(row);
    if (row === "") continue;
    if (
      last &&
      lastRow !== "" &&
      !isTitle &&
      continues(last.text, lastRow, row, costed && (last.costed || startsWithCost(row)))
    ) {
      last.text = joined(last.text, row);
    } else {
      entries.push({ text: row, costed: costed && startsWithCost(row) });
    }
  }
  return entries;
}

/** For a piece of a sentence that is no purchase by itself, such as the "French" of "Languages: German, French". */
function belongsToLast(piece: string, last: string, region: Region): boolean {
  if (region === "complications") return /^[(\d]/.test(piece);
  if (!last.endsWith(",")) return false;
  if (region === "powers") return isTail(piece) || !piece.includes("(");
  return /^\w+:/.test(last) && !/\d-/.test(last);
}

/** Commas, semicolons and full stops, but not the stop of "vs." and the like. */
const SEPARATORS = /[,;](?= )|(?<!\b(?:vs|v|res|def|lim))\.(?= |$)/gi;

/** Parts a sentence that lists several purchases. A piece that cannot begin one belongs to the last. */
function splitSentence(text: string, region: Region): string[] {
  // A roll before the list is for all of it, as in "13-: Acrobatics, Stealth".
  const roll = /^(\d{1,2}-):? (?=\p{L})/u.exec(text);
  const pieces = splitOutsideBrackets(text.slice(roll?.[0].length ?? 0), SEPARATORS);
  const entries: string[] = [];
  for (const piece of pieces.map((each) => each.trim())) {
    const last = entries.at(-1) ?? "";
    const isNew = isPurchase(piece.replace(/[,;.]$/, ""));
    const belongs = !isNew && belongsToLast(piece, last, region);
    const isModifier = modifierNameAt(piece) > 0 && !/d6/i.test(piece) && region !== "complications";
    if (last !== "" && last.length < LONGEST_LINE && (belongs || isModifier)) entries.splice(-1, 1, `${last} ${piece}`);
    else entries.push(piece);
  }
  return entries.map((entry) => entry.replace(/[,;.]$/, "") + (roll ? ` ${roll[1] ?? ""}` : ""));
}

/** Null unless the costs follow the text, as the names of the columns say or the rows of a list with no END show. */
function withTrailingCosts({ region, heading, runsOn }: List, filled: readonly string[]): ListEntry[] | null {
  const isByCells = filled.filter(isBareCell).length >= filled.length / 4;
  const [first = ""] = filled;
  if (runsOn || first === "" || isBareCell(first)) return null;
  const rows = isByCells ? joinCellsAfterText(filled) : filled.filter((row) => !isBareCell(row));
  // A row that lists several purchases, each with its cost in brackets, is a sentence.
  const ending = rows.filter((row) => endsWithCell(row) && !/\(\d{1,2}\), /.test(row)).length;
  const starting = rows.filter(startsWithCost).length;
  const isShown = region !== "powers" && ending >= rows.length / 3;
  const columns = trailingColumnsUnder(heading) ?? (isShown ? (["cost"] as const) : null);
  return columns && ending > starting && starting < rows.length / 2 ? withCostsFirst(rows, columns) : null;
}

function hasCosts({ runsOn }: List, filled: readonly string[]): boolean {
  // "2 ½d6" alone is dice, and only in a list of costs a cost before half a die.
  const costs = filled.filter((row) => startsWithCost(row) && !/^\d+ ½ ?d6/i.test(row)).length;
  const [first = ""] = filled;
  const isCountedSentence = runsOn && costs === 1 && /[,;] /.test(first);
  return costs > 0 && (costs >= filled.length / 3 || startsWithCost(first)) && !isCountedSentence;
}

export function entriesOf(list: List): ListEntry[] {
  const filled = list.rows.filter((row) => row !== "");
  const trailing = withTrailingCosts(list, filled);
  if (trailing) return trailing;
  const rows = filled.some(isBareCell) ? joinCells(filled) : list.rows;
  const costed = hasCosts(
    list,
    rows.filter((row) => row !== ""),
  );
  const entries = joinWrapped(rows, costed);
  if (costed || !(list.runsOn || list.region === "skills")) return entries;
  return entries.flatMap(({ text }) => splitSentence(text, list.region).map((each) => ({ text: each, costed: false })));
}
