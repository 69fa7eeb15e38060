/** The tracker as Foundry and its modules meet it: gestures, the popout, failures, themes and the Combat's turn. */
import type { Locator, Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { BLASTER, button, change, dragAttack, lacks, roll, shows } from "./play/fight";
import { cellOf } from "./play/melee";
import { begin, chart, figure, isAt, move } from "./play/tracker";
import * as at from "./support";

const LIGHT = "rgb(255, 250, 240)";
const DARK = "rgb(33, 31, 46)";

const line = (page: Page, name: string) => figure(page, name).locator(".s12-line");
const lit = (page: Page) => expect.poll(() => page.locator(".s12-line.is-hovered .s12-find").allTextContents());
const menu = (page: Page) => page.locator("#context-menu li");
const paper = (part: Locator) => part.evaluate((element) => getComputedStyle(element).backgroundColor);
const tokensThat = (page: Page, state: "hover" | "controlled") =>
  page.evaluate<string[]>(`canvas.tokens.placeables.filter((token) => token.${state}).map(({ name }) => name).sort()`);
const run = (page: Page, code: string) =>
  page.evaluate(`(async () => { const token = (name) => canvas.scene.tokens.getName(name); ${code} })()`);

async function popOut(page: Page): Promise<Locator> {
  await page.getByRole("tab", { name: "Combat" }).click({ button: "right" });
  await page.locator("#combat-popout .s12-chart").waitFor();
  return page.locator("#combat-popout");
}

/** Notes each pan and ping in `gestures`, by the name of the token that is there. */
const WATCH_MAP = `
  globalThis.gestures = [];
  for (const method of ["animatePan", "ping"]) {
    const original = canvas[method];
    canvas[method] = (point) => {
      const there = canvas.tokens.placeables.find(({ center }) => center.x === point.x && center.y === point.y);
      gestures.push(method + " " + there.name);
      return original(point);
    };
  }`;
const gestures = (page: Page) => page.evaluate<string[]>("gestures.splice(0)");

describe.each(at.GENERATIONS)("a row's context menu on v%i", (generation) => {
  const table = at.useTable(generation);

  test("offers what is of use to this user, also to a module that borrows it", async () => {
    const gm = await table.join();
    const player = await table.join(BLASTER);
    await begin(gm, "Blaster", "Brick", "Mook 1", "Mook 2");
    await at.sidebar(player, "Combat");
    const offered = async (row: Locator) => {
      await row.page().keyboard.press("Shift");
      await row.click({ button: "right" });
      return menu(row.page()).allTextContents();
    };
    expect(await offered(line(player, "Blaster"))).toEqual(["Open the sheet", "Find on the map", "Ping"]);
    expect(await offered(chart(gm).locator("[data-members]"))).toEqual(["Find on the map", "Ping"]);
    expect(await offered(line(gm, "Brick"))).toEqual(["Open the sheet", "Find on the map", "Ping", "Hide", "Remove"]);
    await menu(gm).getByText("Hide").click();
    await lacks(chart(player), "Brick");

    await run(
      gm,
      `const portrait = document.createElement("div");
      portrait.dataset.combatantId = game.combat.combatants.getName("Brick").id;
      const entries = ui.combat._getEntryContextOptions().filter(({ condition }) => condition(portrait));
      await entries.find(({ name }) => game.i18n.localize(name) === "Show").callback(portrait);`,
    );
    await shows(chart(player), "Brick");
  });
});

describe.each(at.usually(14))("the tracker on v%i", (generation) => {
  const table = at.useTable(generation);

  test("rows and tokens light each other, and rows select, pan, ping and open sheets, by mouse and keyboard", async () => {
    const gm = await table.join();
    await run(gm, `${WATCH_MAP} ui.combat._prepareTurnContext = () => { throw new Error("A row of core's"); };`);
    await begin(gm, "Blaster", "Brick", "Assassin", "Mook 1", "Mook 2");
    await at.token(gm, "Mook 2").hover();
    await lit(gm).toEqual(["Mook", "Mook 2"]);
    await run(gm, "await ui.combat.render()");
    await lit(gm).toEqual(["Mook", "Mook 2"]);
    await line(gm, "Brick").hover();
    expect(await tokensThat(gm, "hover")).toEqual(["Brick"]);
    await lit(gm).toEqual(["Brick"]);

    await line(gm, "Brick").click();
    expect([await tokensThat(gm, "controlled"), await gestures(gm)]).toEqual([["Brick"], ["animatePan Brick"]]);
    expect(await gm.getByRole("tooltip").count()).toBe(0);
    await button(chart(gm), "Ping Brick").click();
    await button(chart(gm), "Ping Assassin").click();
    await shows(at.notices(gm), "a ping would show every player where it is");
    expect(await gestures(gm)).toEqual(["ping Brick"]);
    await line(gm, "Brick").dblclick();
    await at.windowTitled(gm, "Brick").waitFor();
    await gm.getByRole("tab", { name: "Combat" }).hover();
    expect(await tokensThat(gm, "hover")).toEqual([]);

    await gestures(gm);
    await button(chart(gm), "Find Mook on the map").press("Enter");
    expect(await tokensThat(gm, "controlled")).toEqual(["Mook 1", "Mook 2"]);
    for (const key of ["Tab", "Enter", "Tab", "Enter", "Tab", "Tab"]) await gm.keyboard.press(key);
    expect((await gestures(gm)).slice(1).sort()).toEqual(["ping Mook 1", "ping Mook 2"]);
    expect(await tokensThat(gm, "hover")).toEqual(["Mook 1"]);
    for (const key of ["Tab", "Enter"]) await gm.keyboard.press(key);
    await at.windowTitled(gm, "Mook").waitFor();
  });

  test("no gesture of a player's betrays a token out of sight, or who is behind one", async () => {
    const gm = await table.join();
    const player = await table.join(BLASTER);
    await change(gm, "Bank Clerk", { "ownership.default": 1 });
    await begin(gm, "Blaster", "Bank Clerk");
    await at.sidebar(player, "Combat");
    await run(player, WATCH_MAP);
    const windows = await player.locator(".application").count();
    await line(player, "Bank Clerk").dblclick();
    expect([await tokensThat(player, "controlled"), await gestures(player)]).toEqual([[], ["animatePan Bank Clerk"]]);
    expect(await button(chart(player), "Open the sheet of Bank Clerk").count()).toBe(0);

    await line(player, "Blaster").hover();
    await run(
      gm,
      `await canvas.scene.update({ tokenVision: true });
      await token("Blaster").actor.toggleStatusEffect("blind", { active: true });`,
    );
    await player.waitForFunction(`!canvas.scene.tokens.getName("Bank Clerk").object.isVisible`);
    await line(player, "Bank Clerk").click();
    await button(chart(player), "Ping Bank Clerk").click();
    await shows(at.notices(player), "not in your sight");
    expect([await tokensThat(player, "hover"), await gestures(player)]).toEqual([[], []]);
    expect(await player.locator(".application").count()).toBe(windows);
  });

  test("the popout is a whole tracker with ids of its own, and all follow the nearest theme", async () => {
    const gm = await table.join();
    await begin(gm, "Blaster", "Brick", "Mook 1", "Mook 2");
    const popout = await popOut(gm);
    const ids = await gm.locator("[id]").evaluateAll((all) => all.map(({ id }) => id));
    expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
    await at.token(gm, "Brick").focus();
    await lit(gm).toEqual(["Brick", "Brick"]);
    await change(gm, "Brick", { "system.stun.value": 7 });
    await shows(popout, "STUN 7");
    await button(popout, "End Phase").click();
    await shows(popout, "Brick to act");

    await run(gm, "await game.combat.nextRound()");
    const sheet = gm.locator(".s12-sheet");
    const card = gm.locator(".s12-card").first();
    const parts = [
      gm.locator("#combat .s12-chart"),
      popout.locator(".s12-chart"),
      sheet.locator(".window-content"),
      card,
    ];
    const papers = () => Promise.all(parts.map(paper));
    expect(await papers()).toEqual([DARK, DARK, DARK, LIGHT]);
    await button(gm.locator("body"), "Switch the sidebar's own theme").click();
    expect(await papers()).toEqual([LIGHT, LIGHT, DARK, LIGHT]);
    await sheet.evaluate(({ classList }) => classList.add("themed", "theme-light"));
    await card.evaluate((element) => element.parentElement!.classList.add("themed", "theme-dark"));
    expect(await papers()).toEqual([LIGHT, LIGHT, LIGHT, DARK]);
    await sheet.evaluate(({ classList }) => classList.replace("theme-light", "theme-dark"));
    await button(gm.locator("body"), "Switch between light and dark").click();
    await button(gm.locator("body"), "Switch the sidebar's own theme").click();
    expect(await papers()).toEqual([DARK, DARK, DARK, DARK]);

    await button(popout, "Close Window").click();
    await move(gm);
    await shows((await popOut(gm)).locator(".s12-up"), await gm.locator("#combat .s12-up").innerText());
  });

  test("a render that fails leaves a notice and clickable tokens, and the next one mends it", async () => {
    const gm = await table.join();
    const player = await table.join(BLASTER);
    await begin(gm, "Blaster", "Brick");
    const BREAK = `
      Object.defineProperty(game.combat.combatants.getName("Brick"), "hidden", {
        configurable: true,
        get() { throw new Error("<b>Brick is broken</b>"); },
        set() {},
      });
      await ui.combat.render();`;
    for (const page of [gm, player]) {
      await run(page, BREAK);
      await shows((await at.sidebar(page, "Combat")).getByRole("alert"), "could not be drawn");
      await at.token(page, "Blaster").click();
      expect(await tokensThat(page, "controlled")).toEqual(["Blaster"]);
    }
    await shows(gm.locator("#combat"), "<b>Brick is broken</b>", "Round 1");
    await lacks(player.locator("#combat"), "Brick");
    await run(
      gm,
      `Object.defineProperty(game.combat.combatants.getName("Brick"), "hidden", { value: false, writable: true });
      await ui.combat.render();`,
    );
    await isAt(gm, "12 Blaster to act");

    await player.route("**/tracker/row.hbs", (route) => route.fulfill({ body: "{{#if" }));
    await at.reload(player);
    await shows((await at.sidebar(player, "Combat")).getByRole("alert"), "could not be drawn");
    await at.token(player, "Blaster").click();
    expect(await tokensThat(player, "controlled")).toEqual(["Blaster"]);
    await button(player.locator("#combat"), "End Phase").click();
    await isAt(gm, "12 Brick to act");
    await player.close();
  });

  test("every client hears each change of who is up once, and modules read the same combatant", async () => {
    const pages = [await table.join(), await table.join(BLASTER)];
    const [gm, player] = pages;
    const LISTEN = `
      globalThis.changes = [];
      Hooks.on("combatTurnChange", (combat, previous, current) => {
        const name = ({ tokenId }) => canvas.scene.tokens.get(tokenId)?.name ?? "nobody";
        const agrees = JSON.stringify([previous, current]) === JSON.stringify([combat.previous, combat.current]);
        const isUp = current.combatantId === (combat.combatant?.id ?? null);
        changes.push(agrees && isUp ? name(previous) + " > " + name(current) : "at odds");
      });`;
    const heard = async (...changes: string[]) => {
      for (const page of pages) {
        await expect.poll(() => page.evaluate("changes")).toEqual(changes);
        await run(page, "changes.length = 0");
      }
    };
    for (const page of pages) await run(page, LISTEN);
    await begin(gm, "Blaster");
    await move(gm);
    await move(gm);
    await move(gm, "Step back");
    await heard("nobody > Blaster", "Blaster > Blaster", "Blaster > Blaster", "Blaster > Blaster");

    await at.joinCombat(gm, "Brick", "Martial Artist", "Mook 1");
    await at.reload(player);
    await run(player, LISTEN);
    const asCarousel = `
      const { combatants, _sortCombatants, turn, combatant } = game.combat;
      const order = combatants.contents.sort(_sortCombatants).map(({ name }) => name);
      return [order, order[turn], combatant.name, combatants.some(({ initiative }) => initiative !== null)];`;
    const order = ["Martial Artist", "Blaster", "Brick", "Mook 1"];
    for (const page of pages) expect(await run(page, asCarousel)).toEqual([order, "Blaster", "Blaster", false]);

    await run(gm, "await game.combat.combatant.delete()");
    await heard("Blaster > nobody");
    await move(gm);
    await heard(`nobody > ${await gm.evaluate("game.combat.combatant.name")}`);
  });

  test("a module's write of turn or round leaves the marker on whoever is up, and refunds no move", async () => {
    const gm = await table.join();
    const player = await table.join(BLASTER);
    await begin(gm, "Blaster", "Brick", "Mook 1");
    for (const name of ["Blaster", "Brick"]) {
      const [row, column] = await cellOf(gm, name);
      await (await at.holdDrag(gm, name, row + 1, column)).drop();
    }
    const state = () =>
      run(
        gm,
        `const moved = ["Blaster", "Brick"].map((name) => token(name).movementHistory.length > 0);
        return [game.combat.round, game.combat.turns[game.combat.turn].name, ...moved];`,
      );
    const UNCHANGED = [1, "Blaster", true, true];
    await expect.poll(state).toEqual(UNCHANGED);
    await run(gm, `globalThis.changes = 0; Hooks.on("combatTurnChange", () => changes++);`);

    table.faults.clear();
    for (const page of [gm, player]) {
      await run(
        page,
        "for (const changes of [{ turn: 1 }, { round: 2 }, { round: 0 }]) await game.combat.update(changes)",
      );
      await shows(at.notices(page), "The speed chart decides who is up");
    }
    expect(table.faults.writes).toEqual([]);

    await run(
      gm,
      `Hooks.once("preUpdateCombat", (_combat, changes) => Object.assign(changes, { round: 5, turn: 1 }));
      await game.combat.update({ turn: 2, "flags.world.note": "kept" });`,
    );
    await expect.poll(state).toEqual(UNCHANGED);
    await at.joinCombat(gm, "Martial Artist");
    await expect.poll(state).toEqual(UNCHANGED);
    expect(await at.turnMarker(player).getAttribute("aria-label")).toBe("Blaster");
    expect(await run(gm, `return [changes, game.combat.getFlag("world", "note")]`)).toEqual([0, "kept"]);
  });
});

describe("v14's detached chat", () => {
  const table = at.useTable(14);

  test("a waiting card is kept up to date in another window", async () => {
    const player = await table.join(BLASTER);
    await dragAttack(player, "Energy Blast", "Mook 1");
    await roll(player, [3, 3, 3]);
    const opened = player.waitForEvent("popup");
    await player.getByRole("tab", { name: "Chat" }).click({ button: "right" });
    const detached = await opened;
    for (const page of [player, detached]) await shows(at.cards(page), "no GM is connected");
    expect(await paper(detached.locator(".s12-card"))).toBe(LIGHT);
    await table.join();
    for (const page of [player, detached]) await lacks(at.cards(page), "no GM is connected");
    await shows(at.cards(detached), "Mook 1");
  });
});
