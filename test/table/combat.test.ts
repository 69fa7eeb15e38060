import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import * as at from "../browser/support";
import { buildFixture } from "./fixture";

const NEAR = "#00aa00";
const FAR = "#cc0000";
const names = () => game.combat.turns.map(({ name }: any) => name);
const listen = (page: Page, ...hooks: string[]) =>
  page.evaluate((all) => {
    heard.length = 0;
    for (const hook of all) Hooks.on(hook, () => heard.push(hook));
  }, hooks);

describe.each(at.usually(13))("on v%i", (generation) => {
  const table = at.useTable(generation, { makeSystem: buildFixture, fullSize: true });

  test("a combat is made, run and ended from the map and the tracker", async () => {
    const gm = await table.join();
    const player = await table.join("Blaster's player");
    const tracker = await at.sidebar(gm, "Combat");
    const theirs = await at.sidebar(player, "Combat");
    expect(await gm.evaluate(() => [ui.combat.constructor.name, ui.combat.viewed])).toEqual(["FixtureTracker", null]);
    expect(await tracker.locator("#combat").boundingBox()).toMatchObject({ width: 300, height: 621 });
    await listen(player, "createCombatant", "updateCombatant", "deleteCombatant", "deleteCombat");
    await tracker.getByRole("button", { name: "Create encounter" }).click();
    await at.joinCombat(gm, "Blaster", "Assassin", "Mook 1");
    await at.queueDice(gm, 6, 4, 2);
    await tracker.getByRole("button", { name: "Roll all" }).click();
    await expect.poll(() => gm.evaluate(names)).toEqual(["Blaster", "Assassin", "Mook 1"]);
    await tracker.getByRole("button", { name: "Begin combat" }).click();
    await expect.poll(() => theirs.locator(".pt-grow").allInnerTexts()).toEqual(["Blaster", "Mook 1"]);
    await theirs.getByRole("button", { name: "Next turn" }).click();
    await expect.poll(() => at.turnMarker(gm).getAttribute("aria-label")).toBe("Assassin");
    expect(await at.turnMarker(player).count()).toBe(0);

    await at.token(gm, "Blaster").press("Space");
    await gm.keyboard.press("Delete");
    await expect.poll(() => gm.evaluate(names)).toEqual(["Assassin", "Mook 1"]);
    expect(table.world().combats[0].turn).toBe(0);
    await tracker.getByRole("button", { name: "Mark Mook 1 defeated" }).click();
    await expect.poll(() => at.statusesOn(gm, "Mook 1")).toEqual(["dead"]);

    await tracker.getByRole("button", { name: "Delete encounter" }).click();
    await gm.getByRole("button", { name: "Yes" }).click();
    await theirs.getByText("No encounter").waitFor();
    expect(await at.turnMarker(gm).count()).toBe(generation === 13 ? 1 : 0);
    const hooks = await player.evaluate(() => [...new Set(heard)].filter((hook) => hook.includes("Combat")));
    expect(hooks).toEqual(["createCombatant", "updateCombatant", "deleteCombatant", "deleteCombat"]);
  });
});

