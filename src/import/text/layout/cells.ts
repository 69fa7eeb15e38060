/** The costs and the END of a list, where they are not simply at the start and the end of each row. */
import { startsWithCost } from "../wording/printed";
import { LONGEST_LINE } from "../wording/purchase";

const BARE_CELL = /^(?:[umfv]?-?\d{1,4}[umfv]?|\[\d{1,4}[ a-z]{0,4}\]|-{1,2}|\d{1,2}-)$/i;

export function isBareCell(row: string): boolean {
  return BARE_CELL.test(row);
}

/** Copied web tables give one cell a row. A number before a purchase is its cost, and any other is the END of the last. */
export function joinCells(rows: readonly string[]): string[] {
  const joined: string[] = [];
  let cost = "";
  const bare = rows.map(isBareCell);
  for (const [at, row] of rows.entries()) {
    const next = rows[at + 1] ?? "";
    // A whole column that was copied by itself cannot be matched with its rows.
    const isInColumn = [0, 1, 2].some((back) =>
      [0, 1, 2].every((step) => bare[at - back + step] && !/\d-$/.test(rows[at - back + step] ?? "")),
    );
    if (bare[at] && isInColumn) continue;
    if (bare[at] && next !== "" && !bare[at + 1] && !/^\[|\d-$/.test(row) && !startsWithCost(next)) {
      cost = /\d/.test(row) ? `${row} ` : "";
    } else if (bare[at] && joined.length > 0) {
      joined.push(`${joined.pop() ?? ""} ${row}`);
    } else {
      joined.push(cost + row);
      cost = "";
    }
  }
  return joined;
}

/** The same for a table whose numbers all follow its text. Two cells of text are a name and a power. */
export function joinCellsAfterText(rows: readonly string[]): string[] {
  const joined: string[] = [];
  for (const [at, row] of rows.entries()) {
    const last = joined.at(-1);
    const isNew =
      last === undefined || last.length > LONGEST_LINE || (!isBareCell(row) && isBareCell(rows[at - 1] ?? ""));
    if (isNew) joined.push(row);
    else joined.splice(-1, 1, `${last}${isBareCell(row) || last.endsWith(":") ? "" : ":"} ${row}`);
  }
  return joined;
}

export const TRAILING_COST = /(?<![+x]) (?:- )?\(?(\d{1,3}[umfv]?)\)?$/i;
const COST_THEN_END = / (\d{1,3}[umfv]?)( \d{1,3}| -| \[\d{1,3}\])?$/i;

/** How a row ends, if the names of the columns put the cost after the text. */
export function trailingCostUnder(heading: string): RegExp | null {
  const after =
    /^.*\b(?:name|powers?|skills?|effect|disad\w{0,9}|complications?)\b(.*)$/i.exec(heading.slice(0, 200))?.[1] ?? "";
  if (!/\b(?:cost|pts|points)\b/i.test(after)) return null;
  return /\b(?:cost|pts|points)\b.*\bEND\b/i.test(after) ? COST_THEN_END : TRAILING_COST;
}

/** Each purchase ends on the row that has its cost, which is moved to its start. */
export function withCostsFirst(rows: readonly string[], trailing: RegExp): { text: string; costed: boolean }[] {
  const entries: { text: string; costed: boolean }[] = [];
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

const END_CELL = / {2,}(\d{1,2})$/;

/** An END that stands beside the first row of a wrapped power is moved to its last. The rows still have their spaces. */
export function lowerEndCells(rows: readonly string[]): string[] {
  let carried = "";
  let indent = 0;
  return rows.map((row, at) => {
    const own = carried ? undefined : END_CELL.exec(row.slice(-12))?.[1];
    if (!carried) indent = /^ {0,8}\S{1,6} {1,8}(?=\S)/.exec(row)?.[0].length ?? Infinity;
    const next = rows[at + 1] ?? "";
    const isWrapped = next.search(/\S/) >= indent && !END_CELL.test(next.slice(-12)) && !/cost|total/i.test(next);
    const cell = carried || (own ?? "");
    carried = isWrapped ? cell : "";
    if (own) return isWrapped ? row.slice(0, -own.length) : row;
    return cell && !isWrapped ? `${row}  ${cell}` : row;
  });
}
