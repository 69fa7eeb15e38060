import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { CINDER, DRIFTER } from "../import/villains";
import { BLASTER, button, dragAttack, field, has, itemRow, roll, shows } from "./play/fight";
import { dropOnCell, notices, openSheet, reload, sidebar, usually, useTable, viewScene, windowTitled } from "./support";

const pasteWindow = (page: Page) => windowTitled(page, "Paste a character");
const report = (page: Page) => windowTitled(page, "Import report");
const line = (page: Page, text: string) => pasteWindow(page).locator(".s12-paste-line", { hasText: text });

async function setClipboard(page: Page, text: string): Promise<void> {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
}

async function open(page: Page): Promise<void> {
  await button(await sidebar(page, "Actors"), "Paste text").click();
  await pasteWindow(page).locator("textarea:focus").waitFor();
}

async function paste(page: Page, text: string): Promise<void> {
  await setClipboard(page, text);
  await open(page);
  await page.keyboard.press("ControlOrMeta+V");
}

describe.each(usually(14))("on v%i", (generation) => {
  const table = useTable(generation);
  const stored = (name: string) => table.world().actors.filter((actor: any) => actor.name === name);

  async function join(user?: string): Promise<Page> {
    const page = await table.join(user);
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await button(page.locator(".sheet"), "Close Window").click();
    return page;
  }

  test("a 4th-edition villain takes three inputs, attacks with no edits, gains a power from a line and is copied", async () => {
    const gm = await join();
    const actors = await sidebar(gm, "Actors");
    await setClipboard(gm, CINDER);
    await gm.evaluate(() => {
      const inputs: string[] = ((globalThis as any).inputs = []);
      const note = ({ type, key }: any) => /^(Control|Meta)$/.test(key) || inputs.push(key ?? type);
      for (const type of ["click", "keydown"]) addEventListener(type, note, true);
    });
    await button(actors, "Paste text").click();
    await pasteWindow(gm).locator("textarea:focus").waitFor();
    await gm.keyboard.press("ControlOrMeta+v");
    await shows(line(gm, "Furnace Breath").locator("td").last(), "10d6");
    await shows(pasteWindow(gm).locator(".is-flagged"), "Brimstone");
    await gm.keyboard.press("Enter");
    await shows(report(gm), "1 of 1 imported", "Cinder Jack", "Pasted text", "Brimstone");
    expect(await gm.evaluate("inputs")).toEqual(["click", "v", "Enter"]);
    const [{ img, prototypeToken }] = stored("Cinder Jack");
    expect(prototypeToken).toMatchObject({ disposition: -1, texture: { src: img } });
    expect(
      await report(gm)
        .locator("img")
        .evaluate((face: any) => face.decode().then(() => face.src)),
    ).toContain("faces/");
    await button(report(gm), "Done").click();

    await viewScene(gm, "Alley (squares)");
    await dropOnCell(button(actors, "Cinder Jack"), 8, 1);
    const sheet = await openSheet(gm, "Cinder Jack");
    await sidebar(gm, "Chat");
    await dragAttack(gm, "Furnace Breath", "Mook 1");
    await roll(gm, 2, 2, 2);
    await has(gm, "Mook 1", { statuses: ["takenOut"] });
    await has(gm, "Cinder Jack", { end: 41 });

    const powerLine = field(sheet, "Add a power from one line");
    await powerLine.fill("a nice hat");
    await powerLine.press("Enter");
    await shows(sheet, "No power was found");
    expect(await powerLine.inputValue()).toBe("a nice hat");
    await powerLine.fill("Poker: Blast 10d6, Armor Piercing; OAF");
    await powerLine.press("Enter");
    await shows(sheet.locator(".s12-power-line"), "Added", "10d6", "Armor Piercing", "OAF");
    await shows(itemRow(gm, "Poker"), "10d6", "7 END");

    await button(sheet, "Copy as text").click();
    await shows(notices(gm), "Cinder Jack is on the clipboard");
    expect(await gm.evaluate("navigator.clipboard.readText()")).toMatch(/Cinder Jack.*Poker/s);
    await button(await sidebar(gm, "Actors"), "Brick").click({ button: "right" });
    await gm.locator("#context-menu").getByText("Copy as text").click();
    await expect.poll(() => gm.evaluate("navigator.clipboard.readText()")).toMatch(/^Name: Brick/);
  });

  test("nothing is lost or guessed: other text, a question, a correction, a reload, a failed write and a namesake", async () => {
    const gm = await join();
    await paste(gm, "Milk, eggs and 2 lemons");
    await gm.keyboard.press("Enter");
    await shows(pasteWindow(gm), "This is not a stat block");
    await gm.keyboard.press("Escape");

    await paste(gm, DRIFTER);
    await gm.keyboard.press("Enter");
    await shows(pasteWindow(gm), "Answer the marked question first");
    expect(table.faults.writes).toEqual([]);
    await pasteWindow(gm).getByRole("radio", { name: /^6th/ }).check();
    const name = '<img id="typed" src=x> & Co';
    await line(gm, "Pistol").getByRole("textbox").fill("Pistol: RKA 2d6");
    await line(gm, "Drifter").getByRole("textbox").fill(`Drifter ${name}`);
    await shows(pasteWindow(gm).getByRole("heading", { level: 2 }), "& Co");
    expect(await gm.locator("#typed").count()).toBe(0);
    await line(gm, "Drifter").getByRole("textbox").fill("Drifter");
    await gm.keyboard.press("Escape");
    await pasteWindow(gm).waitFor({ state: "detached" });

    await reload(gm);
    await open(gm);
    table.faults.onWrite({ times: 1, fail: true });
    await gm.keyboard.press("Enter");
    await shows(pasteWindow(gm), "Your text is still here");
    await gm.keyboard.press("Enter");
    await report(gm).getByRole("radio", { name: "Heroes" }).check();
    await expect.poll(() => stored("Drifter")[0].prototypeToken.disposition).toBe(1);
    expect(stored("Drifter")[0].system.edition).toBe(6);
    expect(stored("Drifter")[0].items.find((item: any) => item.name === "Pistol").system.dice).toBe("2d6");
    await button(report(gm), "Done").click();
    await open(gm);
    expect(await pasteWindow(gm).getByLabel("Stat block").inputValue()).toBe("");

    const [chooser] = await Promise.all([
      gm.waitForEvent("filechooser"),
      button(await sidebar(gm, "Actors"), "Import file").click(),
    ]);
    await chooser.setFiles({
      name: "drifter.txt",
      mimeType: "text/plain",
      buffer: Buffer.from(`\ufeff${DRIFTER}`, "utf16le"),
    });
    await pasteWindow(gm).getByRole("radio", { name: /^6th/ }).check();
    expect(await pasteWindow(gm).getByRole("radio", { name: "Make a new character" }).isChecked()).toBe(true);
    await pasteWindow(gm).getByRole("radio", { name: "Update Drifter" }).check();
    await gm.keyboard.press("Enter");
    await shows(report(gm), "Updated in place", "Dice: 2d6 → 1d6+1");
    expect(stored("Drifter")).toHaveLength(1);
  });

  test("a player who may not create actors must say which of their own it updates", async () => {
    const player = await join(BLASTER);
    await paste(player, CINDER);
    await player.keyboard.press("Enter");
    await shows(pasteWindow(player), "Answer the marked question first");
    expect(table.faults.writes).toEqual([]);
    await player.keyboard.press("Space");
    await player.keyboard.press("Enter");
    await shows(report(player), "Updated in place", "“Blaster” → “Cinder Jack”");
  });
});
