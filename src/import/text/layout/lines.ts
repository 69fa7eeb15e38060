/** From a stat block in any layout to its lines, each of which says one thing. */
import type { Section, StatLine } from "../result";
import { isComplication } from "../wording/complications";
import { withoutDetails } from "../wording/details";
import { startsWithCost, stripCost } from "../wording/printed";
import { isPurchase } from "../wording/purchase";
import { outsideBrackets } from "../wording/words";
import { findTable, type Occurrence } from "./characteristic-cells";
import { stackColumns } from "./columns";
import { entriesOf, type List } from "./entries";
import {
  headingOf,
  isDefenseTotal,
  isPageFurniture,
  isRestated,
  LIST_LABEL,
  PROSE_LABEL,
  type Region,
} from "./headings";
import { findName } from "./name";
import { breakRunOns, unwrapParagraphs } from "./paragraphs";
import { rowsOf, tidyLine } from "./rows";

export interface Line extends StatLine {
  /** Its list has a column of costs. */
  costed?: boolean;
  /** The section of a file that its heading stands for, if that is one of perks or of talents. */
  under?: "PERKS" | "TALENTS";
  /** It is a printed sum, or the points that the character is built on. */
  isSum?: boolean;
  /** It stands among the purchases, and so should have been one. */
  isStray?: boolean;
}

export interface Layout {
  rows: string[];
  name: string;
  /** The cells of the characteristics, and the rows that say how the character moves. */
  table: Occurrence[];
  tableRows: string[];
  movement: string[];
  /** All that is not the name or the table, in order. */
  lines: Line[];
}

/** The footer of a copied character. */
export const SIGNATURE = /^segment twelve, ([56])th edition/i;

