/** Finds the names of characteristics in rows of text, and the numbers that stand around each. */
import { PRIMARIES } from "../../../rules/character/characteristics";
import { isOneOf } from "../../../rules/core/one-of";
import { characteristicRoll } from "../../../rules/dice/success";
import { table } from "../../entry";
import { numberOf } from "../wording/words";

const SPELLINGS = {
  str: "strength",
  dex: "dexterity",
  con: "constitution",
  body: "bod bdy",
  int: "intelligence",
  ego: "",
  pre: "presence",
  com: "comeliness",
  pd: "",
  ed: "",
  spd: "speed",
  rec: "recovery",
  end: "endurance",
  stun: "stn",
  ocv: "",
  dcv: "",
  omcv: "",
  dmcv: "",
  running: "run",
  swimming: "swim",
  leaping: "leap jump",
};

const KEYS = table(
  Object.fromEntries(
    Object.entries(SPELLINGS).flatMap(([key, others]) =>
      `${key} ${others}`
        .trim()
        .split(" ")
        .map((name) => [name, key]),
    ),
  ),
);
const NAMES = [...KEYS.keys()].sort((a, b) => b.length - a.length).join("|");

export const MOVES = ["running", "swimming", "leaping"];

export interface Cell {
  /** Of a pair such as "15/45", the first, which is the character's own. */
  value: number;
  /** Inches or metres, for a distance. */
  unit: string;
  bracketed: boolean;
}

/** A characteristic's name, with the cells around it by their places: -1 is just before it, and 0 just after. */
export interface Occurrence {
  key: string;
  row: number;
  lastRow: number;
  cells: Map<number, Cell>;
  /** Only numbers stand before it on its row. */
  opensRow: boolean;
  /** As a note beside the table has. */
  hasColon?: boolean;
}

interface Token {
  text: string;
  row: number;
  key: string | undefined;
  cell: Cell | null;
  /** It is all that its row has. */
  alone: boolean;
}

/** As in `18`, `(2.8)`, `12m` and `6"/12"`. It captures the bracket, the first number and its unit. */
const NUMBER_CELL = /^(\()?(-?\d{1,4}(?:\.\d{1,2})?½?)("|m)?(?:\/[\d½./"mr]{1,12}|x\d)?\)?\.?$/i;

function cellOf(text: string): Cell | null {
  if (text === "-") return { value: 0, unit: "", bracketed: true };
  const found = NUMBER_CELL.exec(text);
  return found && { value: numberOf(found[2]), unit: found[3]?.toLowerCase() ?? "", bracketed: found[1] !== undefined };
}

const NAME_ON_NUMBER = new RegExp(`(?<![a-z])(${NAMES})(?:-| - )?(?=\\d)`, "gi");
const NUMBER_ON_NAME = new RegExp(`(?<=\\d)(?=(?:${NAMES})(?![a-z]))`, "gi");

/** Parts names from their values, as in "STR-18" and "18STR", and pairs such as "PD/ED 8/6" into "PD 8, ED 6". */
function spacedOut(row: string): string {
  return row
    .replace(NAME_ON_NUMBER, "$1 ")
    .replace(NUMBER_ON_NAME, " ")
    .replace(/\b(PD|OCV|OMCV) ?\/ ?(ED|DCV|DMCV):? (\d{1,3}) ?\/ ?(\d{1,3})/gi, "$1 $3, $2 $4")
    .replace(/\b(\d{1,3})\/(\d{1,3}) PD\/ED\b/gi, "$1 PD, $2 ED")
    .replace(/(?<=\d) ?\/ ?(?=[a-z]{2})/gi, ", ")
    .replace(/(?<=\d) \/ (?=\d)/g, "/")
    .replace(/\b(?:(p)hysical|(e)nergy) defense\b/gi, "$1$2D");
}

/** A whole bracket, a word or number, or a mark between them. */
const TOKEN = /\([^()]{0,60}\)|\[[^[\]]{0,20}\]|[^\s,;:=()[\]]+|[,;:]/g;

function tokensOf(rows: readonly string[]): Token[] {
  return rows.flatMap((row, at) => {
    const texts = spacedOut(row).match(TOKEN) ?? [];
    return texts.map((text) => ({
      text,
      row: at,
      key: KEYS.get(text.toLowerCase()),
      cell: cellOf(text),
      alone: texts.length === 1,
    }));
  });
}

/** A roll, a multiplier or a formula, which may stand between the cells. */
const PASSED_OVER = /^(?:\d{1,2}-(?:\/\d{1,2}-)?|x[\d/.½]{1,4}|[\d/.½]{1,3}x|\(.*\)|[+:])$/i;
const MOST_CELLS = 6;

const MULTIPLIER = /^x[\d/.½]{1,4}$/i;

/** The cells that open a name's row, from the nearest. Null if anything else stands before it there. */
function openingCells(tokens: readonly Token[], at: number): Token[] | null {
  const before = tokens.slice(Math.max(0, at - MOST_CELLS), at).filter(({ row }) => row === tokens[at]?.row);
  const isOpening = before.length < MOST_CELLS && before.every(({ cell, text }) => cell ?? MULTIPLIER.test(text));
  return isOpening ? before.filter(({ cell }) => cell).reverse() : null;
}

