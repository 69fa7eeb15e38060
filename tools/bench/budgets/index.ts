/** The built system on the practice table, in Chromium. */
import { readFileSync } from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";
import { buildSystem } from "../../build";
import { ENTRY } from "../../build/script";
import { STARTUP_LIMIT_KB, startupScripts } from "../../build/startup";
import { chromiumPath } from "../../chromium";
import { ToolError } from "../../errors";
import { DIST, filesUnder } from "../../paths";
import { startTable } from "../../practice-table";
import type { Row } from "../measure";
import { connection } from "./connection";
import { dangerRoom } from "./danger-room";
import { dialog } from "./dialog";
import { longFight } from "./fight";
import { inputs } from "./inputs";
import { phases } from "./phases";
import { row } from "./rows";
import type { GmTab } from "./gm-tab";
import { writes } from "./writes";

/** An emulated GPU would take its time from the same processors. */
const ARGS = ["--disable-gpu", "--disable-software-rasterizer", "--disable-gpu-compositing", "--in-process-gpu"];

let built: Promise<unknown> | undefined;

async function script(): Promise<Row[]> {
  await (built ??= buildSystem());
  const read = (file: string): string => readFileSync(path.join(DIST, file), "utf8");
  const kilobytes = (files: string[]): number => Buffer.byteLength(files.map(read).join("")) / 1000;
  const atStart = startupScripts(ENTRY, read);
  const later = filesUnder(DIST).filter((file) => file.endsWith(".js") && !atStart.includes(file));
  return [
    row("Script that a client loads at start", kilobytes(atStart), "kB", STARTUP_LIMIT_KB),
    row("Script that loads on first use", kilobytes(later), "kB"),
  ];
}

async function atTable(measure: (gmTab: GmTab) => Promise<Row[]>): Promise<Row[]> {
  await (built ??= buildSystem());
  const browser = await chromium.launch({ executablePath: chromiumPath(), args: ARGS });
  const table = await startTable({ systemDir: DIST, port: 0 });
  try {
    const page = await browser.newPage();
    const problems: string[] = [];
    page.on("pageerror", ({ message }) => problems.push(message));
    page.on("console", (message) => {
      if (message.type() === "error") problems.push(message.text());
    });
    const rows = await measure({ table, page });
    if (problems.length > 0) throw new ToolError(`The page reported errors:\n${problems.join("\n")}`);
    return rows;
  } finally {
    await Promise.all([browser.close(), table.close()]);
  }
}

export const BUDGETS: [name: string, measure: () => Promise<Row[]>][] = [
  ["inputs", () => atTable(inputs)],
  ["script", script],
  ["dialog", () => atTable(dialog)],
  ["writes", () => atTable(writes)],
  ["phases", () => atTable(phases)],
  ["connection", () => atTable(connection)],
  ["fight", () => atTable(longFight)],
  ["danger-room", () => atTable(dangerRoom)],
];
