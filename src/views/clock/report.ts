import { isPlainToSee, type Report, type ReportLine } from "../../rules/clock/report";
import { segmentOf, turnOf } from "../../rules/core/speed-chart";
import { POOLS } from "../../rules/state/conditions";
import type { Identity } from "../identity";
import { withMargin } from "../margin";
import { inWords, pushableName } from "../notices";
import type { Translate } from "../text";

interface LineView {
  text: string;
  faces: number[];
  /** The button that rolls the damage of Side Effects. */
  sideEffects: { dice: number; label: string } | null;
}

interface ReportView {
  title: string;
  subtitle: string;
  figures: { name: string; lines: LineView[] }[];
  /** Shown when there is nothing for this viewer. */
  quiet: string;
}

function lineText(t: Translate, { code, values }: ReportLine, title: Report["title"]): string {
  const { item, power, grade, band } = values;
  const numbers = POOLS.filter((pool) => `${pool}Was` in values).map((pool) =>
    t("report.pool", { pool: t(`field.${pool}.value`), was: values[`${pool}Was`] ?? 0, now: values[pool] ?? 0 }),
  );
  // After Segment 12 everyone recovers, so the numbers are enough.
  if (code === "recovers" && title === "post12") return numbers.join(", ");
  return t(`report.line.${code}`, {
    ...withMargin(t, inWords(t, values)),
    numbers: numbers.join(", "),
    ...(typeof item === "string" && { power: pushableName(t, { item, name: String(power) }) }),
    ...(code === "riskLost" && { back: t(`loss.${String(grade)}.back`) }),
    ...(typeof band === "string" && { band: t(`band.${band}`) }),
  });
}

function lineView(t: Translate, line: ReportLine, title: Report["title"]): LineView {
  const dice = line.code === "sideEffects" ? Number(line.values.dice) : 0;
  return {
    text: lineText(t, line, title),
    faces: line.faces,
    sideEffects: dice > 0 ? { dice, label: t("report.rollSideEffects", { dice }) } : null,
  };
}

export function reportView(
  t: Translate,
  report: Report,
  identify: (line: ReportLine) => Pick<Identity, "name" | "owned">,
): ReportView {
  const shown = report.lines.filter((line) => isPlainToSee(line) || identify(line).owned);
  const figures = new Map<string, ReportView["figures"][number]>();
  for (const line of shown) {
    const figure = figures.get(line.who) ?? { name: identify(line).name, lines: [] };
    figure.lines.push(lineView(t, line, report.title));
    figures.set(line.who, figure);
  }
  const { title, tick } = report;
  return {
    title: t(`report.title.${title}`, { segment: segmentOf(tick) }),
    subtitle: tick > 0 ? t("report.turn", { turn: turnOf(tick) }) : "",
    figures: [...figures.values()],
    quiet: t(title === "post12" ? "report.everyoneRecovers" : "report.nothing"),
  };
}
