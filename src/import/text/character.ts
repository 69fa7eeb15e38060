/** From the text of a stat block to a character, with what was made of each line. */
import { readCharacter, withFullPools } from "../character";
import { shortName } from "../entry";
import { type Failure, failure, MOST_TEXT_BYTES } from "../failure";
import { Remarks } from "../remarks";
import type { ImportLine, Say, Stats } from "../result";
import { standingOf } from "../standing";
import { boughtMovesIn, characteristicLines, statsIn } from "./characteristic-lines";
import { characteristicsDraft, ownCharacteristics } from "./characteristics";
import { missingResistance, totalDifference } from "./checks";
import { type CorrectedLine, withCorrections } from "./corrections";
import { withFooter } from "./footer";
import { type Layout, layOut, type Line, SIGNATURE } from "./layout/lines";
import { doubted, outcomesOf, sayingOfText } from "./outcome";
import { characterDraft, powersAmong, readPurchases } from "./purchases";
import { guessesAmong, settle, type Settled } from "./questions";
import type { Pasted, TextChoices } from "./result";
import { configurationDraft, totalIn } from "./sums";
import { understoodLines } from "./understood";
import { type Doubt, type Owner, toElement } from "./wording/draft";

/** Flight that is listed only beside Running is a power too. */
function unlistedMoves({ movement, lines }: Layout): Line[] {
  const isListed = (move: string): boolean =>
    lines.some(
      ({ section, text }) => section === "powers" && text.toLowerCase().includes(move.slice(0, 4).toLowerCase()),
    );
  return [...new Set(movement.flatMap(boughtMovesIn))].flatMap((text) =>
    isListed(text) ? [] : { section: "powers", text },
  );
}

function linesOf(layout: Layout, { column, edition }: Settled): Line[] {
  const characteristics = characteristicLines(layout, column, edition);
  const moves = unlistedMoves(layout);
  return [{ section: "name", text: layout.name }, ...characteristics, ...moves, ...layout.lines];
}

function printedStats(lines: readonly Line[], { edition }: Settled): Stats {
  const all = lines.filter(({ section }) => section === "characteristics").map(({ text }) => statsIn(text, edition));
  return Object.fromEntries(all.flatMap((stats) => Object.entries(stats)));
}

function notesOf(lines: readonly Line[]): string {
  const kept = lines.filter(({ section, isSum, text }) => section === "notes" && !isSum && !SIGNATURE.test(text));
  return kept
    .map(({ text }) => text)
    .join("\n")
    .trim();
}

function readLines(layout: Layout, settled: Settled, all: readonly CorrectedLine[], say: Say): Pasted {
  const { edition, column, questions } = settled;
  const lines = all.map((line): Line => (line.text === "" ? { section: "notes", text: "", isSum: true } : line));
  const printed: Owner = { edition, stats: printedStats(lines, settled) };
  const listed = readPurchases(lines, printed);
  const own = ownCharacteristics(printed, column, powersAmong(listed));
  const owner = { edition, stats: own.stats };
  const sums = lines.filter(({ isSum }) => isSum).map(({ text }) => text);
  const root = characterDraft(listed, owner, [configurationDraft(sums, edition), characteristicsDraft(owner)]);
  const { imported, kept } = readCharacter(toElement(root), sayingOfText(say));

  const outcomes = outcomesOf(listed, lines, kept, edition, say);
  const bought = new Set(kept.map(({ item }) => item));
  const notes = [notesOf(lines), imported.system.notes].filter(Boolean).join("\n\n");
  const { name, system, implied, doubts } = withFooter(
    {
      name: shortName(lines[0]?.text ?? ""),
      system: { ...imported.system, notes },
      implied: imported.items.filter((item) => !bought.has(item)),
    },
    lines.find(({ text }) => SIGNATURE.test(text))?.text ?? "",
  );
  const items = [...outcomes.flatMap((outcome) => outcome.items), ...implied];

  const general: Doubt[] = [...guessesAmong(questions), ...missingResistance(layout.tableRows, items), ...doubts];
  const noted = lines.map(({ text, isSum, isStray }): Doubt[] => {
    const total = isSum ? totalIn(text) : undefined;
    if (total !== undefined && text === sums.find((sum) => totalIn(sum) !== undefined))
      return totalDifference(total, system, items);
    return isStray ? [["inNotes"]] : [];
  });
  const [first, ...odd] = imported.report.slice(0, imported.report.length - kept.length);
  const characteristics = first ? [doubted(first, [...general, ...own.doubts.map(([, doubt]) => doubt)], say)] : [];
  const notesReport = lines.flatMap(({ text }, at): ImportLine[] =>
    noted[at]?.length ? [doubted({ name: shortName(text), verdict: "text", remarks: [] }, noted[at], say)] : [],
  );
  return {
    ...imported,
    name,
    lineage: "",
    system: withFullPools(system, standingOf(system, items), new Remarks(say)),
    items,
    report: [...characteristics, ...odd, ...outcomes.flatMap(({ report }) => report), ...notesReport],
    lines: understoodLines(
      { lines: all, name, owner, items, outcomes, own, general, noted, converted: first?.remarks ?? [] },
      say,
    ),
    questions,
  };
}

/** It never throws: a text that gives no character comes back as a Failure. */
export function importText(text: string, say: Say, choices: TextChoices = {}): Pasted | Failure {
  if (text.length > MOST_TEXT_BYTES) return failure("textTooLarge");
  const layout = layOut(text);
  const settled = layout && settle(layout, choices, say);
  if (!layout || !settled) return failure("notStatBlock");
  return readLines(layout, settled, withCorrections(linesOf(layout, settled), choices), say);
}