function cellsBefore(tokens: readonly Token[], at: number): Token[] {
  // A name with a colon has its value after it.
  if (tokens[at + 1]?.text === ":") return [];
  const opening = openingCells(tokens, at);
  if (opening?.length) return opening;
  const [total, colon, nearest] = [3, 2, 1].map((back) => tokens[at - back]);
  const isBeside = nearest?.row === tokens[at]?.row || (nearest?.alone === true && tokens[at]?.alone === true);
  const isSum = colon?.text === ":" && /^total/i.test(total?.text ?? "");
  return nearest?.cell && !nearest.cell.bracketed && isBeside && !isSum ? [nearest] : [];
}

/** "12 -" is a roll, and no number beside an empty cell, if another cell is a value with that roll. */
function withoutSpacedRoll(cells: readonly Token[]): Token[] {
  const at = cells.findLastIndex(
    (roll, place) =>
      cells[place + 1]?.text === "-" &&
      cells.some(
        (other) =>
          other !== roll && other.text !== "-" && characteristicRoll(other.cell?.value ?? 0) === roll.cell?.value,
      ),
  );
  return at < 0 ? [...cells] : cells.toSpliced(at, 2);
}

function cellsAfter(tokens: readonly Token[], at: number): Token[] {
  const found: Token[] = [];
  for (const token of tokens.slice(at + 1, at + 3 * MOST_CELLS)) {
    const isBeside = token.row === tokens[at]?.row || (token.alone && tokens[at]?.alone);
    if (!isBeside || !(token.cell ?? PASSED_OVER.test(token.text)) || found.length === MOST_CELLS) break;
    if (token.cell) found.push(token);
  }
  // A dash straight after the name stands for a roll.
  return (isOneOf(PRIMARIES, tokens[at]?.key) ? withoutSpacedRoll(found) : found).filter(
    ({ text }, place) => text !== "-" || place > 0,
  );
}

function occurrenceAt(tokens: readonly Token[], at: number): Occurrence[] {
  const { key, row = 0 } = tokens[at] ?? {};
  // As in "PRE Attack", "STR Roll" and "END [2]".
  if (!key || /^(?:attack|roll|\[)/i.test(tokens[at + 1]?.row === row ? (tokens[at + 1]?.text ?? "") : "")) return [];
  const before = cellsBefore(tokens, at);
  const after = cellsAfter(tokens, at);
  const cells = new Map([
    ...before.map(({ cell }, back) => [-1 - back, cell]),
    ...after.map(({ cell }, place) => [place, cell]),
  ] as [number, Cell][]);
  const opensRow = openingCells(tokens, at) !== null;
  const hasColon = tokens[at + 1]?.text === ":";
  return cells.size > 0
    ? [{ key, row: before.at(-1)?.row ?? row, lastRow: after.at(-1)?.row ?? row, cells, opensRow, hasColon }]
    : [];
}

const SHORTEST_RUN = 4;

/** A row or a column of names, over or beside as many values. */
function runAt(tokens: readonly Token[], at: number): Occurrence[] {
  if (tokens[at - 1]?.key) return [];
  const window = tokens.slice(at, at + 3 * KEYS.size);
  const firstOther = window.findIndex(({ key }) => !key);
  const names = window.slice(0, Math.max(0, firstOther));
  if (names.length < SHORTEST_RUN) return [];
  const following = window.slice(names.length);
  const skipped = following.findIndex(({ text }) => !/^(?:val|value|total)s?$/i.test(text));
  const preceding = tokens
    .slice(Math.max(0, at - names.length - 1), at)
    .filter(({ text }) => !/^(?:char|cha|stat)$/i.test(text));
  const candidates: [place: number, values: Token[]][] = [
    [-1, preceding.slice(-names.length)],
    [0, following.slice(skipped, skipped + names.length)],
  ];
  const columns = new Map(
    candidates.filter(([, values]) => values.length === names.length && values.every(({ cell }) => cell)),
  );
  // Rows of names follow each other with their values below, so the numbers above are another row's.
  if (columns.has(0) && !names[0]?.alone) columns.delete(-1);
  const rows = [...names, ...[...columns.values()].flat()].map(({ row }) => row);
  return names.flatMap(({ key = "" }, place) => {
    const cells = new Map(
      [...columns].flatMap(([column, values]) => (values[place]?.cell ? [[column, values[place].cell] as const] : [])),
    );
    return cells.size > 0 ? { key, row: Math.min(...rows), lastRow: Math.max(...rows), cells, opensRow: true } : [];
  });
}

export function occurrencesIn(rows: readonly string[]): Occurrence[] {
  const tokens = tokensOf(rows);
  const found: Occurrence[][] = [];
  for (let at = 0; at < tokens.length;) {
    const run = tokens[at]?.key ? runAt(tokens, at) : [];
    found.push(run.length > 0 ? run : occurrenceAt(tokens, at));
    at += Math.max(1, run.length);
  }
  return found.flat();
}
