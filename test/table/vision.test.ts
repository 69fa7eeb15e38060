import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import * as at from "../browser/support";
import { buildFixture } from "./fixture";

const shown = (page: Page) =>
  page.locator(".pt-token").evaluateAll((all) => all.map((token) => token.ariaLabel).sort());

/** A new scene with Foundry's defaults: the Blaster, a Mook two squares east of him, and an Agent four east. */
const newScene = (gm: Page) =>
  gm.evaluate(async () => {
    const scene = await game.scenes.contents[0].constructor.create({ name: "New", grid: { distance: 2 } });
    const tokens = ["Blaster", "Mook", "Agent"].map((name, index) => ({
      name,
      actorId: game.actors.getName(name).id,
      actorLink: true,
      x: 300 + 200 * index,
      y: 300,
    }));
    await scene.createEmbeddedDocuments("Token", tokens);
    await scene.activate();
  });

const change = (gm: Page, name: string, changes: object) =>
  gm.evaluate((given) => canvas.scene.tokens.getName(given.name).update(given.changes).then(Boolean), {
    name,
    changes,
  });

const embed = (gm: Page, type: string, data: object) =>
  gm.evaluate((given) => canvas.scene.createEmbeddedDocuments(given.type, [given.data]).then(Boolean), { type, data });

const toggle = (gm: Page, name: string, status: string) =>
  gm.evaluate((given) => game.actors.getName(given.name).toggleStatusEffect(given.status).then(Boolean), {
    name,
    status,
  });

describe.each(at.usually(14))("on v%i", (generation) => {
  const table = at.useTable(generation, { makeSystem: buildFixture });

  test("a new scene is black to a player, who then sees by range and light, and not past walls", async () => {
    const gm = await table.join();
    const player = await table.join("Blaster's player");
    await newScene(gm);
    await expect.poll(() => shown(gm)).toEqual(["Agent", "Blaster", "Mook"]);
    await expect.poll(() => shown(player)).toEqual([]);
    expect(await gm.evaluate(() => canvas.scene.dimensions.sceneX)).toBe(300);

    await change(gm, "Blaster", { "sight.enabled": true });
    await expect.poll(() => shown(player)).toEqual(["Blaster"]);
    await change(gm, "Blaster", { "sight.range": 4 });
    await expect.poll(() => shown(player)).toEqual(["Blaster", "Mook"]);
    await embed(gm, "AmbientLight", { x: 750, y: 450, config: { dim: 3 } });
    await expect.poll(() => shown(player)).toEqual(["Agent", "Blaster", "Mook"]);

    await embed(gm, "Wall", { c: [420, 0, 420, 900], sight: 10 });
    await embed(gm, "Wall", { c: [620, 0, 620, 900], sight: 10 });
    await expect.poll(() => shown(player), "the second limited wall blocks").toEqual(["Blaster", "Mook"]);
    await at.token(gm, "Blaster").click();
    await expect.poll(() => shown(gm), "a GM sees as the selected token").toEqual(["Blaster", "Mook"]);
  });

  test("a window lets sight through from within its threshold, and a paused player cannot move", async () => {
    const gm = await table.join();
    const player = await table.join("Blaster's player");
    await newScene(gm);
    await change(gm, "Blaster", { sight: { enabled: true, range: 20 } });
    await embed(gm, "Wall", { c: [620, 0, 620, 900], sight: 30, threshold: { sight: 4 } });
    await expect.poll(() => shown(player)).toEqual(["Blaster", "Mook"]);

    await gm.getByRole("button", { name: "Pause the game" }).click();
    await expect.poll(() => player.evaluate(() => game.paused)).toBe(true);
    await at.token(player, "Blaster").click();
    await player.keyboard.press("ArrowRight");
    await at.notices(player).filter({ hasText: "The game is paused." }).waitFor();
    await gm.getByRole("button", { name: "Pause the game" }).click();
    await expect.poll(() => player.evaluate(() => game.paused)).toBe(false);
    await player.keyboard.press("ArrowRight");
    await expect.poll(() => shown(player)).toEqual(["Agent", "Blaster", "Mook"]);
  });

  test("the blind see nobody, and nobody sees the invisible, unless token vision is off", async () => {
    const gm = await table.join();
    const player = await table.join("Blaster's player");
    await gm.evaluate(() =>
      CONFIG.statusEffects.push(...["blind", "invisible"].map((id) => ({ id, name: id, img: `icons/svg/${id}.svg` }))),
    );
    await newScene(gm);
    await change(gm, "Blaster", { sight: { enabled: true, range: 20 } });
    await toggle(gm, "Mook", "invisible");
    await expect.poll(() => shown(player)).toEqual(["Agent", "Blaster"]);
    await toggle(gm, "Blaster", "blind");
    await expect.poll(() => shown(player)).toEqual(["Blaster"]);
    await gm.evaluate(() => canvas.scene.update({ tokenVision: false }).then(Boolean));
    await expect.poll(() => shown(player)).toEqual(["Agent", "Blaster", "Mook"]);
  });

  test("the token controls set elevation and the movement action, and a jump costs double", async () => {
    const gm = await table.join();
    await gm.evaluate(() =>
      Hooks.on("moveToken", (_: unknown, { method, passed }: any) => heard.push([method, passed.cost])),
    );
    const hud = await at.openHud(gm, "Brick");
    await hud.getByLabel("Movement action").selectOption("jump");
    await expect.poll(() => gm.evaluate(() => canvas.scene.tokens.getName("Brick").movementAction)).toBe("jump");
    await hud.getByLabel("Elevation").fill("6");
    await hud.getByLabel("Elevation").press("Enter");
    await expect.poll(() => at.token(gm, "Brick").innerText()).toContain("6 m");
    expect(await gm.evaluate(() => heard.filter(Array.isArray))).toEqual([["hud", 12]]);
  });
});

describe("on v14", () => {
  const table = at.useTable(14, { makeSystem: buildFixture });

  test("the map shows one Level, whose own walls alone stop a move", async () => {
    const gm = await table.join();
    await newScene(gm);
    const upstairs = "upstairs00000000";
    await gm.evaluate(
      (_id) => canvas.scene.update({ levels: [...canvas.scene._source.levels, { _id }] }).then(Boolean),
      upstairs,
    );
    await embed(gm, "Wall", { c: [420, 0, 420, 900], levels: ["defaultLevel0000"] });
    await change(gm, "Mook", { level: upstairs });
    await expect.poll(() => shown(gm)).toEqual(["Agent", "Blaster"]);
    await change(gm, "Mook", { x: 300 });
    expect(await gm.evaluate(() => canvas.scene.tokens.getName("Mook")._source.x)).toBe(300);
    await gm.evaluate((level) => canvas.scene.view({ level }).then(Boolean), upstairs);
    await expect.poll(() => shown(gm)).toEqual(["Mook"]);
  });
});
