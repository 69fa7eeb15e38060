/** Lists that stand side by side, as on the 4th edition's paper sheet, are put one below the other. */
import { headingOf, regionOf } from "./headings";

/** How far a column's rows may begin from its heading. */
const LEEWAY = 4;

/** Where the second and later lists begin in a row of headings: at a rule, or else at the column of their costs. */
function headingStarts(row: string): number[] {
  const cells = [...row.matchAll(/[^\s|]+/g)];
  const titles = cells.flatMap(({ index, 0: cell }, at) => {
    const region = regionOf(/\p{L}+/u.exec(cell)?.[0] ?? "");
    const before = cells[at - 1];
    const hasCosts = before && region !== "tables" && /^(?:pts|cost|points|val)\.?$/i.test(before[0]);
    return region ? { index, start: hasCosts ? before.index : index } : [];
  });
  return titles.slice(1).flatMap(({ index, start }, at) => {
    const rule = row.indexOf("|", titles[at]?.index);
    if (rule >= 0 && rule < index) return row.lastIndexOf("|", index);
    return row.slice(start - 2, start) === "  " ? start : [];
  });
}

/** The place near a heading that cuts the fewest words in two. A tie goes to the nearer, and then to the left. */
function gutterNear(start: number, rows: readonly string[]): number {
  const cuts = (at: number): number => rows.filter((row) => /[^\s|]{2}/.test(row.slice(at - 1, at + 1))).length;
  const places = Array.from({ length: 2 * LEEWAY + 1 }, (_, step) => start - LEEWAY + step).filter((at) => at > 0);
  return places.sort((a, b) => cuts(a) - cuts(b) || Math.abs(a - start) - Math.abs(b - start))[0] ?? start;
}

function stacked(rows: readonly string[], starts: readonly number[]): string[] {
  const gutters = [0, ...starts.map((start) => gutterNear(start, rows))];
  return gutters.flatMap((from, at) => rows.map((row) => row.slice(from, gutters[at + 1]).trimEnd()));
}

const LONGEST_ROW = 200;

/** The lists end where a row runs across them, or at a heading after a blank row. */
function endOfLists(rows: readonly string[], first: number, starts: readonly number[]): number {
  const isAfter = (row: string, before: string): boolean => {
    const runsAcross = row.length > (starts[0] ?? 0) + LEEWAY && !/ {2}|\|/.test(row);
    const endsRules = before.includes("|") && !row.includes("|");
    return runsAcross || endsRules || (before === "" && headingOf(row.trim()) !== null);
  };
  let end = Math.min(rows.length, first + 3);
  while (end < rows.length && !isAfter(rows[end] ?? "", rows[end - 1] ?? "")) end++;
  return end;
}

/** A row of headings may give the base points too, as in "Disadvantages 100+". */
function isHeadingRow(row: string): boolean {
  return (
    row.length < LONGEST_ROW && headingOf(row.replace(/\d+\+/, "").replace(/[ |]+/g, " ").trim())?.is === "heading"
  );
}

export function stackColumns(rows: readonly string[]): string[] {
  const result: string[][] = [];
  for (let at = 0; at < rows.length;) {
    const row = rows[at] ?? "";
    const starts = isHeadingRow(row) ? headingStarts(row) : [];
    const end = starts.length > 0 ? endOfLists(rows, at, starts) : at + 1;
    result.push(starts.length > 0 ? stacked(rows.slice(at, end), starts) : [row]);
    at = end;
  }
  return result.flat();
}
