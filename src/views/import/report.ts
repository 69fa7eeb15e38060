import type { Translate } from "../text";

/** What needs a look comes first. */
const GROUPS = ["guessed", "partial", "text", "automated"] as const;

interface Line {
  name: string;
  verdict: (typeof GROUPS)[number];
  remarks: string[];
}

export interface Success {
  file: string;
  actor: { id: string; name: string; img: string };
  updated: boolean;
  lines: Line[];
  notices: string[];
}

export type ImportOutcome = Success | { file: string; problem: string };

function successView(t: Translate, { file, actor, updated, lines, notices }: Success, alone: boolean) {
  const groups = GROUPS.map((verdict) => {
    const own = lines.filter((line) => line.verdict === verdict);
    return {
      verdict,
      label: t(`import.report.${verdict}`),
      hint: t(`import.report.${verdict}Hint`),
      count: own.length,
      open: alone && (verdict === "guessed" || verdict === "partial"),
      explained: own
        .filter(({ remarks }) => remarks.length > 0)
        .map(({ name, remarks }) => ({ name, text: remarks.join(" ") })),
      others: own.flatMap(({ name, remarks }) => (remarks.length > 0 ? [] : [name])).join(" · "),
    };
  });
  return {
    file,
    actor,
    notices,
    status: t(updated ? "import.report.updated" : "import.report.created"),
    openLabel: t("import.report.openNamed", { name: actor.name }),
    groups: groups.filter(({ count }) => count > 0),
  };
}

export function importReportView(t: Translate, outcomes: readonly ImportOutcome[]) {
  const imported = outcomes.filter((outcome) => "actor" in outcome);
  return {
    summary: t("import.report.summary", { done: imported.length, count: outcomes.length }),
    failed: outcomes.filter((outcome) => "problem" in outcome),
    imported: imported.map((outcome) => successView(t, outcome, imported.length === 1)),
  };
}
