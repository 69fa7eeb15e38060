import type { ImportChanges } from "../../rules/character/import-changes";
import type { Side } from "../../rules/character/sides";
import type { NameOf } from "../power-fields";
import type { Translate } from "../text";
import { changesView } from "./changes";
import { sideChoice } from "./choices";

/** What needs a look comes first. */
const GROUPS = ["guessed", "partial", "text", "automated"] as const;

export type Verdict = (typeof GROUPS)[number];

export interface Line {
  name: string;
  verdict: Verdict;
  remarks: string[];
}

export interface Success {
  /** Blank for text that was pasted. */
  file: string;
  actor: { id: string; name: string; img: string };
  /** A new character has a side, and one that was updated has changes. */
  side?: Side;
  update?: { changes: ImportChanges; nameOf: NameOf };
  lines: Line[];
  notices: string[];
}

type ImportOutcome = Success | { file: string; problem: string };

function successView(t: Translate, { file, actor, update, lines, notices }: Success, alone: boolean) {
  const changes = update ? changesView(t, update.changes, update.nameOf, alone) : [];
  const groups = GROUPS.map((verdict) => {
    const own = lines.filter((line) => line.verdict === verdict);
    return {
      verdict,
      label: t(`import.report.${verdict}`),
      hint: t(`import.report.${verdict}Hint`),
      count: own.length,
      open: alone && changes.length === 0 && (verdict === "guessed" || verdict === "partial"),
      explained: own
        .filter(({ remarks }) => remarks.length > 0)
        .map(({ name, remarks }) => ({ name, text: remarks.join(" ") })),
      others: own.flatMap(({ name, remarks }) => (remarks.length > 0 ? [] : [name])).join(" · "),
    };
  });
  return {
    file: file || t("import.paste.source"),
    actor,
    notices,
    changes,
    unchanged: update !== undefined && changes.length === 0,
    status: t(update ? "import.report.updated" : "import.report.created"),
    openLabel: t("import.report.openNamed", { name: actor.name }),
    groups: groups.filter(({ count }) => count > 0),
  };
}

export function importReportView(t: Translate, outcomes: readonly ImportOutcome[]) {
  const imported = outcomes.filter((outcome) => "actor" in outcome);
  const [side, ...otherSides] = new Set(imported.flatMap((outcome) => outcome.side ?? []));
  return {
    side: side && sideChoice(t, otherSides.length > 0 ? null : side),
    summary: t("import.report.summary", { done: imported.length, count: outcomes.length }),
    failed: outcomes.filter((outcome) => "problem" in outcome),
    imported: imported.map((outcome) => successView(t, outcome, imported.length === 1)),
  };
}
