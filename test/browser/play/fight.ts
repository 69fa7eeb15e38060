/** The system's own screens, as a user meets them. */
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { cards, dropOnToken, queueDice } from "../support";

export const BLASTER = "Blaster's player";

export { DAMAGE } from "../../driver/dice";

export const dialog = (page: Page): Locator => page.locator(".s12-dialog");
export const toggle = (page: Page, name: string): Locator => dialog(page).getByRole("checkbox", { name, exact: true });
export const field = (within: Locator, label: string): Locator => within.getByLabel(label, { exact: true });
export const button = (within: Locator, name: string | RegExp): Locator =>
  within.getByRole("button", { name, exact: true });
export const summary = (page: Page): Locator => dialog(page).getByRole("status");
export const lastCard = (page: Page): Locator => cards(page).last();
export const itemRow = (page: Page, name: string): Locator => page.locator(".s12-item", { hasText: name }).last();

const oneLine = (texts: string[]) => texts.join(" ").replace(/\s+/g, " ");
const textOf = async (locator: Locator) => oneLine(await locator.allTextContents());

/** Waits until an element's text, folded parts included, holds all of these. */
export async function shows(locator: Locator, ...texts: string[]): Promise<void> {
  for (const text of texts) await expect.poll(() => textOf(locator)).toContain(text);
}

/** Waits until an element is there, and its text holds none of these. */
export async function lacks(locator: Locator, ...texts: string[]): Promise<void> {
  const found = async () => {
    const all = await locator.allTextContents();
    if (all.length === 0) return `nothing matches ${locator}`;
    return texts.filter((text) => oneLine(all).includes(text));
  };
  await expect.poll(found).toEqual([]);
}

export async function dragAttack(page: Page, attack: string, onto: string): Promise<void> {
  await dropOnToken(itemRow(page, attack), onto);
  await shows(dialog(page).locator(".s12-targets li"), onto);
}

/** Presses Enter with these faces to come, and waits for the card. */
export async function roll(page: Page, ...faces: (number | number[])[]): Promise<Locator> {
  const count = await cards(page).count();
  await dialog(page).locator(":focus").waitFor();
  await queueDice(page, ...faces);
  await page.keyboard.press("Enter");
  await cards(page).nth(count).waitFor({ state: "attached" });
  await dialog(page).waitFor({ state: "detached" });
  return cards(page).nth(count);
}

export async function cancel(page: Page): Promise<void> {
  await page.keyboard.press("Escape");
  await dialog(page).waitFor({ state: "detached" });
}

export async function addTargets(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) {
    const list = field(dialog(page), "Add a target");
    const value = await list.locator("option", { hasText: new RegExp(`^${name} \\(`) }).getAttribute("value");
    await list.selectOption(value);
    await shows(dialog(page).locator(".s12-targets li"), name);
  }
}

/** Runs a function on a token's actor, in the page. For arranging and for reading back, never for the thing under test. */
export function onActor(page: Page, name: string, work: (actor: any, argument: any) => unknown, argument?: unknown) {
  const find = `canvas.scene.tokens.find((token) => token.name === ${JSON.stringify(name)}).actor`;
  return page.evaluate(`Promise.resolve((${work})(${find}, ${JSON.stringify(argument)}))`) as Promise<any>;
}

export function change(page: Page, name: string, changes: object): Promise<void> {
  return onActor(page, name, async (actor, update) => void (await actor.update(update)), changes);
}

export function give(page: Page, name: string, item: object): Promise<void> {
  return onActor(page, name, async (actor, data) => void (await actor.createEmbeddedDocuments("Item", [data])), item);
}

export function vitals(page: Page, name: string) {
  return onActor(page, name, ({ system, statuses }) => ({
    stun: system.stun.value,
    body: system.body.value,
    end: system.end.value,
    statuses: [...statuses].sort(),
  }));
}

export function has(page: Page, name: string, expected: object): Promise<void> {
  return expect.poll(() => vitals(page, name)).toMatchObject(expected);
}

export const tab = (sheet: Locator, name: string): Locator => sheet.getByRole("tab", { name, exact: true });

/** Opens the tab of a character's sheet that something is on, if it is on one that is shut. */
export async function reach(control: Locator): Promise<Locator> {
  const pane = await control.evaluate((element) => element.closest(".s12-character > .tab:not(.active)")?.id);
  if (pane) await control.page().locator(`[aria-controls="${pane}"]`).click();
  return control;
}

/** A button on whichever tab of a sheet. */
export const reachButton = (sheet: Locator, name: string): Promise<Locator> =>
  reach(sheet.getByRole("button", { name, exact: true, includeHidden: true }));

/** Sets one field of a sheet, on whichever tab. */
export async function edit(sheet: Locator, label: string, value: string | boolean) {
  const control = await reach(field(sheet, label));
  if (typeof value === "boolean") await control.click();
  else if (await control.evaluate(({ tagName }) => tagName === "SELECT")) await control.selectOption({ label: value });
  else await control.fill(value).then(() => control.press("Enter"));
}
