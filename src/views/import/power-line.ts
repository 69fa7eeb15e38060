import type { Translate } from "../text";
import type { Line } from "./report";

/** What became of a line that was typed on a sheet. Nothing is added for one that is no item, such as Regeneration. */
export function powerLineText(
  t: Translate,
  report: readonly (Line & { understood: string })[],
  added: boolean,
): string {
  const openings = report.map(({ name, understood, verdict }) =>
    verdict === "text"
      ? t("import.line.addedAsText", { power: name })
      : t("import.line.added", { power: understood || name }),
  );
  const remarks = new Set(report.flatMap((line) => line.remarks));
  return [...(added ? openings : [t("import.line.nothing")]), ...remarks].join(" ");
}
