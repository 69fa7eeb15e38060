/** A stat block while it is being looked over: its text, and what the user has answered and corrected. */
import type { Failure } from "../failure";
import type { Say } from "../result";
import { importText } from "../text/character";
import type { Pasted, TextChoices, UnderstoodLine } from "../text/result";

export interface Draft {
  text: string;
  answers: NonNullable<TextChoices["answers"]>;
  /** By a line's `key`. */
  corrections: Map<string, string>;
}

export function newDraft(text = ""): Draft {
  return { text, answers: {}, corrections: new Map() };
}

interface DraftLine extends UnderstoodLine {
  /** Made of the line's first text, so that a correction finds it again when other lines come and go. */
  key: string;
  corrected: boolean;
}

export interface DraftReading {
  result: Pasted | Failure;
  /** The text's lines stay in view even if the corrections leave no character, so that those can be taken back. */
  lines: DraftLine[];
}

function withKeys(lines: readonly UnderstoodLine[]): DraftLine[] {
  const counts = new Map<string, number>();
  return lines.map((line) => {
    const text = `${line.section} ${line.text}`;
    const count = (counts.get(text) ?? 0) + 1;
    counts.set(text, count);
    return { ...line, key: `${String(count)} ${text}`, corrected: false };
  });
}

export function readDraft({ text, answers, corrections }: Draft, say: Say): DraftReading {
  const asGiven = importText(text, say, { answers });
  if ("cause" in asGiven) return { result: asGiven, lines: [] };
  const lines = withKeys(asGiven.lines);
  const corrected = lines.filter(({ key }) => corrections.has(key));
  if (corrected.length === 0) return { result: asGiven, lines };

  const byId = Object.fromEntries(corrected.map(({ id, key }) => [id, corrections.get(key)]));
  const result = importText(text, say, { answers, corrections: byId });
  const now = new Map("cause" in result ? [] : result.lines.map((line) => [line.id, line]));
  const unread = { understood: "", verdict: "text", remarks: [] } satisfies Partial<UnderstoodLine>;
  return {
    result,
    lines: lines.map((line) => ({
      ...line,
      ...(now.get(line.id) ?? unread),
      section: line.section,
      text: corrections.get(line.key) ?? line.text,
      corrected: corrections.has(line.key),
    })),
  };
}
