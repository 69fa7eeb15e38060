/** The table of characteristics as a few plain lines, which a user can correct, and what those lines say. */
import { PRIMARIES } from "../../rules/character/characteristics";
import { METRES_PER_HEX } from "../../rules/core/distance";
import { isOneOf } from "../../rules/core/one-of";
import type { Edition } from "../../rules/core/ruleset";
import type { Stats } from "../result";
import { type Cell, MOVES, type Occurrence, occurrencesIn } from "./layout/characteristic-cells";
import type { Layout } from "./layout/layout";
import type { Line } from "./layout/line";
import type { ValueColumn } from "./layout/value-column";
import { inEditionUnits } from "./wording/sizes";

export function labelOf(key: string): string {
  return MOVES.includes(key) ? key.charAt(0).toUpperCase() + key.slice(1) : key.toUpperCase();
}

/** A distance has its unit, whichever column it is in. */
function distanceOf({ cells, opensRow }: Occurrence, place: number): Cell | undefined {
  const near = (opensRow ? [-1, 0, 1] : [0, 1, -1]).flatMap((at) => cells.get(at) ?? []);
  return near.find(({ unit, bracketed }) => unit && !bracketed) ?? (opensRow ? cells.get(place) : undefined);
}

/** The ways of moving that nobody has without a power. */
const BOUGHT_MOVE = /\b(flight|gliding|teleport(?:ation)?|swinging|tunneling)[: ]{1,2}(\d{1,4} ?["m])/gi;

/** Flight that is listed only beside Running is a power too. */
export function unlistedMoves({ movement, lines }: Layout): Line[] {
  const powers = lines.filter(({ section }) => section === "powers").map(({ text }) => text.toLowerCase());
  const moves = new Map(
    movement.flatMap((row) =>
      [...row.matchAll(BOUGHT_MOVE)].map(([, mode = "", distance = ""]) => [mode.toLowerCase(), `${mode} ${distance}`]),
    ),
  );
  return [...moves].flatMap(([mode, text]) =>
    powers.some((power) => power.includes(mode.slice(0, 4))) ? [] : { section: "powers", text },
  );
}

function movementLine({ table, movement }: Layout, place: number): string {
  const all = [...table, ...occurrencesIn(movement)];
  const moves = MOVES.flatMap((key) => {
    const [cell] = all.filter((each) => each.key === key).flatMap((each) => distanceOf(each, place) ?? []);
    return cell ? `${labelOf(key)} ${String(cell.value)}${cell.unit}` : [];
  });
  return moves.join(", ");
}

/** The primaries, the others and the movement. The 5th edition figures its CVs, so a table's are left out. */
export function characteristicLines(layout: Layout, { rows, place }: ValueColumn, edition: Edition): Line[] {
  const listed = [...rows].filter(([key]) => edition === 6 || !key.endsWith("cv"));
  const lineOf = (isPrimary: boolean): string =>
    listed
      .filter(([key]) => (isOneOf(PRIMARIES, key) || key === "com") === isPrimary)
      .map(([key, { cell }]) => `${labelOf(key)} ${String(cell.value)}`)
      .join(", ");
  return [lineOf(true), lineOf(false), movementLine(layout, place)]
    .filter(Boolean)
    .map((text) => ({ section: "characteristics", text }));
}

/** By key, with distances in the edition's units. */
export function statsIn(line: string, edition: Edition): Stats {
  const values = occurrencesIn([line]).flatMap(({ key, cells }) => {
    const cell = cells.get(0) ?? cells.get(-1);
    if (!cell) return [];
    const metres = cell.value * (cell.unit === '"' ? METRES_PER_HEX : 1);
    return [[key, cell.unit ? inEditionUnits(metres, edition) : cell.value] as const];
  });
  return Object.fromEntries(values);
}
