/** What a stat block gives, and what its reader may be told about it. */
import type { Imported, ImportVerdict } from "../result";

export const SECTIONS = ["name", "characteristics", "powers", "skills", "complications", "notes"] as const;
export type Section = (typeof SECTIONS)[number];

/** One thing that a stat block says, however many lines or cells it took. */
export interface StatLine {
  section: Section;
  text: string;
}

/** A line beside what was made of it. */
export interface UnderstoodLine extends StatLine {
  /** What a correction of this line goes by. */
  id: string;
  /** In the system's own words. Blank for a line that is only kept as text. */
  understood: string;
  /** The keys of the items that it became. */
  items: string[];
  verdict: ImportVerdict;
  remarks: string[];
}

export const QUESTIONS = ["edition", "column"] as const;
export type QuestionKey = (typeof QUESTIONS)[number];

/** Something that the text leaves open. */
export interface Question {
  key: QuestionKey;
  text: string;
  options: { value: string; label: string }[];
  /** The option that the character was read with. Unless `answered`, it is a guess, and the report says so. */
  chosen: string;
  answered: boolean;
}

/** What the user has said about a text. */
export interface TextChoices {
  answers?: Partial<Record<QuestionKey, string>>;
  /** New text for a line, by its id. Blank text leaves the line out. */
  corrections?: Partial<Record<string, string>>;
}

/** A character that has been read from text. */
export interface Pasted extends Imported {
  lines: UnderstoodLine[];
  questions: Question[];
}