const SECTIONS: Partial<Record<Region, Section>> = {
  powers: "powers",
  skills: "skills",
  complications: "complications",
};
const MOVEMENT_ROW =
  /^(?:[\d½]{1,4} ?["m] )?(?:run|swim|leap|jump|fl(?:y|ight)|glid|teleport|swing|tunnel)\w{0,5}\b[ :]{0,2}(?:\([^()]{1,8}\)[ :]{0,2})?(?:[\d½]|$)/i;

/** A sentence, where a purchase would have numbers and brackets. */
function isProse(text: string): boolean {
  return (
    text.split(" ").length > 7 &&
    /\b(?:he|she|they|it|his|her|I|you|was|is|has|can|will)\b/i.test(outsideBrackets(text)) &&
    !/[+-][\d¼½¾]{1,2}\)|:/.test(text)
  );
}

function linesOfList(list: List): Line[] {
  const section = SECTIONS[list.region] ?? "powers";
  const heading = list.heading.replace(/\b(?:cost|pts|name)\b|[^a-z]/gi, "");
  const under = /^(?:perks?|perquisites)$/i.test(heading)
    ? "PERKS"
    : /^talents?$/i.test(heading)
      ? "TALENTS"
      : undefined;
  return entriesOf(list).map(({ text, costed }): Line => {
    if (costed || withoutDetails(text) !== text) return { section, text, costed, under };
    if (isProse(text) || /^martial arts?\b|:$/i.test(text)) return { section: "notes", text };
    // Without a heading over it, only what reads as a purchase is one.
    return list.heading !== "" || isPurchase(text)
      ? { section, text, under }
      : { section: "notes", text, isStray: /\d/.test(text) };
  });
}

/** Walks the rows outside the table, which are under whatever heading came last. */
class Walk {
  readonly lines: Line[] = [];
  readonly movement: string[] = [];
  private list: List;

  constructor(region: Region) {
    this.list = { region, heading: "", rows: [], runsOn: false };
  }

  begin(region: Region, heading = "", runsOn = false): void {
    for (const line of linesOfList(this.list)) this.lines.push(line);
    this.list = { region, heading, rows: [], runsOn };
  }

  keep(text: string, flags: Partial<Line> = {}): void {
    if (text !== "") this.lines.push({ section: "notes", text, ...flags });
  }

  private takeHeading(row: string): boolean {
    const heading = headingOf(row);
    if (heading?.is === "sum") {
      // A sum's number may have a cell of its own, before it.
      const number =
        !/\d/.test(row) && /^\d{1,4}$/.test(this.list.rows.at(-1) ?? "") ? this.list.rows.pop() : undefined;
      if (SECTIONS[this.list.region] && this.list.rows.length > 0)
        this.begin(/experience|xp/i.test(row) ? this.list.region : "powers");
      this.keep([number, row].filter(Boolean).join(" "), { isSum: true });
    } else if (heading?.is === "heading") {
      // A heading of two rows, such as "Power/Perk" over "Talent/Skill", is one list's.
      const isSecondRow =
        this.list.region === "powers" &&
        heading.region === "skills" &&
        this.list.heading !== "" &&
        this.list.rows.length === 0;
      if (!isSecondRow) this.begin(heading.region === "characteristics" ? "notes" : heading.region, row);
      if (/\d/.test(row)) this.keep(row, { isSum: true });
      else if (heading.region === "notes" && !/^notes/i.test(row)) this.keep(row);
    } else if (heading && SECTIONS[this.list.region] && this.list.rows.length === 0) {
      this.list.heading = `${this.list.heading} ${row}`.trim();
    } else if (heading && /^(?:cost|pts)\b/i.test(row) && !SECTIONS[this.list.region]) {
      this.begin("powers", row);
    }
    return heading !== null;
  }

  private takeLabel(row: string): boolean {
    if (row.search(PROSE_LABEL) === 0) {
      this.begin("notes");
      this.keep(row);
      return true;
    }
    const label = row.search(LIST_LABEL) === 0 ? (LIST_LABEL.exec(row)?.[0] ?? "") : "";
    const heading = headingOf(label);
    if (heading?.is !== "heading") return false;
    this.begin(heading.region, label, true);
    this.take(row.slice(label.length).trim());
    return true;
  }

  take(row: string): void {
    if (SIGNATURE.test(row)) this.begin("notes");
    if (isPageFurniture(withoutDetails(row)) && !isPurchase(row)) this.keep(row);
    else if (!this.takeHeading(row) && !this.takeLabel(row)) this.takeRow(row);
  }

  private takeRow(row: string): void {
    const { region, rows, heading } = this.list;
    const isMovement = MOVEMENT_ROW.test(row) && !row.includes("+");
    if (
      isMovement &&
      (region === "movement" ||
        (heading === "" && rows.length === 0 && /^(?:[\d½"m]+ )?(?:run|swim|leap|jump)/i.test(row)))
    ) {
      this.movement.push(row);
      return;
    }
    const isCosted = startsWithCost(row);
    if (isCosted && region !== "complications" && isComplication(stripCost(row, true).text) && heading === "")
      this.begin("complications");
    else if (!SECTIONS[region] && (isCosted || region === "movement") && !isRestated(row) && isPurchase(row))
      this.begin("powers");

    const isFirst = this.list.rows.length === 0;
    if (SECTIONS[this.list.region]) {
      const restates =
        isRestated(row) && /[a-z]/i.test(row) && (isFirst || this.list.heading === "") && !/^[\d(]/.test(row);
      if (!restates && !(isFirst && row === "")) this.list.rows.push(row);
    } else if (!isRestated(row) && !(region === "tables" && isDefenseTotal(row))) {
      this.keep(row);
    }
  }
}

/** What stands before the first characteristic on its row, as a name does in a paragraph. */
function openingOf(row: string): string {
  const opening = /^(.{1,120}?)[:.,-]? (?:\d{1,3} )?(?:STR|strength)\b/i.exec(row)?.[1] ?? "";
  return /\p{L}{2}/u.test(opening) && !headingOf(opening) ? opening : "";
}

/** Null for a text with no characteristics. */
export function layOut(text: string): Layout | null {
  const plain = stackColumns(rowsOf(text)).map(tidyLine);
  const isCopy = plain.some((row) => SIGNATURE.test(row));
  const rows = isCopy ? plain : unwrapParagraphs(plain).flatMap(breakRunOns);
  const table = findTable(rows);
  const [first] = table;
  if (!first) return null;
  const end = table.reduce((last, { lastRow }) => Math.max(last, lastRow), 0) + 1;
  const above = [...rows.slice(0, first.row), openingOf(rows[first.row] ?? "")];
  const after = rows.slice(end);
  const untilList = after.findIndex(
    (row) =>
      headingOf(row)?.is === "heading" ||
      startsWithCost(row) ||
      (!MOVEMENT_ROW.test(row.replace(/^movement: /i, "")) && isPurchase(row)),
  );
  const { name, row: nameRow } = findName(above, rows, untilList < 0 ? after : after.slice(0, untilList));

  const walk = new Walk("notes");
  const isName = (row: string): boolean =>
    name !== "" && [nameRow, name].some((each) => each.toLowerCase() === row.toLowerCase());
  // A title that says more than the name, such as a real name, is kept in the notes.
  for (const row of above) if (!isName(row) || (row !== name && !row.includes(":"))) walk.take(row);
  walk.begin("tables");
  const tabled = new Set(
    table.flatMap(({ row, lastRow }) => Array.from({ length: lastRow - row + 1 }, (_, step) => row + step)),
  );
  for (let at = first.row; at < end; at++) {
    const row = rows[at] ?? "";
    if (tabled.has(at) || MOVEMENT_ROW.test(row)) walk.movement.push(row);
    else if (headingOf(row)?.is === "sum") walk.keep(row, { isSum: true });
    else if (!headingOf(row) && !isRestated(row))
      walk.keep(row, { isStray: /^\d{1,3} \p{L}{2,4}\b|^\p{L}{2,4} \d/u.test(row) });
  }
  walk.begin(/^movement/i.test(rows[end - 1] ?? "") || MOVEMENT_ROW.test(rows[end - 1] ?? "") ? "movement" : "powers");
  for (const row of after) if (!isName(row)) walk.take(row);
  walk.begin("notes");
  return { rows, name, table, tableRows: rows.slice(first.row, end), movement: walk.movement, lines: walk.lines };
}
