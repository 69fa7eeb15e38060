/** A user's corrections to the lines of a stat block. */
import type { Line } from "./layout/line";
import { tidyLine } from "./layout/rows";
import type { TextChoices } from "./result";
import { startsWithCost } from "./wording/printed";
import { isPurchase } from "./wording/purchase";

export type CorrectedLine = Line & { id: string };

/** A note that has been corrected into a purchase is one. */
function corrected(line: Line, typed: string): Line {
  const text = tidyLine(typed);
  if (line.section === "notes" && !line.isSum && isPurchase(text))
    return { section: "powers", text, costed: startsWithCost(text) };
  return { ...line, text, costed: line.costed === true && startsWithCost(text) };
}

/** A line goes by its section and its place there, which no answer to a question changes. */
export function withCorrections(lines: readonly Line[], { corrections = {} }: TextChoices): CorrectedLine[] {
  const counts = new Map<string, number>();
  return lines.map((line) => {
    const place = (counts.get(line.section) ?? 0) + 1;
    counts.set(line.section, place);
    const id = `${line.section}-${String(place)}`;
    const typed = corrections[id];
    return { ...(typed === undefined ? line : corrected(line, typed)), id };
  });
}
