/** The speed chart, as a user meets it. */
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { button, shows } from "./fight";
import { joinCombat, sidebar } from "../support";

export const chart = (page: Page): Locator => page.locator(".s12-chart");
export const moves = (page: Page): Locator => page.locator(".s12-moves");
export const prompt = (page: Page): Locator => page.locator(".s12-prompt");
export const figure = (page: Page, name: string): Locator => chart(page).locator(`.s12-figure[aria-label="${name}"]`);

/** Such as "4 Blaster to act". */
export async function stop(page: Page): Promise<string> {
  return chart(page).evaluate(
    (element) =>
      `${element.querySelector("[aria-current]")?.textContent} ${element.querySelector(".s12-up")?.textContent}`,
  );
}

export const isAt = (page: Page, text: string) => expect.poll(() => stop(page)).toContain(text);

/** Waits until the tracker has caught up with the next step of the fight. */
async function stepping(page: Page, work: () => Promise<unknown>): Promise<void> {
  const before = await page.evaluate("game.combat.system.fight.step ?? 0");
  await work();
  await page.waitForFunction(`game.combat.system.fight.step > ${before}`);
  await page.evaluate("ui.combat.render().then(() => null)");
}

export async function move(page: Page, name = "End Phase"): Promise<void> {
  await sidebar(page, "Combat");
  await stepping(page, () => button(moves(page), name).click());
}

export async function begin(gm: Page, ...names: string[]): Promise<void> {
  await joinCombat(gm, ...names);
  await move(gm, "Begin the fight");
}

export async function until(gm: Page, text: string): Promise<void> {
  for (let advances = 0; !(await stop(gm)).startsWith(text); advances++) {
    expect(advances, `never came to ${text}`).toBeLessThan(40);
    await stepping(gm, () => button(moves(gm), "End Phase").click());
  }
}

/** Unfolds a figure's row, and its squad's, and clicks one of its buttons. */
export async function press(page: Page, name: string, label: string | RegExp): Promise<void> {
  await sidebar(page, "Combat");
  const row = figure(page, name);
  for (const fold of await chart(page)
    .locator("details", { has: page.locator(`.s12-figure[aria-label="${name}"]`) })
    .all()) {
    if ((await fold.getAttribute("open")) === null) await fold.locator("> summary").click();
  }
  const fold = row.locator("> details");
  if ((await fold.getAttribute("open")) === null) await fold.locator("> summary").click();
  await button(row.locator(".s12-actions, .s12-lasting-effect"), label).click();
}

/** `details` fills in the action's form, if it has one. */
export async function takeAction(
  page: Page,
  name: string,
  label: string | RegExp,
  details?: (form: Locator) => Promise<unknown>,
) {
  await stepping(page, async () => {
    await press(page, name, label);
    if (!details) return;
    await details(prompt(page));
    await page.keyboard.press("Enter");
    await prompt(page).waitFor({ state: "detached" });
  });
}

export const hold = (page: Page, name: string, trigger: string) =>
  takeAction(page, name, "Hold", (form) => form.getByLabel("Waiting for").fill(trigger));

export async function tagged(page: Page, name: string, ...texts: string[]): Promise<void> {
  await shows(figure(page, name), ...texts);
}
