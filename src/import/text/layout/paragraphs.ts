/** Text that runs on: a character told in a paragraph, and a copy that has lost its line breaks. */
import { withoutDetails } from "../wording/details";
import { isCount, startsWithCost } from "../wording/printed";
import { isPurchase } from "../wording/purchase";
import { outsideBrackets } from "../wording/words";
import { headingOf, LIST_LABEL, PROSE_LABEL } from "./headings";
import { isProse } from "./prose";

/** A label such as "Skills:", at the start of a row or of a sentence. */
const LABEL = new RegExp(`(?<=^|[.;)\\d-] )(?:${LIST_LABEL.source}|${PROSE_LABEL.source})`, "gi");
const STARTS_WITH_LABEL = new RegExp(`^(?:${LIST_LABEL.source}|${PROSE_LABEL.source})`, "i");
/** Two in a sentence, as in "STR 15, DEX 14, ". */
const RUN_OF_CHARACTERISTICS = /(?:\b(?:STR|DEX|CON|INT|EGO|PRE)[a-z]{0,9}:?(?: \d{1,3})?, (?:\d{1,3} )?){2}/i;

const NARROWEST_PAGE = 50;
const WIDEST_PAGE = 120;
/** How much shorter than the widest row a wrapped row may be, besides the word that did not fit. */
const RAGGED = 6;

