/** The system check's findings, as a headline and as plain text for a bug report. */
import type { Translate } from "./text";

export interface Finding {
  name: string;
  verdict: "pass" | "skip" | "fail";
  reason: string;
}

interface Checked {
  foundry: string;
  system: string;
  browser: string;
  modules: readonly string[];
  findings: readonly Finding[];
  /** What play has gone on without, and why. */
  failures: readonly (readonly [string, string])[];
}

export interface SystemCheckView {
  summary: string;
  failed: boolean;
  text: string;
}

export function systemCheckReport(
  t: Translate,
  { modules, findings, failures, ...versions }: Checked,
): SystemCheckView {
  const those = (verdict: Finding["verdict"]): Finding[] => findings.filter((each) => each.verdict === verdict);
  const fail = those("fail");
  const skip = those("skip");
  const pass = those("pass");
  const summary = t("systemCheck.summary", { fail: fail.length, skip: skip.length, pass: pass.length });
  const line = ({ name, verdict, reason }: Finding): string =>
    `${t(`systemCheck.verdict.${verdict}`)}  ${name}${reason && `: ${reason.replace(/\s+/g, " ")}`}`;
  const blocks = [
    [
      t("systemCheck.heading", { summary }),
      t("systemCheck.versions", versions),
      t("systemCheck.modules", { list: modules.join(", ") || t("systemCheck.noModules") }),
    ],
    [...fail, ...skip].map(line),
    failures.map(([what, reason]) => t("systemCheck.failure", { what, reason })),
    pass.map(line),
  ];
  const text = blocks.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n");
  return { summary, failed: fail.length > 0, text };
}
