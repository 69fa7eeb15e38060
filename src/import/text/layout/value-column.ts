/** Which of the numbers beside the characteristics are their values. The choice is made once for a block. */
import { PRIMARIES } from "../../../rules/character/characteristics";
import type { Edition } from "../../../rules/core/ruleset";
import { characteristicRoll } from "../../../rules/dice/success";
import { characteristicCost } from "../../../rules/powers/characteristic-costs";
import { type Cell, MOVES, type Occurrence } from "./characteristic-cells";
import { FEWEST_CHARACTERISTICS } from "./table";

/** Places beside a name, as an `Occurrence` counts them, from the likeliest to hold its value. */
const COLUMNS = [-1, 0, 1, 2, 3, 4, -2, -3];
const STARTING_VALUE = 10;

/** The table as it reads if one column has the values. */
export interface ValueColumn {
  place: number;
  rows: Map<string, Occurrence & { cell: Cell }>;
  /** Where the costs are, if another column has them. */
  costPlace: number | undefined;
}

/** Notes use the names again, so one that opens its row comes before one that does not. */
function rowsFor(table: readonly Occurrence[], place: number): ValueColumn["rows"] {
  const rows: ValueColumn["rows"] = new Map();
  const withCell = table.flatMap((each) => {
    const cell = each.cells.get(place);
    return cell && !cell.bracketed && !cell.unit && !MOVES.includes(each.key) ? { ...each, cell } : [];
  });
  // In "OCV 7 DCV 8" beside DEX, the number before DCV is OCV's.
  const notes = new Set(table.filter(({ key, cells }) => key === "ocv" && !cells.has(place)).map(({ row }) => row));
  const isNote = ({ key, row }: Occurrence): boolean => key.endsWith("cv") && notes.has(row);
  for (const each of withCell.filter((one) => one.opensRow || !isNote(one))) {
    const earlier = rows.get(each.key);
    const wasNote = earlier && !earlier.opensRow && (earlier.hasColon === true || each.key.endsWith("cv"));
    if (!earlier || (wasNote && each.opensRow)) rows.set(each.key, each);
  }
  return rows;
}

function primariesOf(rows: ValueColumn["rows"]): number[] {
  return PRIMARIES.flatMap((key) => rows.get(key)?.cell.value ?? []);
}

/** The column in which most of the primaries have what these values would cost. */
function costPlaceOf(rows: ValueColumn["rows"], place: number): number | undefined {
  const bought = PRIMARIES.flatMap((key) => {
    const row = rows.get(key);
    return row && row.cell.value !== STARTING_VALUE ? { key, row } : [];
  });
  const agreeing = (other: number, edition: Edition): number =>
    bought.filter(
      ({ key, row }) =>
        row.cells.get(other)?.value === (row.cell.value - STARTING_VALUE) * characteristicCost(key, edition),
    ).length;
  // A column of maximums is all 20, and would seem to cost the 10 in a column of bases.
  const enough =
    new Set(bought.map(({ row }) => row.cell.value)).size > 1 || bought.length < 4
      ? Math.max(2, bought.length / 2)
      : Infinity;
  return COLUMNS.find((other) => other !== place && Math.max(agreeing(other, 5), agreeing(other, 6)) >= enough);
}

function isPlausible({ rows }: ValueColumn, all: readonly ValueColumn[]): boolean {
  const values = primariesOf(rows);
  const isRollOf = (other: ValueColumn): boolean =>
    primariesOf(other.rows).map(characteristicRoll).join() === values.join();
  return (
    values.filter((value) => value >= 5).length > values.length / 2 && new Set(values).size > 1 && !all.some(isRollOf)
  );
}

/** The columns that could be the values, from the likeliest. More than one is a question for the user. */
export function valueColumns(table: readonly Occurrence[]): ValueColumn[] {
  const all = COLUMNS.map((place) => {
    const rows = rowsFor(table, place);
    return { place, rows, costPlace: costPlaceOf(rows, place) };
  }).filter(({ rows }) => rows.size >= FEWEST_CHARACTERISTICS);
  const count = ({ rows }: ValueColumn): number => [...rows.keys()].filter((key) => !key.endsWith("cv")).length;
  const most = Math.max(...all.map(count));
  const priced = all
    .filter((column) => column.costPlace !== undefined && count(column) >= most - 2)
    .sort((a, b) => count(b) - count(a));
  if (priced.length > 0) return priced.slice(0, 1);
  const fullest = all.filter((column) => count(column) === most);
  const plausible = fullest.filter((column) => isPlausible(column, all));
  const distinct = new Map(plausible.toReversed().map((column) => [primariesOf(column.rows).join(), column]));
  return plausible.length > 0
    ? plausible.filter((column) => [...distinct.values()].includes(column))
    : fullest.slice(0, 1);
}
