/** From the text of a stat block to a character, with what was made of each line. */
import type { Edition } from "../../rules/core/ruleset";
import { readCharacter, withFullPools } from "../character";
import { shortName } from "../entry";
import { type Failure, failure, MOST_TEXT_BYTES } from "../failure";
import { Remarks } from "../remarks";
import type { ImportLine, Say, Stats } from "../result";
import { standingOf } from "../standing";
import { characteristicLines, statsIn, unlistedMoves } from "./characteristic-lines";
import { characteristicsDraft, ownCharacteristics } from "./characteristics";
import { missingResistance, withPrintedDice } from "./checks";
import { type CorrectedLine, withCorrections } from "./corrections";
import { withFooter } from "./footer";
import { type Layout, layOut } from "./layout/layout";
import type { Line } from "./layout/line";
import { doubtsOfNotes, footerAmong, proseOf, sumsAmong } from "./notes";
import { outcomesOf, rewordedForText, withDoubts } from "./outcome";
import { characterDraft, readPurchases } from "./purchases";
import { guessesAmong, settle, type Settled } from "./questions";
import type { Pasted, TextChoices } from "./result";
import { configurationDraft } from "./sums";
import { type Read, understoodLines } from "./understood";
import { toElement } from "./wording/draft";

function linesOf(layout: Layout, { column, edition }: Settled): Line[] {
  return [
    { section: "name", text: layout.name },
    ...characteristicLines(layout, column, edition),
    ...unlistedMoves(layout),
    ...layout.lines,
  ];
}

function printedStats(lines: readonly Line[], edition: Edition): Stats {
  const all = lines.filter(({ section }) => section === "characteristics").map(({ text }) => statsIn(text, edition));
  return Object.fromEntries(all.flatMap((stats) => Object.entries(stats)));
}

/** `converted` are the lines that a file's report would have before those of its items. */
function reportOf(
  { lines, outcomes, own, general, noted }: Read,
  converted: readonly ImportLine[],
  say: Say,
): ImportLine[] {
  const doubts = [...general, ...own.doubts.map(([, doubt]) => doubt)];
  const ofNotes = lines.flatMap(({ text }, at) => {
    const line: ImportLine = { name: shortName(text), verdict: "text", remarks: [] };
    return noted[at]?.length ? withDoubts(line, noted[at], say) : [];
  });
  return [
    ...converted.map((line, at) => withDoubts(line, at === 0 ? doubts : [], say)),
    ...outcomes.flatMap(({ report }) => report),
    ...ofNotes,
  ];
}

function readLines(
  lines: readonly CorrectedLine[],
  layout: Layout,
  { edition, column, questions }: Settled,
  say: Say,
): Pasted {
  // The lines become a Hero Designer file, and are converted as any file is.
  const printed = { edition, stats: printedStats(lines, edition) };
  const listed = readPurchases(lines, printed);
  const own = ownCharacteristics(printed, column, listed, layout.tableRows);
  const owner = { edition, stats: own.stats };
  const root = characterDraft(listed, owner, [
    configurationDraft(sumsAmong(lines), edition),
    characteristicsDraft(owner),
  ]);
  const { imported, kept } = readCharacter(toElement(root), rewordedForText(say));

  // Then comes what only a text has: its prose, its printed figures and its details.
  const outcomes = outcomesOf(listed, lines, kept, edition, say);
  const bought = new Set(kept.map(({ item }) => item));
  const notes = [proseOf(lines), imported.system.notes].filter(Boolean).join("\n\n");
  const parts = {
    name: shortName(lines[0]?.text ?? ""),
    system: { ...imported.system, notes },
    implied: imported.items.filter((item) => !bought.has(item)),
  };
  const { name, system, implied, doubts } = withFooter(parts, footerAmong(lines));
  const items = [...outcomes.flatMap((outcome) => outcome.items), ...implied];

  const converted = imported.report.slice(0, imported.report.length - kept.length);
  const general = [...guessesAmong(questions), ...missingResistance(layout.tableRows, items), ...doubts];
  const noted = doubtsOfNotes(lines, system, items);
  const read: Read = {
    lines,
    name,
    owner,
    items,
    outcomes,
    own,
    general,
    noted,
    converted: converted[0]?.remarks ?? [],
  };
  return {
    ...imported,
    name,
    lineage: "",
    printed: { ...imported.printed, powers: withPrintedDice(imported.printed.powers, items) },
    system: withFullPools(system, standingOf(system, items), new Remarks(say)),
    items,
    report: reportOf(read, converted, say),
    lines: understoodLines(read, say),
    questions,
  };
}

/** It never throws: a text that gives no character comes back as a Failure. */
export function importText(text: string, say: Say, choices: TextChoices = {}): Pasted | Failure {
  if (text.length > MOST_TEXT_BYTES) return failure("textTooLarge");
  const layout = layOut(text);
  const settled = layout && settle(layout, choices, say);
  if (!layout || !settled) return failure("notStatBlock");
  return readLines(withCorrections(linesOf(layout, settled), choices), layout, settled, say);
}
