/** How many presses and keys it takes, with a real mouse and keyboard. A drag is one. */
import type { Page } from "playwright-core";
import type { Row } from "../measure";
import * as inTab from "./page";
import { row } from "./rows";
import { AGENTS, type GmTab, loadSampleWorld } from "./gm-tab";

const token = (page: Page, name: string) => page.locator(".pt-board").getByRole("button", { name, exact: true });
const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

/** Until the card says that it is applied. */
async function inputsTo(page: Page, declare: () => Promise<void>): Promise<number> {
  await page.evaluate(
    `globalThis.inputs = 0; for (const type of ["mousedown", "keydown"]) addEventListener(type, () => inputs++, true)`,
  );
  await declare();
  await page.locator(".s12-dialog :focus").waitFor();
  await page.keyboard.press("Enter");
  await page.locator(".s12-card[data-state=applied]").waitFor({ state: "attached" });
  return page.evaluate<number>("inputs");
}

/** Leaves the Agents up, on a speed chart that is in view. */
export async function callAgents(page: Page): Promise<void> {
  await page.evaluate(inTab.beginFight, []);
  await page.evaluate(inTab.advanceTo, "Agent");
  await page.getByRole("tab", { name: "Combat" }).click();
}

export async function declareVolley(page: Page, shooters = AGENTS.length): Promise<void> {
  await page.locator(".is-up").getByRole("button", { name: "Volley", exact: true }).click();
  await press(page, "Leave out Martial Artist");
  await page.getByLabel("Targets go").selectOption({ label: "Evenly" });
  await page
    .locator(".s12-dialog")
    .getByText(`${String(Math.floor(shooters / 3))} shots`)
    .nth(shooters % 3 ? 0 : 2)
    .waitFor();
}

/** Choosing from a list is two presses, which Playwright does not make. */
const CHOICE = 2;

export async function inputs(gmTab: GmTab): Promise<Row[]> {
  const { page } = gmTab;
  await loadSampleWorld(gmTab);
  const blast = page.locator(".s12-item", { hasText: "Energy Blast" });
  const single = await inputsTo(page, () => blast.dragTo(token(page, "Mook 1")));

  await loadSampleWorld(gmTab);
  for (const name of AGENTS.slice(0, 6)) await token(page, name).press("Shift+KeyT");
  const spread = await inputsTo(page, () => press(page, "Energy Blast"));

  await loadSampleWorld(gmTab);
  await callAgents(page);
  const volley = (await inputsTo(page, () => declareVolley(page))) + CHOICE;
  return [
    row("Inputs: one attack, applied", single, "", 2),
    row("Inputs: a Spread on six who are targeted", spread, "", 4),
    row("Inputs: twelve Agents fire at three heroes", volley, "", 6),
  ];
}
