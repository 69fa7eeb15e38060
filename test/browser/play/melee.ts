/** Maneuvers, card actions and places on the map, as a user meets them. */
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { button, dialog, field, onActor, shows } from "./fight";
import { dropOnToken, queueDice, token } from "../support";

export const BRICK = "Brick's player";
export const ARTIST = "Martial Artist's player";

export { HIT, ones, sixes, threes } from "../../driver/dice";

export async function dragManeuver(page: Page, maneuver: string, onto: string): Promise<void> {
  await dropOnToken(button(page.locator(".s12-standard").last(), maneuver), onto);
  await shows(dialog(page).locator(".s12-targets li"), onto);
}

export async function choose(page: Page, label: string, option: string): Promise<void> {
  await field(dialog(page), label).selectOption({ label: option });
}

/** Clicks a button on a card. Its dice are rolled by the GM's client. */
export async function cardAction(
  card: Locator,
  label: string | RegExp,
  gm?: Page,
  ...faces: (number | number[])[]
): Promise<void> {
  if (gm) await queueDice(gm, ...faces);
  await button(card, label).click();
}

/** Without a grid, a cell is the square that it would be. */
export function cellOf(page: Page, name: string): Promise<[number, number]> {
  return page.evaluate((wanted) => {
    const { scene, grid } = (globalThis as any).canvas;
    const found = scene.tokens.find((each) => each.name === wanted);
    const { x, y } = found.getCenterPoint({ x: found._source.x, y: found._source.y });
    const corner = found.width > 1 ? { x: found._source.x + 1, y: found._source.y + 1 } : { x, y };
    const { i, j } = grid.isGridless
      ? { i: Math.floor(corner.y / 100), j: Math.floor(corner.x / 100) }
      : grid.getOffset(corner);
    return [i, j] as [number, number];
  }, name);
}

export function standsAt(page: Page, name: string, row: number, column: number): Promise<void> {
  return expect.poll(() => cellOf(page, name)).toEqual([row, column]);
}

/** Arranges a token, as the GM. Never for the move under test. */
export async function place(gm: Page, name: string, row: number, column: number, changes = {}): Promise<void> {
  await gm.evaluate(
    async ([wanted, i, j, more]: any[]) => {
      const { scene, grid } = (globalThis as any).canvas;
      const found = scene.tokens.find((each) => each.name === wanted);
      const { x, y } = grid.isGridless ? { x: j * 100, y: i * 100 } : grid.getTopLeftPoint({ i, j });
      await found.move({ x, y, action: "displace" }, { constrainOptions: { ignoreWalls: true } });
      await found.update(more);
    },
    [name, row, column, changes],
  );
}

/** Copies an item from a compendium onto a figure. */
export async function equip(gm: Page, name: string, item: string, system = {}): Promise<void> {
  await gm.evaluate(
    async ([who, what, changes]: any[]) => {
      const { canvas, game, fromUuid } = globalThis as any;
      const packs = ["arsenal", "maneuvers"].map((pack) => game.packs.get(`segment-twelve.${pack}`));
      const entry = packs.flatMap(({ index }) => index.contents).find((each) => each.name === what);
      const { type, img, system: stock } = (await fromUuid(entry.uuid)).toObject();
      const { actor } = canvas.scene.tokens.find((each) => each.name === who);
      await actor.createEmbeddedDocuments("Item", [{ name: what, type, img, system: { ...stock, ...changes } }]);
    },
    [name, item, system],
  );
}

export async function tooltipOf(page: Page, name: string): Promise<Locator> {
  await page.mouse.move(0, 0);
  await token(page, name).hover();
  await shows(page.getByRole("tooltip"), name);
  return page.getByRole("tooltip");
}

/** As the GM, on one row of a card. */
export async function amend(card: Locator, name: string, changes: Record<string, string>): Promise<void> {
  await cardAction(card.locator(".s12-row", { hasText: name }).last(), "Amend");
  const form = card.page().locator(".s12-prompt");
  for (const [label, value] of Object.entries(changes)) {
    const control = field(form, label);
    await (/^\d+$/.test(value) ? control.fill(value) : control.selectOption({ label: value }));
  }
  await button(form, "Amend").click();
  await form.waitFor({ state: "detached" });
}

/** Arranges a token's own settings, as the GM. */
export async function changeToken(gm: Page, name: string, changes: object): Promise<void> {
  await gm.evaluate(
    async ([wanted, update]: any[]) =>
      void (await (globalThis as any).canvas.scene.tokens.getName(wanted).update(update)),
    [name, changes],
  );
}

export function setStatus(gm: Page, name: string, status: string): Promise<void> {
  return onActor(gm, name, async (actor, id) => void (await actor.toggleStatusEffect(id, { active: true })), status);
}

/** The names in the open dialog's list of targets. */
export const targetNames = (page: Page): Promise<string[]> => dialog(page).locator(".s12-target b").allTextContents();

/** The names that the open dialog offers to add. */
export async function offeredTargets(page: Page): Promise<string[]> {
  const options = await field(dialog(page), "Add a target").locator("option").allTextContents();
  return options.slice(1).map((option) => option.replace(/ \(.*/, ""));
}
