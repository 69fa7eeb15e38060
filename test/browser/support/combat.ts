/** Combat, the clock and the ruler, by mouse and keyboard. */
import type { Locator, Page } from "playwright-core";
import { cellPosition, floor, token } from "./pages";

export const turnMarker = (page: Page): Locator => page.locator(".pt-token[data-turn-marker]");

/** Clicks an empty corner of the map. */
async function selectNothing(page: Page): Promise<void> {
  const room = (await page.locator(".pt-map-room").boundingBox())!;
  await page.mouse.click(room.x + room.width - 1, room.y + 1);
}

/** Adds these tokens, or "all" that this user owns, in one write. The first must be new to it. Leaves none selected. */
export async function joinCombat(page: Page, ...names: string[]): Promise<void> {
  const all = names[0] === "all";
  await selectNothing(page);
  if (all) await page.getByRole("button", { name: "Select all your tokens" }).click();
  else for (const name of names) await token(page, name).press("Shift+Space");
  const first = all ? page.locator('.pt-token[aria-pressed="true"]').first() : token(page, names[0]!);
  await first.press("ContextMenu");
  const hud = page.getByRole("group", { name: "Token controls" });
  await hud.getByRole("button", { name: "Add to combat" }).click();
  await hud.getByRole("button", { name: "Remove from combat" }).waitFor();
  await page.keyboard.press("Escape");
  await selectNothing(page);
}

/** The seconds that the clock shows. */
export async function worldTime(page: Page): Promise<number> {
  return Number(await page.locator("[data-world-time]").getAttribute("data-world-time"));
}

/** As a GM. Returns once this tab's clock has moved. */
export async function advanceTime(page: Page, label: "Turn" | "Minute" | "Hour" | "Day" | "Month"): Promise<void> {
  const before = await worldTime(page);
  await page.getByTitle("Advance time").click();
  await page.getByRole("group", { name: "Advance time by" }).getByRole("button", { name: label }).click();
  await page.locator(`[data-world-time]:not([data-world-time="${before}"])`).waitFor();
}

interface HeldDrag {
  /** Such as "8 m", recorded moves included. */
  distance: string;
  /** The colours as #rrggbb, from the first recorded move on. The cells include the starting one. */
  cells: string[];
  segments: string[];
  /** Releases the button. The move is written a moment later. */
  drop(): Promise<void>;
}

/** Drags a token to the middle of a cell, and reads the ruler with the button still down. */
export async function holdDrag(page: Page, name: string, row: number, column: number): Promise<HeldDrag> {
  const box = (await floor(page).boundingBox())!;
  const { x, y } = await cellPosition(page, row, column);
  await token(page, name).hover();
  await page.mouse.down();
  await page.mouse.move(box.x + x, box.y + y);
  const colors = (kind: string) =>
    page.locator(`[data-ruler="${kind}"]`).evaluateAll((all) => all.map((part) => part.dataset.color ?? ""));
  return {
    distance: await page.locator(".pt-distance").innerText(),
    cells: await colors("cell"),
    segments: await colors("segment"),
    drop: () => page.mouse.up(),
  };
}
