/** The attack dialog with its odds: 20d6 against six targets, no two of them alike. */
import type { Page } from "playwright-core";
import type { Row } from "../measure";
import * as inTab from "./page";
import { timeRow } from "./rows";
import { AGENTS, type GmTab, loadSampleWorld, timing } from "./gm-tab";

const TARGETS = AGENTS.slice(0, 6);
const FRAME_MS = 16;
const SUGGEST_MS = 100;

const operate = (page: Page, selector: string, value?: string): Promise<number> =>
  page.evaluate(inTab.operate, { selector, ...(value !== undefined && { value }) });

/** No two rounds give a target the same ED and CON, so the odds that are remembered from one are no use in the next. */
function defenses(round: number): Record<string, object> {
  const each = (index: number) => ({ ed: 20 + 6 * index + (round % 6), con: 15 + Math.floor(round / 6) });
  return Object.fromEntries(TARGETS.map((name, index) => [name, { system: { characteristics: each(index) } }]));
}

/** The Spread costs 8 DCs, so 20d6 are left of 28d6, or of 27d6 with a Push. */
async function open(gmTab: GmTab): Promise<void> {
  const { page } = gmTab;
  await loadSampleWorld(gmTab);
  await page.evaluate(inTab.setBlast, "28d6");
  await page.evaluate(inTab.change, defenses(0));
  await page.evaluate(inTab.aimBlast, TARGETS);
  await operate(page, "[name=takedown][value=no]");
  await expectTwentyDice(page);
}

async function expectTwentyDice(page: Page): Promise<void> {
  await page.locator(".s12-dialog [role=status]", { hasText: "20d6" }).waitFor();
  await page.locator(".s12-odds tr").nth(TARGETS.length).waitFor();
}

/** Suggest has little to do when nothing is legal, and gives up when there is too much. */
async function expectSuggestion(page: Page): Promise<void> {
  await page.locator(".s12-dialog .is-advice", { hasText: "plain attack" }).waitFor();
}

export async function dialog(gmTab: GmTab): Promise<Row[]> {
  const { page } = gmTab;
  let round = 0;
  const newDefenses = () => page.evaluate(inTab.change, defenses(++round));
  const level = (dice: string) => operate(page, "[name=level]", dice);
  const suggest = () => operate(page, "[data-goal=drop]");
  const takeBack = () => operate(page, "[name=modifier]", "-1");

  await open(gmTab);
  const same = await timing(page, 15, takeBack, () => operate(page, "[name=modifier]", "1"));
  const lower = () => level("27d6").then(newDefenses);
  const fresh = await timing(page, 15, lower, () => level(""));
  await expectTwentyDice(page);
  await operate(page, "[name=pull]");
  const pulled = await timing(page, 15, lower, () => level(""));

  await operate(page, "[name=pull]");
  await operate(page, "[name=takedown][value=yes]");
  const takedown = await timing(page, 15, takeBack, () => operate(page, "[name=modifier]", "1"));

  const cold = await timing(page, 3, () => open(gmTab), suggest);
  await expectSuggestion(page);
  const unseen = await timing(page, 9, () => takeBack().then(newDefenses), suggest);
  await expectSuggestion(page);
  return [
    timeRow("Dialog: a new OCV modifier", same, FRAME_MS),
    timeRow("Dialog: a new power level, so fresh odds", fresh, FRAME_MS),
    timeRow("Dialog: the same, pulled", pulled, FRAME_MS),
    timeRow("Dialog: a new OCV modifier, for takedowns", takedown, FRAME_MS),
    timeRow("Suggest: the first since the page loaded", cold, SUGGEST_MS),
    timeRow("Suggest: against new defenses", unseen, SUGGEST_MS),
  ];
}
