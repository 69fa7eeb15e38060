import type { Row } from "../measure";
import type { Timing } from "./gm-tab";

function amount(value: number, unit: string): string {
  return `${value.toFixed(Number.isInteger(value) || value >= 100 ? 0 : 1)} ${unit}`.trim();
}

/** With no `most`, the figure has no goal of its own. */
export function row(what: string, value: number, unit: string, most?: number): Row {
  const figure = { What: what, Measured: amount(value, unit), System: "" };
  if (most === undefined) return figure;
  return {
    ...figure,
    Goal: amount(most, unit),
    Verdict: value <= most ? "holds" : `${amount(value - most, unit)} over`,
  };
}

export function timeRow(what: string, { whole, system }: Timing, most?: number): Row {
  return { ...row(what, whole, "ms", most), System: amount(system, "ms") };
}
