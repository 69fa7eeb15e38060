import { readFileSync } from "node:fs";
import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { BLASTER, button, dialog, edit, field, has, lacks, lastCard, onActor, shows, tab } from "./play/fight";
import { openSheet, reload, target, useTable, windowTitled } from "./support";

const table = useTable(14);

const names = (sheet: Locator) => sheet.getByRole("tabpanel").locator(".s12-name").allTextContents();

test("a player stars, filters and sends a power in play mode, under numbers that never scroll away", async () => {
  await table.join();
  const player = await table.join(BLASTER);
  const sheet = windowTitled(player, "Blaster");
  const pinned = () => Promise.all([".s12-pools", ".s12-stats"].map((part) => sheet.locator(part).boundingBox()));
  const places = await pinned();
  for (const name of ["Abilities", "Build", "Notes", "Play"]) {
    await tab(sheet, name).click();
    await sheet.getByRole("tabpanel").evaluate((pane) => pane.scrollTo(0, pane.scrollHeight));
    expect(await pinned()).toEqual(places);
  }

  await button(sheet, "Favourite Force Field").click();
  await expect.poll(async () => (await names(sheet))[0]).toBe("Force Field");
  await button(sheet, "Play mode").click();
  await lacks(sheet, "Add attack");
  await reload(player);
  await shows(sheet, "Favourites");
  expect(await button(sheet, /^(Edit|Delete) /).count()).toBe(0);

  await target(player, "Bank Clerk");
  await field(sheet, "Filter").pressSequentially("killing");
  await expect.poll(() => names(sheet)).toEqual(["Piercing Beam"]);
  await button(sheet, "Send to chat Piercing Beam").click();
  await shows(lastCard(player), "Ranged Killing Attack");
  await field(sheet, "Filter").press("Enter");
  await player.keyboard.press("Enter");
  await shows(dialog(player), "Piercing Beam");
  await dialog(player).locator(":focus").press("Escape");
  await field(sheet, "Filter").press("Escape");
  await shows(sheet, "Energy Blast");
  await button(sheet, "Play mode").click();
  await shows(sheet, "Add attack");
});

test("a change of edition keeps the CVs, or offers to", async () => {
  const gm = await table.join();
  const sheet = windowTitled(gm, "Blaster");
  const pools = sheet.locator(".s12-pools");
  await edit(sheet, "Built in", "6th edition");
  await shows(sheet, "Super · 6th edition");
  await shows(pools, "OCV 8", "DCV 8", "full 40");
  await has(gm, "Blaster", { stun: 40, end: 50 });

  await edit(sheet, "OCV", "11");
  await shows(pools, "OCV 11");
  await edit(sheet, "Built in", "5th edition");
  await shows(sheet.getByRole("status"), "OCV 11 → 8");
  await button(sheet, "Keep the old CVs").click();
  await shows(sheet, "+3 OCV");
  await shows(pools, "OCV 11", "DCV 8");

  await edit(sheet, "Running, inches", "7.5");
  await expect.poll(() => onActor(gm, "Blaster", ({ system }) => system.running)).toBe(15);
});

test("an extra's banner has its token's whole name, and an Observer filters and prints it", async () => {
  const gm = await table.join();
  await button(windowTitled(gm, "Blaster"), "Close Window").click();
  const name = "Heavy Assault Agent of the North 7";
  const agent = await openSheet(gm, "Agent 7");
  expect(await field(agent, "Name").inputValue()).toBe("Agent 7");
  const attacks = (await agent.locator('[id$="-list-attacks"]').boundingBox())!;
  expect(attacks.y + attacks.height).toBeLessThanOrEqual((await agent.locator(".s12-power-line").boundingBox())!.y);
  await edit(agent, "Name", name);
  await windowTitled(gm, name).waitFor();
  expect(await field(agent, "Name").evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await gm.evaluate(`void game.actors.find(({ name }) => name === "Agent").update({ ownership: { default: 2 } })`);

  const player = await table.join(BLASTER);
  await button(windowTitled(player, "Blaster"), "Close Window").click();
  const sheet = await openSheet(player, name);
  await field(sheet, "Filter").pressSequentially("rifle");
  await expect.poll(() => names(sheet)).toEqual(["Pulse Rifle"]);

  // A headless browser shows no print dialog, but tells the page that it is being printed.
  await player.evaluate(`document.addEventListener("load", ({ target }) =>
    target.contentWindow?.addEventListener("beforeprint", () => (target.dataset.printed = "yes")), true)`);
  await button(sheet, "Print").click();
  await shows(player.frameLocator("#s12-print[data-printed]").locator("body"), name, "Armored Vest");
  await tab(sheet, "Build").click();
  const [file] = await Promise.all([player.waitForEvent("download"), button(sheet, "Save as a page to print").click()]);
  expect(file.suggestedFilename()).toBe(`${name}.html`);
  expect(readFileSync(await file.path(), "utf8")).toContain("Pulse Rifle");
});
