/** Each line of a stat block beside what was made of it. */
import { parentsOf } from "../../rules/character/owned-powers";
import { buildOf, type Parent } from "../../rules/powers/build";
import { IMPORT_VERDICTS, type ImportedItem, type ImportLine, isPowerItem, type Say } from "../result";
import { labelOf, statsIn } from "./characteristic-lines";
import type { OwnCharacteristics } from "./characteristics";
import { frameworksAmong } from "./checks";
import type { CorrectedLine } from "./corrections";
import { MOVES } from "./layout/characteristic-cells";
import { type Outcome, remarksOf } from "./outcome";
import type { UnderstoodLine } from "./result";
import type { Doubt, Owner } from "./wording/draft";
import { itemText } from "./writing/items";
import type { Writing } from "./writing/words";

/** All that has been read of a stat block. */
export interface Read {
  lines: readonly CorrectedLine[];
  name: string;
  owner: Owner;
  items: readonly ImportedItem[];
  outcomes: readonly Outcome[];
  own: OwnCharacteristics;
  /** About the character as a whole, and about each line that is a note. */
  general: readonly Doubt[];
  noted: readonly Doubt[][];
  /** What was said of the characteristics as they were stored. */
  converted: readonly string[];
}

type Understanding = Pick<UnderstoodLine, "understood" | "verdict" | "remarks">;

function plain(understood: string, doubts: readonly Doubt[], say: Say): Understanding {
  return {
    understood,
    verdict: doubts.length > 0 ? "guessed" : understood ? "automated" : "text",
    remarks: remarksOf(doubts, say),
  };
}

/** What is missing is told on the first line, with what concerns the whole character. */
function ofCharacteristics(
  text: string,
  isFirst: boolean,
  { owner, own, general, converted }: Read,
  say: Say,
): Understanding {
  const keys = Object.keys(statsIn(text, owner.edition));
  const unit = (key: string): string => (!MOVES.includes(key) ? "" : owner.edition === 5 ? '"' : "m");
  const doubts = own.doubts.filter(([key]) => keys.includes(key) || (isFirst && key === "")).map(([, doubt]) => doubt);
  const values = keys.map((key) => `${labelOf(key)} ${String(own.stats[key])}${unit(key)}`);
  const { understood, verdict, remarks } = plain(values.join(", "), [...(isFirst ? general : []), ...doubts], say);
  return isFirst && converted.length > 0
    ? { understood, verdict: "guessed", remarks: [...remarks, ...converted] }
    : { understood, verdict, remarks };
}

/** Regeneration and the like are played, though their items are only text. */
function isOnCharacter({ type, system }: ImportedItem, report: ImportLine | undefined): boolean {
  return (
    type === "trait" &&
    system.category !== "complication" &&
    (report?.verdict === "automated" || report?.verdict === "partial")
  );
}

export function understoodItem(item: ImportedItem, writing: Writing, frameworks: readonly Parent[], say: Say): string {
  if (item.type === "trait") return say(`statBlock.category.${item.system.category}`);
  // A name that only counts the levels would say them twice.
  const text = itemText(item.name.startsWith("+") ? { ...item, name: "" } : item, writing);
  if (!isPowerItem(item)) return text;
  const parents = parentsOf(frameworks, item.system);
  const { price, end } = buildOf(item, writing.edition, parents);
  const facts = [say("text.points", { points: price.activePoints }), ...(end > 0 ? [say("text.end", { end })] : [])];
  return [text, ...facts, ...parents.slice(0, 1).map(({ name }) => say("statBlock.slotOf", { name }))].join(" · ");
}

export function understoodLines(read: Read, say: Say): UnderstoodLine[] {
  const { lines, owner, items, noted } = read;
  const outcomes = new Map(read.outcomes.map((outcome) => [outcome.at, outcome]));
  const writing = { ...owner, names: new Map(items.map(({ key, name }) => [key, name])) };
  const frameworks = frameworksAmong(items);
  const understand = ({ section, text, isSum }: CorrectedLine, at: number): Understanding => {
    if (section === "name") return plain(read.name, read.name ? [] : [["noName"]], say);
    if (section === "characteristics") return ofCharacteristics(text, lines[at - 1]?.section === "name", read, say);
    const outcome = outcomes.get(at);
    if (!outcome) return plain(isSum && text ? say("statBlock.sum") : "", noted[at] ?? [], say);
    return {
      understood: outcome.items
        .map((item, part) =>
          isOnCharacter(item, outcome.report[part])
            ? say("statBlock.onCharacter")
            : understoodItem(item, writing, frameworks, say),
        )
        .join("; "),
      verdict: IMPORT_VERDICTS.find((verdict) => outcome.report.some((line) => line.verdict === verdict)) ?? "text",
      remarks: [...new Set(outcome.report.flatMap(({ remarks }) => remarks))],
    };
  };
  return lines.map((line, at) => ({
    id: line.id,
    section: line.section,
    text: line.text,
    items: outcomes.get(at)?.items.map(({ key }) => key) ?? [],
    ...understand(line, at),
  }));
}
