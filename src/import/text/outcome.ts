/** What became of each line that buys something: its items, with their details, and what there is to say about it. */
import type { Edition } from "../../rules/core/ruleset";
import type { Converted } from "../conversion";
import { shortName } from "../entry";
import type { ImportedItem, ImportLine, ImportVerdict, Say } from "../result";
import { type Vocabulary, withDetails } from "./apply-details";
import { takePrintedArea } from "./areas";
import { differencesFrom, frameworksAmong, takePrintedCost } from "./checks";
import type { Line } from "./layout/line";
import type { Listed } from "./purchases";
import { storedWords } from "./stored-words";
import { detailsOf } from "./wording/details";
import type { Doubt } from "./wording/draft";

export interface Outcome {
  at: number;
  items: ImportedItem[];
  report: ImportLine[];
}

export function remarksOf(doubts: readonly Doubt[], say: Say): string[] {
  return [...new Set(doubts.map(([code, values]) => say(`statBlock.${code}`, values)))];
}

/** A line of the report with a text's own doubts, which make it one to check. */
export function withDoubts(line: ImportLine, doubts: readonly Doubt[], say: Say): ImportLine {
  const verdict: ImportVerdict = doubts.length > 0 ? "guessed" : line.verdict;
  return { ...line, verdict, remarks: [...remarksOf(doubts, say), ...line.remarks] };
}

/** Rewords for a stat block the remarks that speak of a file, or of a guess that every stat block needs. */
export function rewordedForText(say: Say): Say {
  const reworded = /^remark\.(unvalued|unreadableLetters|levels|pointsDiffer|endDiffers)$/;
  return (key, values) => say(key.replace(reworded, "statBlock.$1"), values);
}

function byLine(kept: readonly Converted[]): Map<number, Converted[]> {
  const lines = new Map<number, Converted[]>();
  for (const each of kept) {
    const at = Number.parseInt(each.conversion.purchase.id);
    lines.set(at, [...(lines.get(at) ?? []), each]);
  }
  return lines;
}

/** A line with details is one item. They settle whatever its words left open, so nothing in it is a guess. */
function detailed(first: Converted, line: Line, vocabulary: Vocabulary, say: Say): Omit<Outcome, "at"> {
  const { item, refused } = withDetails(first.item, detailsOf(line.text), vocabulary);
  const played = first.conversion.remarks.line(item.name, first.automated || item.type !== first.item.type);
  const plain: ImportLine =
    played.verdict === "guessed" ? { name: item.name, verdict: "automated", remarks: [] } : played;
  return {
    items: [item],
    report: [withDoubts(plain, refused.length > 0 ? [["badDetails", { list: refused.join(", ") }]] : [], say)],
  };
}

export function outcomesOf(
  listed: readonly Listed[],
  lines: readonly Line[],
  kept: readonly Converted[],
  edition: Edition,
  say: Say,
): Outcome[] {
  const converted = byLine(kept);
  const frameworks = frameworksAmong(kept.map(({ item }) => item));
  const vocabulary = { words: storedWords(), keys: listed.map(({ at }) => converted.get(at)?.[0]?.item.key ?? "") };
  return listed.map(({ at, text, printed, doubts, isUnderstood }) => {
    const parts = converted.get(at) ?? [];
    const [first] = parts;
    const line = lines[at];
    for (const { item, conversion } of parts) {
      item.system.notes = text;
      // A later paste pairs items by this, and lines move.
      item.source = shortName(`${item.name} ${conversion.purchase.what}`);
    }
    parts.forEach(takePrintedArea);
    takePrintedCost(parts, printed, frameworks);
    if (first && line && detailsOf(line.text).length > 0) return { at, ...detailed(first, line, vocabulary, say) };

    const all: Doubt[] = [
      ...(isUnderstood ? [] : [["notUnderstood"] satisfies Doubt]),
      ...(text.includes("\ufffd") ? [["unreadableLetters"] satisfies Doubt] : []),
      ...doubts,
      ...differencesFrom(printed, parts, edition, frameworks),
    ];
    const report = parts.map(({ item, conversion, automated }, part) =>
      withDoubts(conversion.remarks.line(item.name, automated), part === 0 ? all : [], say),
    );
    return { at, items: parts.map(({ item }) => item), report };
  });
}
