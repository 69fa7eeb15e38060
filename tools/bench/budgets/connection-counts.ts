/** The figures for a slow connection that do not depend on the machine. The benchmark prints them, and tests assert them. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { ToolError } from "../../errors";
import type { Faults } from "../../practice-table/server/faults";
import type { Data } from "../../practice-table/shared/data";
import { crowd, keepOnly, squad } from "./crowds";
import { PLAIN_HIT, queueDice, settle } from "./gm-tab";
import { callAgents, declareVolley } from "./inputs";
import * as inTab from "./page";
import { bytesSent, roundTrips } from "./traffic";
import { volleyFaces } from "./writes";

export const GOALS = { bytes: 4000, post12: 5, area: 6, volley: 6, redraws: 0 };

/** A table whose writes can be slowed. */
export interface SlowTable {
  /** Gives the GM's tab on a fresh sample world, changed by `edit` if that is given. */
  load(edit?: (world: Data) => void): Promise<Page>;
  faults: Faults;
  /** The milliseconds that each write of the measured work takes. */
  delay: number;
}

/** Does the work with slow writes, and leaves just those in the log, with any that follow unawaited. */
export async function slowly<Result>(
  { faults, delay }: SlowTable,
  page: Page,
  work: () => Promise<Result>,
): Promise<Result> {
  let sent = 0;
  faults.clear();
  faults.onWrite({ delay, when: () => ++sent > 0 });
  const result = await work();
  for (let before = -1; sent > before;) {
    before = sent;
    await sleep(delay);
    // The tab answers only once it has dealt with what it was sent.
    await page.evaluate("null");
  }
  return result;
}

function figuresWritten({ writes }: Faults): number {
  const updates = writes.filter(({ type }) => type === "Actor");
  return new Set(updates.flatMap(({ parent, documents }) => documents.map(({ _id }) => JSON.stringify([parent, _id]))))
    .size;
}

/** The round trips in the log. Work that missed some of its figures would flatter them. */
function roundTripsFor({ faults }: SlowTable, figures: number): number {
  const written = figuresWritten(faults);
  if (written < figures) throw new ToolError(`Only ${String(written)} of ${String(figures)} figures were written.`);
  return roundTrips(faults.writes);
}

/** The most bytes for an advance in one Turn with nothing due. With no `figures`, it is the bank as it comes. */
export async function bytesOfAdvance(table: SlowTable, turn: number, figures?: number): Promise<number> {
  const { faults } = table;
  const page = await table.load((world) => {
    if (figures) crowd(world, figures);
  });
  const advance = (): Promise<number> => page.evaluate(inTab.nextStop);
  await page.evaluate(inTab.beginFight, []);
  while ((await page.evaluate<number>("game.combat.round")) < turn) await advance();
  await settle(page);
  const sizes: number[] = [];
  while ((await slowly(table, page, advance)) === turn) {
    if (!faults.writes.some(({ type }) => type === "Actor" || type === "ChatMessage")) sizes.push(bytesSent(faults));
  }
  if (sizes.length === 0) throw new ToolError("Something was due at every advance of the Turn.");
  return Math.max(...sizes);
}

const BANK_FIGURES = 27;

export async function post12RoundTrips(table: SlowTable): Promise<number> {
  const page = await table.load();
  const advance = (): Promise<number> => page.evaluate(inTab.nextStop);
  await page.evaluate(inTab.beginFight, []);
  await page.evaluate(inTab.tireEveryone);
  const turn = await advance();
  while ((await slowly(table, page, advance)) === turn);
  return roundTripsFor(table, BANK_FIGURES);
}

export async function areaRoundTrips(table: SlowTable, figures: number): Promise<number> {
  const page = await table.load((world) => {
    squad(world, "Mook", figures);
    keepOnly(world, /^(Blaster|Mook)/);
  });
  await page.evaluate(inTab.setBlastRadius, 8);
  await page.evaluate(inTab.aimBlast, ["Mook 2"]);
  await queueDice(page, [1, 1, 1, ...Array<number>(10 + 3 * figures).fill(6)]);
  await slowly(table, page, () => page.evaluate(inTab.rollAndApply));
  return roundTripsFor(table, figures);
}

/** Leaves the dialog open for this many Agents, all of whom will hit one of three heroes. */
export async function aimVolley(table: SlowTable, shooters: number): Promise<Page> {
  const page = await table.load((world) => {
    squad(world, "Agent", shooters);
  });
  await callAgents(page);
  await declareVolley(page, shooters);
  await queueDice(page, volleyFaces(shooters));
  await settle(page);
  return page;
}

export async function volleyRoundTrips(table: SlowTable, shooters: number): Promise<number> {
  const page = await aimVolley(table, shooters);
  await slowly(table, page, () => page.evaluate(inTab.rollAndApply));
  return roundTripsFor(table, shooters);
}

/** How many cards an advance redraws to no effect, with this many waiting to be applied. */
export async function cardsRedrawn(table: SlowTable, cards: number): Promise<number> {
  const page = await table.load();
  const waiting = page.locator(".s12-card[data-state=pending]");
  await page.evaluate(inTab.setApplyMode, "click");
  await page.evaluate(inTab.beginFight, []);
  await page.evaluate(inTab.advanceTo, "Blaster");
  await page.evaluate(inTab.aimBlast, ["Bank Clerk"]);
  await queueDice(page, PLAIN_HIT);
  await page.locator(".s12-dialog").press("Enter");
  await waiting.first().waitFor({ state: "attached" });
  await page.evaluate(inTab.copyLastMessage, cards - 1);
  await waiting.nth(cards - 1).waitFor({ state: "attached" });
  await settle(page);
  return slowly(table, page, () => page.evaluate(inTab.needlessRedraws));
}
