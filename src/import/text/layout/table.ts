/** Finds where the table of characteristics begins and ends. */
import { startsWithCost } from "../wording/printed";
import { isPurchase } from "../wording/purchase";
import { MOVES, type Occurrence, occurrencesIn } from "./characteristic-cells";
import { headingOf, LIST_LABEL } from "./headings";
import { isRestated } from "./not-purchases";

export const FEWEST_CHARACTERISTICS = 4;
/** The most rows from one characteristic to the next, when every cell has a row. */
const WIDEST_GAP = 12;

function beginsTable(all: readonly Occurrence[], at: number): boolean {
  const near = all.slice(at, at + 3 * FEWEST_CHARACTERISTICS);
  const [first] = near;
  const close = near.filter(
    ({ row }, step) => row - (first?.row ?? 0) <= step * WIDEST_GAP && !MOVES.includes(near[step]?.key ?? ""),
  );
  const keys = new Set(close.map(({ key }) => key));
  const isInTable = first?.opensRow === true || near[2]?.row === first?.row;
  const leads = close.slice(0, FEWEST_CHARACTERISTICS).some(({ key }) => key === "str" || key === "dex");
  return isInTable && leads && close[0] === first && keys.size >= FEWEST_CHARACTERISTICS;
}

const LIST_START = new RegExp(`^(?!movement|characteristics|stats)${LIST_LABEL.source}`, "i");

function endsTable(row: string): boolean {
  const heading = headingOf(row);
  if (heading)
    return (
      heading.is === "heading" && !["characteristics", "movement"].includes(heading.region) && !/^notes$/i.test(row)
    );
  return LIST_START.test(row) || ((startsWithCost(row) || /d6/i.test(row)) && !isRestated(row) && isPurchase(row));
}

/** A power that names a characteristic, as "+10 STR", "END Reserve" and "STR Drain" do. */
const POWER_OF_CHARACTERISTIC = /\+\d|d6 \w{2,3}\b(?<!END|HTH)|reserve|drain/i;

/** The occurrences from the table's first row to the first list. Empty if the text has no table. */
export function findTable(rows: readonly string[]): Occurrence[] {
  const all = occurrencesIn(rows);
  const start = all.findIndex((_, at) => beginsTable(all, at));
  if (start < 0) return [];
  const seen = new Set<string>();
  const opened = new Set<string>();
  const found: Occurrence[] = [];
  let reached = all[start]?.row ?? 0;
  for (const each of all.slice(start)) {
    const isNew =
      !opened.has(each.key) && each.opensRow && !POWER_OF_CHARACTERISTIC.test(rows[each.row]?.slice(0, 30) ?? "");
    const passed = rows.slice(reached + 1, each.row + Number(!isNew));
    if (seen.size >= FEWEST_CHARACTERISTICS && (passed.length > WIDEST_GAP || passed.some(endsTable))) break;
    seen.add(each.key);
    if (each.opensRow) opened.add(each.key);
    found.push(each);
    reached = Math.max(reached, each.lastRow);
  }
  return found;
}
