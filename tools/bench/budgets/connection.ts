/** Play over a connection on which every write takes 150 ms, and the largest cases of a fight. */
import type { Page } from "playwright-core";
import { median, type Row } from "../measure";
import * as counts from "./connection-counts";
import { type GmTab, loadSampleWorld, settle, systemTime } from "./gm-tab";
import * as inTab from "./page";
import { row } from "./rows";

const { GOALS } = counts;
const DELAY_MS = 150;
const RUNS = 3;

async function volleyTime(table: counts.SlowTable, shooters: number): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await counts.aimVolley(table, shooters);
    times.push(await systemTime(page, () => counts.slowly(table, page, () => page.evaluate(inTab.rollAndApply))));
  }
  return median(times);
}

/** Bytes of the page's heap that survive a collection. */
async function heapHeld(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  await session.detach();
  return usedSize;
}

/** Each run is the first dialog since the page loaded. */
async function strikeDialog(table: counts.SlowTable, str: number): Promise<Row[]> {
  const times: number[] = [];
  const held: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await table.load();
    await page.evaluate(inTab.change, { Brick: { "system.characteristics.str": str } });
    await settle(page);
    const before = await heapHeld(page);
    times.push(await page.evaluate(inTab.openStrike, "Bank Clerk"));
    held.push((await heapHeld(page)) - before);
  }
  return [
    row(`The dialog at STR ${String(str)}: opening`, median(times), "ms", 300),
    row(`The dialog at STR ${String(str)}: memory held`, median(held) / 1e6, "MB", 50),
  ];
}

/** About the strongest Strike that has odds of damage, and so the slowest. */
const STR_WITH_ODDS = 280;

export async function connection(gmTab: GmTab): Promise<Row[]> {
  const table: counts.SlowTable = {
    load: (edit) => loadSampleWorld(gmTab, edit).then(() => gmTab.page),
    faults: gmTab.table.faults,
    delay: DELAY_MS,
  };
  const sent = (what: string, bytes: number): Row => row(what, bytes / 1000, "kB", GOALS.bytes / 1000);
  const few = await volleyTime(table, 12);
  const many = await volleyTime(table, 100);
  return [
    sent("Sent for an advance with nothing due, the bank", await counts.bytesOfAdvance(table, 3)),
    sent("Sent for an advance with nothing due, 240 figures", await counts.bytesOfAdvance(table, 3, 240)),
    row("Round trips: post-12 with 27 tired figures", await counts.post12RoundTrips(table), "", GOALS.post12),
    row("Round trips: an area over 60 figures", await counts.areaRoundTrips(table, 60), "", GOALS.area),
    row("Round trips: a volley of twelve", await counts.volleyRoundTrips(table, 12), "", GOALS.volley),
    row("CPU: a volley of 12", few, "ms"),
    row("CPU: a volley of 100", many, "ms"),
    row("CPU: a volley of 100 against one of 12", many / few, "times", 9),
    row("Unchanged cards redrawn by an advance, of 40", await counts.cardsRedrawn(table, 40), "", GOALS.redraws),
    ...(await strikeDialog(table, 999)),
    ...(await strikeDialog(table, STR_WITH_ODDS)),
  ];
}
