/** What is only for show, or rests on unconfirmed behaviour, may fail. The fight must not. */
import { describe, expect, test } from "vitest";
import { addTargets, BLASTER, DAMAGE, dragAttack, lastCard, roll, shows, vitals } from "./play/fight";
import { cardAction, cellOf, HIT, ones, standsAt } from "./play/melee";
import { cards, holdDrag, notices, sidebar, token, usually, useTable } from "./support";
import { begin, isAt, until } from "./play/tracker";

const BREAK = `
  globalThis.tried = new Set();
  const fail = (what) => { tried.add(what); throw new Error(what + " is broken"); };
  canvas.interface.grid.highlightPosition = (layer) => fail(layer.split(".")[1]);
  const { renderTemplate } = foundry.applications.handlebars;
  foundry.applications.handlebars.renderTemplate = async (path, context) =>
    path.endsWith("tooltip.hbs") ? fail("hover") : renderTemplate(path, context);
  for (const method of ["_getSegmentStyle", "_getGridHighlightStyle"]) {
    const { prototype } = CONFIG.Token.rulerClass, style = prototype[method];
    prototype[method] = function (waypoint, offset) {
      return style.call(this, { get measurement() { fail("ruler"); } }, offset);
    };
  }
  TokenDocument.prototype.clearMovementHistory = async () => fail("history");
  TokenDocument.prototype.move = async () => (tried.add("move"), false);
  const { update } = Combat.prototype;
  Combat.prototype.update = function (...changes) { return update.apply(this, changes).then(() => fail("marker")); };
  null`;

describe.each(usually(14))("with Foundry's niceties broken, on v%i", (generation) => {
  const table = useTable(generation);

  test("a player moves and attacks, and the Turn goes round", async () => {
    const gm = await table.join();
    const player = await table.join(BLASTER);
    await Promise.all([gm.evaluate(BREAK), player.evaluate(BREAK)]);
    await begin(gm, "Blaster", "Agent 1");
    await isAt(gm, "12 Blaster");

    const [row, column] = await cellOf(player, "Blaster");
    await (await holdDrag(player, "Blaster", row, column + 1)).drop();
    await standsAt(gm, "Blaster", row, column + 1);

    await token(player, "Agent 1").hover();
    await dragAttack(player, "Energy Blast", "Agent 1");
    await addTargets(player, "Agent 2");
    const { stun } = await vitals(gm, "Agent 1");
    await roll(player, HIT, HIT, DAMAGE, ones(4));
    await expect.poll(async () => (await vitals(gm, "Agent 1")).stun).toBeLessThan(stun);
    await expect.poll(() => gm.evaluate("tried.has('knockback')")).toBe(true);

    await sidebar(gm, "Chat");
    await cardAction(lastCard(gm).locator(".s12-row").first(), /knock/i);
    await shows(notices(gm), "could not be moved");

    await sidebar(gm, "Combat");
    await until(gm, "3 Blaster");
    await shows(cards(player), "Post-Segment 12");

    expect(await player.evaluate("[...tried]")).toEqual(expect.arrayContaining(["ruler", "hover", "spread"]));
    expect(await gm.evaluate("[...tried]")).toEqual(expect.arrayContaining(["marker", "history", "move"]));
    for (const page of [gm, player]) expect(await page.locator("#notifications .error").count()).toBe(0);
  });
});
