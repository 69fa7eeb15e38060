/** Lists that stand side by side, as on the 4th edition's paper sheet, are put one below the other. */
import { headingOf, regionOf } from "./headings";

/** How far a column's rows may begin from its heading. */
const LEEWAY = 4;

/** Where the second and later lists begin in a row of headings. A list's first column is its costs. */
function headingStarts(row: string): number[] {
  const cells = [...row.matchAll(/\S+/g)];
  const starts = cells.flatMap(({ index, 0: cell }, at) => {
    if (!regionOf(/\p{L}+/u.exec(cell)?.[0] ?? "")) return [];
    const before = cells[at - 1];
    const start = before && /^(?:pts|cost|points|val)\.?$/i.test(before[0]) ? before.index : index;
    return start === cells[0]?.index || row.slice(start - 2, start) === "  " ? start : [];
  });
  return starts.slice(1);
}

/** The place near a heading that cuts the fewest words in two. */
function gutterNear(start: number, rows: readonly string[]): number {
  const cuts = (at: number): number => rows.filter((row) => /\S\S/.test(row.slice(at - 1, at + 1))).length;
  const places = Array.from({ length: 2 * LEEWAY + 1 }, (_, step) => start - LEEWAY + step).filter((at) => at > 0);
  return places.sort((a, b) => cuts(a) - cuts(b) || Math.abs(a - start + 0.1) - Math.abs(b - start + 0.1))[0] ?? start;
}

function stacked(rows: readonly string[], starts: readonly number[]): string[] {
  const gutters = [0, ...starts.map((start) => gutterNear(start, rows))];
  return gutters.flatMap((from, at) => rows.map((row) => row.slice(from, gutters[at + 1]).trimEnd()));
}

const LONGEST_ROW = 200;

/** The lists end at a blank row that a heading or prose follows. */
function endOfLists(rows: readonly string[], first: number): number {
  let end = first + 1;
  const isAfter = (row = ""): boolean =>
    headingOf(row.trim()) !== null || (row.length > 60 && !row.trim().includes("  "));
  while (end < rows.length && !(rows[end] === "" && end > first + 2 && isAfter(rows[end + 1]))) end++;
  return end;
}

export function stackColumns(rows: readonly string[]): string[] {
  const result: string[][] = [];
  for (let at = 0; at < rows.length;) {
    const row = rows[at] ?? "";
    const starts =
      row.length < LONGEST_ROW && headingOf(row.replace(/ +/g, " ").trim())?.is === "heading" ? headingStarts(row) : [];
    const end = starts.length > 0 ? endOfLists(rows, at) : at + 1;
    result.push(starts.length > 0 ? stacked(rows.slice(at, end), starts) : [row]);
    at = end;
  }
  return result.flat();
}