/** Joins the rows of a paragraph that begins a list or holds the characteristics. */
export function unwrapParagraphs(rows: readonly string[]): string[] {
  const width = rows.reduce(
    (widest, { length }) => (length <= WIDEST_PAGE ? Math.max(widest, length) : widest),
    NARROWEST_PAGE,
  );
  const joined: string[][] = [];
  let isParagraph = false;
  for (const [at, row] of rows.entries()) {
    const before = rows[at - 1] ?? "";
    const isFull = before.length + (/\S*/.exec(row)?.[0].length ?? 0) + RAGGED >= width && before.length <= WIDEST_PAGE;
    const isNew =
      row === "" ||
      STARTS_WITH_LABEL.test(row) ||
      headingOf(row) !== null ||
      (startsWithCost(row) && !/[,;(]$/.test(before) && isPurchase(row));
    const continues: boolean = isParagraph && isFull && !isNew;
    if (continues) joined.at(-1)?.push(row);
    else joined.push([row]);
    const listsSomething =
      row.search(LABEL) >= 0 && !PROSE_LABEL.test(row) && headingOf(row) === null && !/^movement/i.test(row);
    isParagraph = continues || listsSomething || RUN_OF_CHARACTERISTICS.test(row) || (isProse(row) && before === "");
  }
  return joined.map((parts) => parts.join(" "));
}

const LIST =
  "(?:characteristics?|powers?|skills?|perks?|talents?|equipment|martial arts|disadvantages?|complications?|character)";
const LISTS = `${LIST}(?: (?:&|and) ${LIST})?`;

/** The headings and sums that can be told in the midst of a row. */
const RUN_IN = new RegExp(
  [
    // "Total Powers Cost: 120", "350 Total Character Points"
    `(?:(?:total|base|disad|${LISTS}) ){1,2}(?:cost|points|total): \\d{1,4}`,
    `\\d{1,4} total (?:${LISTS} )?(?:cost|points)(?!:)`,
    // "Cost Powers END", "Val Char Cost Roll Notes"
    `(?:cost|pts\\.?) (?:${LISTS}|name)(?: END)?`,
    "(?:val|value|char|cha|characteristic)(?: (?:val|value|char|cha|characteristic|cost|roll|notes|base|points|pts|total|max)){1,7}",
    // A list's heading before its first cost. In "+1 with Agility Skills 3 Stealth" there is none.
    "(?:\\d{2,3}\\+? (?:matching )?)?(?:disadvantages|complications)(?: \\(\\d{1,3}\\))?(?= \\d| cost )",
    "(?<![a-z] )(?:powers|equipment)(?= \\d| cost )",
    "(?<!\\b(?:all|combat|based|agility|intellect|interaction|DEX|INT|PRE|&|and) )(?:skills|perks|talents)(?= \\d| cost )",
    // "Maneuver Phase OCV DCV Effect"
    "(?:martial arts: [a-z ]{1,40} )?maneuver (?:phase )?OCV DCV \\w{1,8}",
    "combat (?:information|maneuvers|modifiers)|experience points(?!:)",
    "experience(?: points)?: \\d{1,3}",
  ]
    .map((each) => `(?<![\\w+])${each}(?!\\w)`)
    .join("|"),
  "gi",
);

/** No row of a table or a list is as long, unless it is one purchase. */
const RUN_ON_LENGTH = 300;

function cutAt(row: string, places: readonly number[]): string[] {
  const starts = [...new Set([0, ...places])].sort((a, b) => a - b);
  return starts.map((start, at) => row.slice(start, starts[at + 1]).trim()).filter(Boolean);
}

/** Words and marks after which a number is an amount. */
const BEFORE_AMOUNT =
  /(?:[,;:(+x/-]|\b(?:to|of|by|per|every|than|within|for|at|with|takes|only|all|plus|a|go|recover|and|or|END|min(?:imum)?)) $/i;

/** A number before what may begin a purchase: a word, a plus, a slot's number, dice or inches. */
const POSSIBLE_COST = /(?<= )\d{1,3}[umfv]? (?=[\p{L}+"]|\d{1,2}\)|\d{1,2} ?½? ?d6|\d{1,3}")/giu;

/** Cuts a list that is all on one row before each cost. */
function cutAtCosts(row: string): string[] {
  const costs = [...outsideBrackets(row).matchAll(POSSIBLE_COST)].filter(({ index }) => {
    const before = row.slice(Math.max(0, index - 12), index);
    const isAmount = BEFORE_AMOUNT.test(before) && !/(?:\d-|\d END) $/i.test(before);
    // "8m" after a word is a distance, and no slot's cost.
    const isDistance = /\p{L} $/u.test(before) && /^\d+m \p{L}/iu.test(row.slice(index, index + 8));
    return !isAmount && !isDistance && !isCount(row.slice(index, index + 40));
  });
  return cutAt(
    row,
    costs.map(({ index }) => index),
  );
}

const CHARACTERISTIC_ROW = /\b(?:STR|DEX)\b.{0,120}\bCON\b/i;

const SENTENCE_START = /(?<=[\w)"]\. )\p{L}/gu;

/** Gives every heading a row of its own, and every purchase of a run-on list too. */
export function breakRunOns(row: string): string[] {
  const outside = outsideBrackets(row);
  const labelled = [...outside.matchAll(LABEL)].map(({ index }) => index);
  // The characteristics of a paragraph are a sentence, and whatever else it says is not to be lost with them.
  const firstLabel = labelled.find((at) => at > 0);
  const opening = RUN_OF_CHARACTERISTICS.test(row) ? outside.slice(0, firstLabel) : "";
  const labels = [...labelled, ...[...opening.matchAll(SENTENCE_START)].map(({ index }) => index)];
  if (row.search(PROSE_LABEL) === 0 || row === "") return [row];
  if (withoutDetails(row).length < RUN_ON_LENGTH) return cutAt(row, labels);
  const headings = [...row.matchAll(RUN_IN)].filter(({ index }) => outside[index] !== " ");
  const pieces = cutAt(row, [...labels, ...headings.flatMap(({ index, 0: found }) => [index, index + found.length])]);
  return pieces.flatMap((piece) => {
    if (!startsWithCost(piece) || headingOf(piece) || CHARACTERISTIC_ROW.test(piece.slice(0, RUN_ON_LENGTH)))
      return piece;
    const purchases = cutAtCosts(piece);
    return pieces.length > 1 || purchases.length > 2 ? purchases : piece;
  });
}