describe("on either generation", () => {
  const table = at.useTable(14, { makeSystem: buildFixture });

  test("turn follows its combatant; the tracker ignores actors, and its auto-scroll needs a row", async () => {
    const gm = await table.join();
    await at.joinCombat(gm, "all");
    const seen = await gm.evaluate(async () => {
      const { combat } = game;
      await combat.update({ round: 1, turn: 5 });
      const [current, next] = combat.turns.slice(5);
      await combat.createEmbeddedDocuments("Combatant", [{ name: "Early", initiative: 9 }]);
      const afterJoin = [combat.turn, combat.combatant === current];
      await current.delete();
      await ui.combat.render();
      let renders = 0;
      Hooks.on("renderCombatTracker", () => renders++);
      await next.actor.update({ "system.stun.value": 1 });
      await ui.combat.render();
      return { size: combat.turns.length, afterJoin, heir: combat.combatant === next, renders };
    });
    expect(seen).toEqual({ size: 27, afterJoin: [6, true], heir: true, renders: 1 });

    const rowless = gm.evaluate(() => {
      ui.combat._prepareTurnContext = async () => ({});
      return ui.combat.render();
    });
    await expect(rowless).rejects.toThrow("auto-scroll");
    expect(table.takeProblems()).toHaveLength(1);
  });

  test("core's rows answer the pointer and a menu, in the tab and its popout, and a lost list freezes a token", async () => {
    const gm = await table.join();
    await at.joinCombat(gm, "Blaster", "Mook 1");
    await at.sidebar(gm, "Combat");
    await gm.getByRole("tab", { name: "Combat" }).click({ button: "right" });
    const popout = gm.locator("#combat-popout");
    const row = popout.locator(".combatant", { hasText: "Mook 1" });
    await row.hover();
    expect(await gm.locator(".combatant.hover .pt-grow").allInnerTexts()).toEqual(["Mook 1", "Mook 1"]);
    await row.click();
    expect(await gm.evaluate(() => canvas.tokens.controlled.map(({ name }: any) => name))).toEqual(["Mook 1"]);
    await row.getByRole("button", { name: "Ping Mook 1" }).click();
    await gm.locator(".pt-ping").waitFor();
    await row.click({ button: "right" });
    await gm.locator("#context-menu").getByText("Remove combatant").click();
    await expect.poll(() => popout.locator(".pt-grow").allInnerTexts()).toEqual(["Blaster"]);

    const hover = gm.evaluate(() => {
      ui.combat.element.querySelector(".combat-tracker").remove();
      canvas.scene.tokens.getName("Blaster").object._onHoverIn(new Event("pointerover"));
    });
    await expect(hover).rejects.toThrow("the token freezes");
    expect(table.takeProblems()).toHaveLength(1);
  });

  test("combatTurnChange, current and previous follow only turn events, which a change of roster raises too", async () => {
    const gm = await table.join();
    await at.joinCombat(gm, "Blaster", "Mook 1");
    const seen = await gm.evaluate(async () => {
      const { combat } = game;
      const changes: unknown[] = [];
      Hooks.on("combatTurnChange", (_: unknown, from: any, to: any) => changes.push([from.turn, to.turn]));
      await combat.startCombat();
      await combat.update({ turn: 1 }, { turnEvents: false });
      const stale = combat.current.turn;
      await combat.createEmbeddedDocuments("Combatant", [{ name: "Early", initiative: 9 }]);
      heard.splice(0, Infinity, changes);
      return [stale, combat.previous.turn, combat.current.turn];
    });
    expect(seen).toEqual([0, 0, 2]);
    await expect.poll(() => gm.evaluate(() => heard[0].join(" "))).toBe(",0 0,2");
  });

  test("the clock moves for a GM, and before a Combat's update is announced", async () => {
    const gm = await table.join();
    const player = await table.join("Blaster's player");
    await listen(player, "updateCombat");
    await player.evaluate(() => Hooks.on("updateWorldTime", (now: number, delta: number) => heard.push([now, delta])));
    await at.advanceTime(gm, "Minute");
    await gm.evaluate(async () => {
      const combat = await Combat.create({});
      await combat.update({ round: 1 }, { worldTime: { delta: -5 } });
      await combat.update({ round: 1 }, { worldTime: { delta: 100 } });
    });
    await expect(player.evaluate(() => game.time.advance(1))).rejects.toThrow("lacks permission");
    expect(await player.evaluate(() => heard)).toEqual([[60, 60], [55, -5], "updateCombat"]);
    await at.reload(player);
    expect(await player.locator(".pt-clock").innerText()).toBe("Day 1, 00:00:55");
  });

  test("the ruler counts the moves recorded in a started combat", async () => {
    const gm = await table.join();
    const cost = () =>
      gm.evaluate(() => {
        const { movementHistory } = canvas.scene.tokens.getName("Blaster");
        return movementHistory.reduce((sum: number, { cost }: any) => sum + cost, 0);
      });
    const moves = () => gm.evaluate(() => heard.filter(Array.isArray));
    await at.dropOnCell(at.token(gm, "Blaster"), 12, 1);
    await at.joinCombat(gm, "Blaster");
    await gm.evaluate(async () => {
      await game.combat.startCombat();
      Hooks.on("moveToken", (_: unknown, { passed, history }: any) => heard.push([passed.cost, history.cost]));
    });
    expect(await cost()).toBe(0);

    const first = await at.holdDrag(gm, "Blaster", 12, 3);
    expect(first).toMatchObject({ distance: "4 m", cells: [NEAR, NEAR, NEAR], segments: [NEAR, NEAR] });
    await first.drop();
    await expect.poll(cost).toBe(4);
    const second = await at.holdDrag(gm, "Blaster", 12, 5);
    expect(second).toMatchObject({ distance: "8 m", segments: [NEAR, NEAR, NEAR, FAR] });
    await second.drop();
    await expect.poll(moves).toEqual([
      [4, 0],
      [4, 4],
    ]);
    expect(await gm.locator("[data-ruler]").count()).toBe(0);

    await gm.evaluate(() => game.combat.update({ round: 2 }, { turnEvents: false }).then(() => {}));
    const other = await table.join("Brick's player");
    const clear = other.evaluate(() => canvas.scene.tokens.getName("Blaster").clearMovementHistory());
    await expect(clear).rejects.toThrow("lacks permission");
    expect(await cost()).toBe(8);
    await gm.evaluate(() => game.combat.nextRound().then(() => {}));
    await expect.poll(cost).toBe(0);
  });

  test("the ruler has cells on squares, and only a line without a grid", async () => {
    const gm = await table.join();
    const { x, y } = table.world().scenes[1].tokens.find(({ name }: any) => name === "Blaster");
    await at.viewScene(gm, "Alley (squares)");
    const square = await at.holdDrag(gm, "Blaster", y / 100 + 1, x / 100 + 2);
    expect(square).toMatchObject({ distance: "4 m", cells: [NEAR, NEAR, NEAR] });
    await square.drop();

    await at.viewScene(gm, "Roof (gridless)");
    const centre = await gm.evaluate(() => canvas.scene.tokens.getName("Blaster").getCenterPoint());
    const free = await at.holdDrag(gm, "Blaster", centre.y, centre.x + 400);
    expect(free).toMatchObject({ cells: [], segments: [FAR] });
    expect(parseFloat(free.distance)).toBeCloseTo(8, 0);
    await free.drop();
  });

  test("messages come in batches, keep their ids once, and whisper unseen", async () => {
    const gm = await table.join();
    const player = await table.join("Blaster's player");
    await gm.evaluate(() => {
      const whisper = [game.users.find((user: any) => user.isGM).id];
      const batch = [
        { content: "Secret", whisper },
        { _id: "Digest0000000001", type: "note", content: "Open" },
      ];
      return ChatMessage.create(batch, { keepId: true }).then(() => {});
    });
    await expect.poll(() => at.cards(player).locator(".message-content").allInnerTexts()).toEqual(["Open"]);
    for (const ids of [["Digest0000000001"], ["Digest0000000002", "Digest0000000002"]]) {
      const batch = ids.map((_id) => ({ _id }));
      const again = gm.evaluate((data) => ChatMessage.createDocuments(data, { keepId: true }), batch);
      await expect(again).rejects.toThrow("already exists");
    }
    await gm.evaluate(() =>
      game.messages
        .get("Digest0000000001")
        .delete()
        .then(() => {}),
    );
    await expect.poll(() => at.cards(player).count()).toBe(0);
    expect(await at.cards(gm).count()).toBe(1);

    await player.keyboard.press("Control+a");
    expect(await player.evaluate(() => canvas.tokens.controlled.map(({ name }: any) => name))).toEqual(["Blaster"]);
  });
});
