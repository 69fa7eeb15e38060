/** The GM's tab at a practice table, and a stopwatch for it. */
import type { Page } from "playwright-core";
import type { Table } from "../../practice-table";
import type { Data } from "../../practice-table/shared/data";
import { median } from "../measure";

export interface GmTab {
  table: Table;
  page: Page;
}

export const AGENTS = Array.from({ length: 12 }, (_, index) => `Agent ${String(index + 1)}`);

/** A sure hit, ten dice that make 35 STUN, and no knockback. */
export const PLAIN_HIT = [2, 2, 2, 4, 3, 6, 1, 5, 2, 4, 3, 3, 4, 6, 6];

/** Loads the sample world afresh, changed by `edit` if that is given. */
export async function loadSampleWorld({ table, page }: GmTab, edit?: (world: Data) => void): Promise<void> {
  await page.goto("about:blank");
  table.reset(edit);
  await page.goto(table.url);
  await page.evaluate("practiceTable.ready");
  await settle(page);
}

export async function queueDice(page: Page, faces: readonly number[]): Promise<void> {
  await page.evaluate(`practiceTable.queueDice(${JSON.stringify(faces)})`);
}

/** Waits out the redraw that follows a burst of changes. */
export async function settle(page: Page): Promise<void> {
  await page.evaluate(
    "new Promise((resolve) => setTimeout(() => requestAnimationFrame(() => setTimeout(resolve)), 40))",
  );
}

/** Milliseconds of script in the system's bundle, leaving out its calls into the table. */
export async function systemTime(page: Page, work: () => Promise<unknown>): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send("Profiler.enable");
  await session.send("Profiler.setSamplingInterval", { interval: 250 });
  await session.send("Profiler.start");
  await work();
  await settle(page);
  const { nodes, samples = [], timeDeltas = [] } = (await session.send("Profiler.stop")).profile;
  await session.detach();

  // A built-in has no file of its own, and counts for whoever called it.
  const own = new Set<number>();
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const visit = (id: number, caller: string): void => {
    const { callFrame, children = [] } = byId.get(id) ?? {};
    const file = callFrame?.url ? callFrame.url : caller;
    if (file.includes("/systems/")) own.add(id);
    for (const child of children) visit(child, file);
  };
  visit(nodes[0]?.id ?? 0, "");
  return samples.reduce((sum, id, index) => sum + (own.has(id) ? (timeDeltas[index] ?? 0) : 0), 0) / 1000;
}

/** Medians, in milliseconds. */
export interface Timing {
  whole: number;
  system: number;
}

/** `work` times itself. The profiler slows it, so the system's part comes from further runs. */
export async function timing(
  page: Page,
  runs: number,
  prepare: () => Promise<unknown>,
  work: () => Promise<number>,
): Promise<Timing> {
  const whole: number[] = [];
  const system: number[] = [];
  for (let run = 0; run < runs + Math.ceil(runs / 3); run++) {
    await prepare();
    await settle(page);
    if (run < runs) whole.push(await work());
    else system.push(await systemTime(page, work));
  }
  return { whole: median(whole), system: median(system) };
}
