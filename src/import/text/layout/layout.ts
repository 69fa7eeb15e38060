/** From a stat block in any layout to its name, its table of characteristics and its other lines. */
import { startsWithCost } from "../wording/printed";
import { isPurchase } from "../wording/purchase";
import { lowerEndCells } from "./cells";
import type { Occurrence } from "./characteristic-cells";
import { stackColumns } from "./columns";
import { partGluedCells } from "./glued-cells";
import { headingOf } from "./headings";
import { type Line, SIGNATURE } from "./line";
import { Lists } from "./lists";
import { findName } from "./name";
import { isMovementRow, isRestated } from "./not-purchases";
import { breakRunOns, unwrapParagraphs } from "./paragraphs";
import { purchasesInProse } from "./prose";
import { rowsOf, tidyLine } from "./rows";
import { findTable } from "./table";

export interface Layout {
  rows: string[];
  name: string;
  table: Occurrence[];
  tableRows: string[];
  /** The rows that may say how the character moves. */
  movement: string[];
  /** All that is not the name or the table, in order. */
  lines: Line[];
}

/** A copied character has one row for each line, whatever its names say. */
function plainRowsOf(text: string): string[] {
  const stacked = stackColumns(rowsOf(text)).map((row) => row.replaceAll("|", " ").trimEnd());
  const rows = partGluedCells(lowerEndCells(stacked).map(tidyLine)).map(tidyLine);
  return rows.some((row) => SIGNATURE.test(row)) ? rows : unwrapParagraphs(rows).flatMap(breakRunOns);
}

/** What stands before the first characteristic on its row, as a name does in a paragraph. */
function openingOf(row: string): string {
  const opening = /^(.{1,120}?)[:.,-]? (?:\d{1,3} )?(?:STR|strength)\b/i.exec(row)?.[1] ?? "";
  return /\p{L}{2}/u.test(opening) && !headingOf(opening) ? opening : "";
}

function beforeFirstList(rows: readonly string[]): readonly string[] {
  const first = rows.findIndex(
    (row) => headingOf(row)?.is === "heading" || startsWithCost(row) || (!isMovementRow(row) && isPurchase(row)),
  );
  return first < 0 ? rows : rows.slice(0, first);
}

/** A row of the table with no characteristic that is known, though it looks like one's. */
const MISSPELT = /^\d{1,3} \p{L}{2,4}\b|^\p{L}{2,4} \d/u;

/** `start` is the place of the table's first row among all the rows. */
function takeTableRows(lists: Lists, rows: readonly string[], table: readonly Occurrence[], start: number): void {
  const used = new Set(
    table.flatMap(({ row, lastRow }) => Array.from({ length: lastRow - row + 1 }, (_, step) => row + step)),
  );
  lists.begin("tables");
  for (const [at, row] of rows.entries()) {
    const heading = headingOf(row);
    if (used.has(start + at) || isMovementRow(row)) lists.movement.push(row);
    else if (heading?.is === "sum") lists.keep(row, { isSum: true });
    else if (!heading && !isRestated(row)) lists.keep(row, { isStray: MISSPELT.test(row) });
  }
  lists.begin(isMovementRow(rows.at(-1) ?? "") ? "movement" : "powers");
}

/** Null for a text with no characteristics. */
export function layOut(text: string): Layout | null {
  const rows = plainRowsOf(text);
  const table = findTable(rows);
  const start = table[0]?.row;
  if (start === undefined) return null;
  const end = table.reduce((last, { lastRow }) => Math.max(last, lastRow), 0) + 1;
  const above = [...rows.slice(0, start), openingOf(rows[start] ?? "")];
  const tableRows = rows.slice(start, end);
  const below = rows.slice(end);
  const { name, row: title } = findName(above, rows, beforeFirstList(below));
  const isTitle = (row: string): boolean =>
    name !== "" && [title, name].some((each) => each.toLowerCase() === row.toLowerCase());

  const lists = new Lists();
  // A title that says more than the name, such as a real name, is kept in the notes.
  for (const row of above) if (!isTitle(row) || (row !== name && !row.includes(":"))) lists.take(row);
  takeTableRows(lists, tableRows, table, start);
  for (const row of below) if (!isTitle(row)) lists.take(row);
  lists.begin("notes");
  const { movement, lines } = lists;
  const told = lines.some(({ section }) => section === "powers") ? [] : purchasesInProse(lines);
  return { rows, name, table, tableRows, movement, lines: [...told, ...lines] };
}
