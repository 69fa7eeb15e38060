import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import * as at from "../browser/support";
import { buildFixture } from "./fixture";

const table = at.useTable(14, { makeSystem: buildFixture });

const cellOf = (page: Page, name: string) =>
  page.evaluate((wanted) => canvas.scene.tokens.getName(wanted)?.getOccupiedGridSpaceOffsets(), name);
const targets = () => [...game.user.targets].map((token: any) => token.name);

test("no token is covered, and a player sees neither hidden tokens nor others' bars", async () => {
  const player = await table.join("Blaster's player");
  const covered = await player.locator(".pt-token").evaluateAll((tokens) =>
    tokens.filter((token) => {
      const { x, y, width, height } = token.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2) !== token;
    }),
  );
  expect(covered).toEqual([]);
  expect(await player.locator(".pt-token").count(), "one Agent is behind the vault's wall").toBe(25);
  expect(await at.token(player, "Assassin").count()).toBe(0);
  expect(await player.locator("[data-bar]").count()).toBe(1);
});

test("an item dragged from a sheet reaches dropCanvasData over one token", async () => {
  const gm = await table.join();
  await gm.evaluate(() =>
    Hooks.on("dropCanvasData", (_: unknown, { uuid, x, y }: any) => {
      const under = canvas.tokens.placeables.filter((token: any) => token.hitArea.contains(x - token.x, y - token.y));
      heard.push([fromUuidSync(uuid).name, ...under.map((token: any) => token.name)]);
    }),
  );
  await gm.getByText("Hammer").dragTo(at.token(gm, "Agent 4"));
  expect(await gm.evaluate(() => heard.at(-1))).toEqual(["Hammer", "Agent 4"]);
});

test("a dragged token snaps, unless preMoveToken refuses the move", async () => {
  const player = await table.join("Blaster's player");
  await at.dropOnCell(at.token(player, "Blaster"), 12, 3);
  await expect.poll(() => cellOf(player, "Blaster")).toEqual([{ i: 12, j: 3 }]);
  await player.evaluate(() =>
    Hooks.on("preMoveToken", (_: unknown, { method }: any) => {
      heard.push(method);
      return game.keyboard.isModifierActive("Shift");
    }),
  );
  await at.dragToken(player, "Blaster", "Mook 1");
  await expect.poll(() => player.evaluate(() => heard.at(-1))).toBe("dragging");
  await at.dragToken(player, "Blaster", "Mook 2", { hold: "Shift" });
  await expect.poll(() => cellOf(player, "Blaster")).toEqual(await cellOf(player, "Mook 2"));
  expect(table.faults.writes).toHaveLength(2);
});

test("T and the target tool set targets", async () => {
  const player = await table.join("Blaster's player");
  await at.token(player, "Mook 3").hover();
  await player.keyboard.press("t");
  expect(await player.evaluate(targets)).toEqual(["Mook 3"]);
  await at.target(player, "Agent 1", "Agent 2");
  expect(await player.evaluate(targets)).toEqual(["Agent 1", "Agent 2"]);
  await player.getByRole("button", { name: "Target tool" }).click();
  await at.token(player, "Mook 1").click();
  expect(await player.evaluate(targets)).toEqual(["Mook 1"]);
});

test("an actor from a compendium is imported, placed and numbered; Delete removes the token", async () => {
  const gm = await table.join();
  await at.dropOnCell(await at.packEntry(gm, "Extras", "Mook"), 2, 2);
  await expect.poll(() => cellOf(gm, "Mook (1)")).toEqual([{ i: 2, j: 2 }]);
  expect(table.world().actors).toHaveLength(12);
  await at.token(gm, "Mook (1)").click();
  await gm.keyboard.press("Delete");
  await expect.poll(() => at.token(gm, "Mook (1)").count()).toBe(0);
});

test("the HUD edits bars and statuses, and starts a combat", async () => {
  const gm = await table.join();
  const sheet = await at.openSheet(gm, "Mook 1");
  const hud = await at.openHud(gm, "Mook 1");
  await hud.getByRole("textbox", { name: "STUN" }).fill("-5");
  await gm.keyboard.press("Enter");
  await expect.poll(() => sheet.getByLabel("STUN").inputValue()).toBe("15");
  await hud.getByRole("button", { name: "Dead" }).click();
  await expect.poll(() => at.statusesOn(gm, "Mook 1")).toEqual(["dead"]);
  await hud.getByRole("button", { name: "Add to combat" }).click();
  const tracker = await at.sidebar(gm, "Combat");
  await tracker.getByRole("button", { name: "Begin combat" }).click();
  expect(await tracker.locator("[aria-current]").innerText()).toBe("Mook 1");
  expect(table.faults.writes.map(({ type }) => type)).toEqual([
    "Actor",
    "ActiveEffect",
    "Combat",
    "Combatant",
    "Combat",
  ]);
});

test("a sheet saves on change and keeps the focus; one in a compendium is read-only", async () => {
  const gm = await table.join();
  await at.windowTitled(gm, "Blaster").getByLabel("Name").fill("<b>Zap</b>");
  await gm.keyboard.press("Tab");
  await at.windowTitled(gm, "Figure: <b>Zap</b>").waitFor();
  expect(await gm.locator(":focus").getAttribute("name")).toBe("system.stun.value");

  await (await at.packEntry(gm, "Supers", "Brick")).click();
  expect(await at.windowTitled(gm, "Brick").getByLabel("Name").isDisabled()).toBe(true);
  await gm.keyboard.press("Escape");
  await expect.poll(() => gm.locator(".window-title").allInnerTexts()).toEqual(["Figure: <b>Zap</b>"]);
});

test("a hotbar macro runs by its number key", async () => {
  const player = await table.join("Blaster's player");
  await (await at.sidebar(player, "Actors")).getByRole("button", { name: "Blaster" }).dragTo(at.hotbarSlot(player, 2));
  await player.getByRole("button", { name: "Display Blaster" }).waitFor();
  await player.getByRole("button", { name: "Close Window" }).click();
  await player.keyboard.press("2");
  await expect.poll(() => at.windowTitled(player, "Blaster").count()).toBe(1);
});

test("the system's styles beat the table's at any specificity", async () => {
  const gm = await table.join();
  expect((await at.hotbarSlot(gm, 1).boundingBox())?.height).toBe(50);
});

test.each(["Bank", "Alley (squares)", "Roof (gridless)"] as const)("a highlight is drawn once on %s", async (scene) => {
  const gm = await table.join();
  await at.viewScene(gm, scene);
  await gm.evaluate(() => {
    const { center } = canvas.scene.tokens.getName("Mook 1").object;
    const shape = new (globalThis as any).PIXI.Circle(center.x, center.y, 50);
    const cell = { ...canvas.grid.getTopLeftPoint(center), shape };
    canvas.interface.grid.addHighlightLayer("area");
    for (const again of [cell, cell]) canvas.interface.grid.highlightPosition("area", again);
  });
  const drawn = await at.highlights(gm).boundingBox();
  const mook = await at.token(gm, "Mook 1").boundingBox();
  expect(Math.hypot(drawn!.x - mook!.x, drawn!.y - mook!.y)).toBeLessThan(8);
});

test("the top bar shows every seat at 1280 pixels, with the players connected", async () => {
  const gm = await table.join();
  for (const hero of ["Blaster", "Brick"]) await table.join(`${hero}'s player`);
  await expect.poll(() => gm.locator(".pt-seat[data-connected]").count()).toBe(2);
  expect(await gm.locator(".pt-seats").evaluate((seats) => seats.scrollWidth - seats.clientWidth)).toBe(0);
});
