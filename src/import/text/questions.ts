/** What a stat block may leave open: which column has the values, and which edition it is of. */
import { PRIMARIES } from "../../rules/character/characteristics";
import type { Edition } from "../../rules/core/ruleset";
import type { Say } from "../result";
import { editionOf } from "./edition";
import type { Layout } from "./layout/layout";
import { type ValueColumn, valueColumns } from "./layout/value-column";
import type { Question, QuestionKey, TextChoices } from "./result";
import type { Doubt } from "./wording/draft";

export interface Settled {
  column: ValueColumn;
  edition: Edition;
  questions: Question[];
}

function question(
  key: QuestionKey,
  options: Question["options"],
  likeliest: string,
  { answers }: TextChoices,
  say: Say,
): Question {
  const answer = options.find(({ value }) => value === answers?.[key])?.value;
  return {
    key,
    text: say(`statBlock.question.${key}`),
    options,
    chosen: answer ?? likeliest,
    answered: answer !== undefined,
  };
}

/** A column is shown by the first values that it would give. */
function columnOption({ place, rows }: ValueColumn): Question["options"][number] {
  const shown = PRIMARIES.flatMap((key) =>
    rows.has(key) ? `${key.toUpperCase()} ${String(rows.get(key)?.cell.value)}` : [],
  );
  return { value: String(place), label: shown.slice(0, 3).join(", ") };
}

/** Null if no column holds enough characteristics. */
export function settle({ rows, table }: Layout, choices: TextChoices, say: Say): Settled | null {
  const columns = valueColumns(table);
  const [likeliest] = columns;
  if (!likeliest) return null;
  const ofColumn = question("column", columns.map(columnOption), String(likeliest.place), choices, say);
  const column = columns.find(({ place }) => String(place) === ofColumn.chosen) ?? likeliest;

  const { edition, isSure } = editionOf(rows, column);
  const editions = ["5", "6"].map((value) => ({ value, label: say(`statBlock.edition.${value}`) }));
  const ofEdition = question("edition", editions, String(edition), choices, say);
  return {
    column,
    edition: ofEdition.chosen === "6" ? 6 : 5,
    questions: [...(columns.length > 1 ? [ofColumn] : []), ...(isSure && !ofEdition.answered ? [] : [ofEdition])],
  };
}

/** A question that nobody has answered is a guess, which the report names. */
export function guessesAmong(questions: readonly Question[]): Doubt[] {
  return questions
    .filter(({ answered }) => !answered)
    .map(({ key, options, chosen }) => [
      `guessed.${key}`,
      { answer: options.find(({ value }) => value === chosen)?.label ?? "" },
    ]);
}
