/** The paste window: a stat block's lines beside what was made of them, and the questions that it leaves open. */
import type { Side } from "../../rules/character/sides";
import { counted, type Translate } from "../text";
import { type Choice, sideChoice } from "./choices";
import type { Verdict } from "./report";

interface Line {
  id: string;
  section: string;
  text: string;
  understood: string;
  verdict: Verdict;
  remarks: string[];
  corrected: boolean;
}

interface Question {
  key: string;
  text: string;
  options: { value: string; label: string }[];
  chosen: string;
  answered: boolean;
}

/** The destination that is no actor's UUID. */
export const NEW_ACTOR = "new";

interface PasteState {
  text: string;
  /** Null while the text gives none. */
  character: { name: string; img: string; edition: number } | null;
  problem: string;
  lines: Line[];
  /** In the order in which they are shown. */
  sections: readonly string[];
  questions: Question[];
  mayCreate: boolean;
  /** The actors that it may be imported into. */
  actors: { uuid: string; name: string }[];
  /** NEW_ACTOR, one of those, or blank until the user has said. */
  destination: string;
  side: Side;
  onlyFlagged: boolean;
}

/** Text with nothing to remark on, such as a perk or a note, was meant to be text. */
function isFlagged({ verdict, remarks }: Line): boolean {
  return verdict === "text" ? remarks.length > 0 : verdict !== "automated";
}

/** For browsers that cannot fit a field to its text. */
const LETTERS_IN_A_ROW = 55;

function lineView(t: Translate, line: Line) {
  const { id, text, understood, verdict, remarks, corrected } = line;
  const isLeftOut = corrected && text.trim() === "";
  const flagged = isFlagged(line);
  const label =
    flagged || (verdict === "text" && understood === "" && text !== "") ? t(`import.report.${verdict}`) : "";
  return {
    id,
    text,
    understood,
    corrected,
    flagged,
    verdict,
    rows: Math.max(1, Math.ceil(text.length / LETTERS_IN_A_ROW)),
    tag: isLeftOut ? t("import.paste.leftOut") : label,
    remarks: remarks.join(" "),
  };
}

/** The reader's own guess is only marked, since a button that is already down would look like an answer. */
function questionChoice(t: Translate, { key, text, options, chosen, answered }: Question): Choice {
  return {
    name: key,
    legend: text,
    options: options.map(({ value, label }) => ({
      value,
      label: value === chosen && !answered ? t("import.paste.shown", { label }) : label,
      selected: answered && value === chosen,
    })),
    unanswered: !answered,
  };
}

function destinationChoices(t: Translate, { mayCreate, actors, destination }: PasteState): Choice[] {
  if (actors.length === 0) return [];
  const options = [
    ...(mayCreate ? [{ value: NEW_ACTOR, label: t("import.paste.asNew") }] : []),
    ...actors.map(({ uuid, name }) => ({ value: uuid, label: t("import.paste.into", { name }) })),
  ];
  return [
    {
      name: "destination",
      legend: t("import.paste.destination"),
      options: options.map((option) => ({ ...option, selected: option.value === destination })),
      unanswered: destination === "",
    },
  ];
}

export function pasteView(t: Translate, state: PasteState) {
  const { text, character, problem, lines, destination, onlyFlagged } = state;
  const flagged = lines.filter(isFlagged).length;
  const updated = state.actors.find(({ uuid }) => uuid === destination);
  const choices = [...state.questions.map((question) => questionChoice(t, question)), ...destinationChoices(t, state)];
  const check = flagged > 0 ? counted(t, "import.paste.flagged", flagged) : t("import.paste.noneFlagged");
  return {
    text,
    problem,
    img: character?.img,
    heading: character?.name ?? t("import.paste.heading"),
    summary: character ? `${t(`import.paste.edition.${String(character.edition)}`)} · ${check}` : "",
    choices: character ? choices : [],
    onlyFlagged: onlyFlagged && flagged > 0,
    canFilter: flagged > 0,
    sections: state.sections
      .filter((section) => lines.some((line) => line.section === section))
      .map((section) => ({
        section,
        label: t(`import.paste.section.${section}`),
        lines: lines.filter((line) => line.section === section).map((line) => lineView(t, line)),
      })),
    side: destination === NEW_ACTOR ? sideChoice(t, state.side) : null,
    verb: updated ? t("import.paste.into", { name: updated.name }) : t("import.paste.verb"),
  };
}
