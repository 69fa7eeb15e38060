/** Advancing a Phase in the bank's fight, and in one ten times its size. */
import type { Row } from "../measure";
import { crowd } from "./crowds";
import * as inTab from "./page";
import { row, timeRow } from "./rows";
import { type GmTab, loadSampleWorld, type Timing, timing } from "./gm-tab";

/** `writes` is the most that a step made with nothing due. */
async function advancing(gmTab: GmTab, figures: number): Promise<Timing & { writes: number }> {
  const { page, table } = gmTab;
  await loadSampleWorld(gmTab, (world) => {
    crowd(world, figures);
  });
  await page.evaluate(inTab.beginFight, []);
  await page.getByRole("tab", { name: "Combat" }).click();
  const counts: number[] = [];
  const step = async (): Promise<number> => {
    table.faults.clear();
    const time = await page.evaluate(inTab.advance);
    const made = table.faults.writes;
    if (!made.some(({ type }) => type === "Actor" || type === "ChatMessage")) counts.push(made.length);
    return time;
  };
  return { ...(await timing(page, 11, () => Promise.resolve(), step)), writes: Math.max(...counts) };
}

export async function phases(gmTab: GmTab): Promise<Row[]> {
  const small = await advancing(gmTab, 24);
  const large = await advancing(gmTab, 240);
  return [
    row("Writes: a Phase with nothing due, 24 figures", small.writes, "", 1),
    row("Writes: a Phase with nothing due, 240 figures", large.writes, "", 1),
    timeRow("Advancing a Phase, 24 figures", small),
    timeRow("Advancing a Phase, 240 figures", large),
    {
      ...row("240 figures against 24", large.whole / small.whole, "times", 12),
      System: `${(large.system / small.system).toFixed(1)} times`,
    },
  ];
}
