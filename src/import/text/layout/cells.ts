/** The costs and the END of a list, where they are not simply at the start and the end of each row. */
import { startsWithCost } from "../wording/printed";
import { LONGEST_LINE } from "../wording/purchase";

/** A cost, an END or a roll with nothing else on its row: "12", "4u", "[8 rc]", "--" or "13-". */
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

/** What a column of numbers after the text holds. */
type NumberColumn = "active" | "cost" | "end";

/** Captures what follows the last column of text, which is " Cost END" in "Name Power Cost END". */
const LAST_TEXT_COLUMN = /^.*\b(?:name|item|abilit\w{1,3}|powers?|skills?|effect|disad\w{0,9}|complications?)\b(.*)$/i;

/** The columns after the text, if the cost is among them. */
export function trailingColumnsUnder(heading: string): NumberColumn[] | null {
  const after = LAST_TEXT_COLUMN.exec(heading.slice(0, 200))?.[1]?.toLowerCase() ?? "";
  const names = after.match(/\b(?:active(?: cost| points| pts)?|(?:real )?(?:cost|pts|points)|real|end)\b/g) ?? [];
  const columns = names.map((name): NumberColumn =>
    name.startsWith("active") ? "active" : name === "end" ? name : "cost",
  );
  return columns.includes("cost") ? [...new Set(columns)] : null;
}

/** A cell at the end of a row: "40", "- 4u", "(3)" or "[8]". */
const LAST_CELL = /(?<![+x]) (?:- )?\(?(\d{1,3}[umfv]?|-|\[\d{1,3}\])\)?$/i;

export function endsWithCell(row: string): boolean {
  return LAST_CELL.test(row);
}

/** The row as a list with its costs first would have it. Null if it has no cost. An empty cell is taken to be the END. */
function withCostFirst(row: string, columns: readonly NumberColumn[]): string | null {
  const cells: string[] = [];
  let text = row;
  for (let found = LAST_CELL.exec(text); found && cells.length < columns.length; found = LAST_CELL.exec(text)) {
    cells.unshift(found[1] ?? "");
    text = text.slice(0, found.index);
  }
  const filled =
    cells.length < columns.length ? columns.filter((each) => each !== "end").slice(-cells.length) : columns;
  const [active, cost, end] = (["active", "cost", "end"] as const).map((column) => cells[filled.indexOf(column)]);
  if (!cost || !/^\d/.test(cost)) return null;
  // A slot's mark may have a column of its own.
  const [, mark = "", rest = text] = /^([umfv]) (.*)/i.exec(text) ?? [];
  return [cost + mark, rest, active && `(${active} Active Points)`, end].filter(Boolean).join(" ");
}

/** Each purchase ends on the row that has its cost. */
export function withCostsFirst(
  rows: readonly string[],
  columns: readonly NumberColumn[],
): { text: string; costed: boolean }[] {
  const entries: { text: string; costed: boolean }[] = [];
  let begun = "";
  for (const row of rows) {
    const text = `${begun} ${row}`.trim();
    const costed = withCostFirst(text, columns);
    const isWhole = costed !== null || text.length > LONGEST_LINE;
    if (isWhole) entries.push({ text: costed ?? text, costed: costed !== null });
    begun = isWhole ? "" : text;
  }
  return begun === "" ? entries : [...entries, { text: begun, costed: false }];
}

/** A small number at the end of a row, after a gap. */
const END_CELL = / {2,}(\d{1,2})$/;

/** A row's first cell with the spaces around it, which is how far its text is indented. */
const COST_CELL = /^ {0,8}\S{1,6} {1,8}(?=\S)/;

/** An END that stands beside the first row of a wrapped power is moved to its last. The rows still have their spaces. */
export function lowerEndCells(rows: readonly string[]): string[] {
  let carried = "";
  let indent = 0;
  return rows.map((row, at) => {
    const own = carried ? undefined : END_CELL.exec(row.slice(-12))?.[1];
    if (!carried) indent = COST_CELL.exec(row)?.[0].length ?? Infinity;
    const next = rows[at + 1] ?? "";
    const isWrapped = next.search(/\S/) >= indent && !END_CELL.test(next.slice(-12)) && !/cost|total/i.test(next);
    const cell = carried || (own ?? "");
    carried = isWrapped ? cell : "";
    if (own) return isWrapped ? row.slice(0, -own.length) : row;
    return cell && !isWrapped ? `${row}  ${cell}` : row;
  });
}
