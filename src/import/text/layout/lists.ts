/** Sorts the rows outside the table of characteristics into lists and notes, by whatever heading came last. */
import type { Section } from "../result";
import { isComplication } from "../wording/complications";
import { withoutDetails } from "../wording/details";
import { startsWithCost, stripCost } from "../wording/printed";
import { isNamedPurchase, isPurchase } from "../wording/purchase";
import { entriesOf, isUnfinished, type List } from "./entries";
import { type Heading, headingOf, LIST_LABEL, PROSE_LABEL, type Region } from "./headings";
import { type Line, SIGNATURE } from "./line";
import { isDefenseTotal, isMovementRow, isPageFurniture, isRestated } from "./not-purchases";
import { isProse } from "./prose";

const SECTIONS: Partial<Record<Region, Section>> = {
  powers: "powers",
  skills: "skills",
  complications: "complications",
};

function sectionUnder(heading: string): Line["under"] {
  const said = heading.replace(/\b(?:cost|pts|name)\b|[^a-z]/gi, "");
  if (/^(?:perks?|perquisites)$/i.test(said)) return "PERKS";
  return /^talents?$/i.test(said) ? "TALENTS" : undefined;
}

function linesOf(list: List): Line[] {
  const section = SECTIONS[list.region] ?? "powers";
  const under = sectionUnder(list.heading);
  return entriesOf(list).map(({ text, costed }): Line => {
    if (costed || withoutDetails(text) !== text) return { section, text, costed, under };
    if (isProse(text)) return { section: "notes", text, isStray: list.heading !== "" && isNamedPurchase(text) };
    if (/^martial arts?\b|:$/i.test(text)) return { section: "notes", text };
    // Without a heading over it, only what reads as a purchase is one.
    if (list.heading === "" && !isPurchase(text)) return { section: "notes", text, isStray: /\d/.test(text) };
    return { section, text, under };
  });
}

export class Lists {
  readonly lines: Line[] = [];
  /** The rows that say how the character moves. */
  readonly movement: string[] = [];
  private list: List = { region: "notes", heading: "", rows: [], runsOn: false };

  private get isBuying(): boolean {
    return SECTIONS[this.list.region] !== undefined;
  }

  private get isEmpty(): boolean {
    return this.list.rows.length === 0;
  }

  /** Ends the present list. */
  begin(region: Region, heading = "", runsOn = false): void {
    for (const line of linesOf(this.list)) this.lines.push(line);
    this.list = { region, heading, rows: [], runsOn };
  }

  keep(text: string, flags: Pick<Line, "isSum" | "isStray" | "isProse"> = {}): void {
    if (text !== "") this.lines.push({ section: "notes", text, ...flags });
  }

  /** A sum ends its list, though experience may stand among the disadvantages. Its number may have a cell of its own. */
  private takeSum(row: string): void {
    const hasCell = !/\d/.test(row) && /^\d{1,4}$/.test(this.list.rows.at(-1) ?? "");
    const text = hasCell ? `${this.list.rows.pop() ?? ""} ${row}` : row;
    if (this.isBuying && !this.isEmpty) this.begin(/experience|xp/i.test(row) ? this.list.region : "powers");
    this.keep(text, { isSum: true });
  }

  private takeHeading(row: string, region: Region): void {
    // A heading of two rows, such as "Power/Perk" over "Talent/Skill", is one list's.
    const isSecondRow =
      this.list.region === "powers" && region === "skills" && this.list.heading !== "" && this.isEmpty;
    // With a cell a row, the names of the columns follow the heading one by one.
    const isColumnName = this.list.region === region && this.isBuying && this.isEmpty;
    if (isSecondRow || isColumnName) this.takeColumnNames(row);
    else this.begin(region === "characteristics" ? "notes" : region, row);
    if (/\d/.test(row)) this.keep(row, { isSum: true });
    else if (region === "notes" && !/^notes/i.test(row)) this.keep(row);
  }

  private takeColumnNames(row: string): void {
    if (this.isBuying && this.isEmpty) this.list.heading = `${this.list.heading} ${row}`.trim();
    else if (!this.isBuying && /^(?:cost|pts)\b/i.test(row)) this.begin("powers", row);
  }

  /** A heading with its list, or its prose, on the same row. False for any other row. */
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
    this.takeRow(row.slice(label.length).trim());
    return true;
  }

  /** A list may begin with no heading, and is then known by its first row. */
  private beginUnheaded(row: string): void {
    const { region, heading } = this.list;
    const isCosted = startsWithCost(row);
    if (isCosted && heading === "" && region !== "complications" && isComplication(stripCost(row, true).text)) {
      this.begin("complications");
    } else if (!this.isBuying && (isCosted || region === "movement") && !isRestated(row) && isPurchase(row)) {
      this.begin("powers");
    }
  }

  /** Flight is a power unless it is listed as movement, but Running may follow the table with no heading. */
  private isMovement(row: string): boolean {
    const followsTable = this.list.heading === "" && this.isEmpty && /^(?:[\d½"m]+ )?(?:run|swim|leap|jump)/i.test(row);
    return isMovementRow(row) && !row.includes("+") && (this.list.region === "movement" || followsTable);
  }

  private takeRow(row: string): void {
    if (this.isMovement(row)) {
      this.movement.push(row);
      return;
    }
    if (this.list.heading === "" && this.list.region !== "notes" && isProse(row) && !isUnfinished(this.list.rows)) {
      this.keep(row, { isProse: true });
      return;
    }
    this.beginUnheaded(row);
    if (this.isBuying) {
      // Within a list such a row may be the rest of a wrapped line.
      const onlyRestates =
        isRestated(row) &&
        /^[a-z]/i.test(row) &&
        (this.isEmpty || this.list.heading === "") &&
        !isUnfinished(this.list.rows);
      if (!onlyRestates && !(this.isEmpty && row === "")) this.list.rows.push(row);
    } else if (!isRestated(row) && !(this.list.region === "tables" && isDefenseTotal(row))) {
      this.keep(row);
    }
  }

  /** A wrapped line may leave a word such as "Damage" or "Points)" on a row of its own. */
  private mayBeWrapped(row: string, { is }: Heading): boolean {
    if (!this.isBuying || this.isEmpty || /^(?:cost|pts|total)\b/i.test(row)) return false;
    const isLoneWord = is === "columns" && /^(?:damage|range|effects?|roll|phase|use|points?)\b[^a-z]*$/i.test(row);
    return (
      (isLoneWord && this.list.rows.at(-1) !== "") ||
      /^[^(]*\)/.test(row) ||
      (isUnfinished(this.list.rows) && !row.endsWith(":") && is !== "sum")
    );
  }

  take(row: string): void {
    // Two dashes begin a mail's signature.
    if (SIGNATURE.test(row) || (row === "--" && this.list.heading === "")) this.begin("notes");
    const found = headingOf(row);
    const heading = found && this.mayBeWrapped(row, found) ? null : found;
    if (isPageFurniture(withoutDetails(row)) && !isPurchase(row)) this.keep(row);
    else if (heading?.is === "sum") this.takeSum(row);
    else if (heading?.is === "heading") this.takeHeading(row, heading.region);
    else if (heading) this.takeColumnNames(row);
    else if (!this.takeLabel(row)) this.takeRow(row);
  }
}
