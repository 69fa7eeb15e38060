import { cpus } from "node:os";
import { ToolError } from "../errors";
import { BUDGETS } from "./budgets";
import { importing } from "./import";
import type { Row } from "./measure";
import { statBlocks } from "./stat-blocks";

const GROUPS = new Map<string, () => Row[] | Promise<Row[]>>([
  ...BUDGETS,
  ["import", importing],
  ["stat-blocks", statBlocks],
]);

function table(rows: Row[]): string {
  const headings = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  const cells = [headings, ...rows.map((row) => headings.map((heading) => row[heading] ?? ""))];
  const widths = headings.map((_, column) => Math.max(...cells.map((line) => line[column]?.length ?? 0)));
  const padded = (cell: string, column: number): string => cell[column ? "padStart" : "padEnd"](widths[column] ?? 0);
  return cells.map((line) => line.map(padded).join("  ")).join("\n");
}

export async function main(names: string[]): Promise<void> {
  if (names.some((name) => !GROUPS.has(name))) {
    throw new ToolError(`Usage: npm run bench -- [GROUP...]\nThe groups are: ${[...GROUPS.keys()].join(", ")}`);
  }
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model ?? "unknown processor"}`);
  for (const [name, measure] of GROUPS) {
    if (names.length === 0 || names.includes(name)) console.log(`\n${name}\n${table(await measure())}`);
  }
}
