/** The lines of a stat block that buy nothing: prose, which is kept, and sums, which are read and checked. */
import type { StoredCharacter } from "../../rules/character/stored";
import type { ImportedItem } from "../result";
import { totalDifference } from "./checks";
import { type Line, SIGNATURE } from "./layout/line";
import { totalIn } from "./sums";
import type { Doubt } from "./wording/draft";

export function sumsAmong(lines: readonly Line[]): string[] {
  return lines.filter(({ isSum }) => isSum).map(({ text }) => text);
}

export function footerAmong(lines: readonly Line[]): string {
  return lines.find(({ text }) => SIGNATURE.test(text))?.text ?? "";
}

export function proseOf(lines: readonly Line[]): string {
  const kept = lines.filter(
    ({ section, isSum, text }) => section === "notes" && !isSum && text && !SIGNATURE.test(text),
  );
  return kept.map(({ text }) => text).join("\n");
}

/** For each line, what there is to check about it as a note. */
export function doubtsOfNotes(
  lines: readonly Line[],
  system: StoredCharacter,
  items: readonly ImportedItem[],
): Doubt[][] {
  const totalLine = lines.find(({ isSum, text }) => isSum && totalIn(text) !== undefined);
  return lines.map((line) => {
    if (line === totalLine) return totalDifference(totalIn(line.text) ?? 0, system, items);
    return line.isStray && line.text ? [["inNotes"]] : [];
  });
}
