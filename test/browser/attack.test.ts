import { describe, expect, test } from "vitest";
import {
  BLASTER,
  button,
  DAMAGE,
  dialog,
  dragAttack,
  field,
  has,
  itemRow,
  lastCard,
  roll,
  shows,
  summary,
  toggle,
  vitals,
} from "./play/fight";
import { cardAction } from "./play/melee";
import {
  cards,
  diceLeft,
  dragToken,
  GENERATIONS,
  highlights,
  hotbarSlot,
  statusesOn,
  target,
  token,
  useTable,
} from "./support";

describe.each(GENERATIONS)("the main job on v%i", (generation) => {
  const table = useTable(generation);

  test("a player drags an attack onto a GM's Mook and presses Enter: two inputs, one card", async () => {
    const gm = await table.join();
    const player = await table.join(BLASTER);
    await dragAttack(player, "Energy Blast", "Mook 1");
    await shows(summary(player), "10d6 · need 13- (84%) · 5 END");
    const card = await roll(player, [3, 3, 4]);

    await shows(card, "Mook 1", "rolled 10, needed 13-", "Hit", "Taken out", "5 END paid", "Applied");
    expect(await cards(gm).count()).toBe(1);
    expect(await statusesOn(gm, "Mook 1")).toEqual(["takenOut"]);
    expect(await vitals(gm, "Mook 2")).toMatchObject({ stun: 22, statuses: [] });
    expect(await vitals(gm, "Blaster")).toMatchObject({ end: 45 });
    const writes = table.faults.writes.map(({ action, type, user }) => `${user} ${action} ${type}`);
    expect(writes).toEqual([
      `${BLASTER} create ChatMessage`,
      ...["update Actor", "update Actor", "create ActiveEffect", "update ChatMessage"].map(
        (write) => `Gamemaster ${write}`,
      ),
    ]);

    await cardAction(card, "Undo");
    await shows(card, "Undone");
    expect(await vitals(gm, "Mook 1")).toMatchObject({ stun: 22, statuses: [] });
    expect(await vitals(gm, "Blaster")).toMatchObject({ end: 50 });
  });

  test("each toggle changes the preview, and the card matches it", async () => {
    const gm = await table.join();
    const player = await table.join(BLASTER);
    await dragAttack(player, "Energy Blast", "Mook 1");
    expect(await dialog(player).getByRole("checkbox").count()).toBe(4);
    await field(dialog(player), "Deal damage").check();
    await shows(summary(player), "10d6 · need 15- (95%) · 5 END");

    await toggle(player, "Push").check();
    await field(dialog(player), "Active points").fill("10");
    await shows(summary(player), "12d6 · need 15- (95%) · 15 END · 3 risk dice");
    await toggle(player, "Spread").check();
    await field(dialog(player), "DCs for OCV").fill("3");
    await shows(summary(player), "9d6 · need 18-");
    await toggle(player, "Pull").check();
    await shows(summary(player), "9d6 · need 15- (96%)");
    await toggle(player, "Surprised").check();
    await shows(summary(player), "9d6 · need 17- (100%) · 15 END · 3 risk dice");

    const card = await roll(player, [3, 3, 4], DAMAGE.slice(0, 9), [2, 3, 4]);
    // 31 STUN doubled, 9 BODY halved, each less 5.
    await shows(card, "9d6", "Spread +3 OCV", "Pulled", "Pushed 10", "needed 17-", "57 STUN 0 BODY", "Knocked Out");
    await shows(card, "Risk dice 2 3 4", "the power holds", "15 END paid", "Surprised: double STUN 62 4");
    await shows(lastCard(gm), "OCV 8, Spread +3, Pull −3 = 8", "DCV 4, Surprised −2 = 2", "Less defenses (5 / 5)");
    await has(gm, "Mook 1", { stun: -35, body: 10, statuses: ["knockedOut", "stunned"] });
    await has(gm, "Blaster", { end: 35 });
    expect(await diceLeft(player)).toEqual([]);
  });

  test("Spread for area proposes the hexes that join its targets, and pays END once", async () => {
    const gm = await table.join();
    const player = await table.join(BLASTER);
    await dragAttack(player, "Energy Blast", "Mook 1");
    await token(player, "Mook 3").hover();
    await player.keyboard.press("KeyT");
    await shows(summary(player), "6d6 · 3 hexes");
    await expect.poll(() => highlights(player).count()).toBe(3);

    await toggle(player, "Surprised").check();
    await field(dialog(player), "Mook 1").selectOption("none");
    await shows(dialog(player).locator(".s12-target", { hasText: "Mook 3" }), "need 15-");
    const card = await roll(player, [5, 5, 4], [5, 5, 4]);
    await shows(card.locator(".s12-row").first(), "Mook 1", "needed 13-", "Miss");
    await shows(card.locator(".s12-row").last(), "Mook 3", "needed 15-", "Taken out");
    await has(gm, "Blaster", { end: 45 });
    await has(gm, "Mook 3", { statuses: ["takenOut"] });
    expect(await vitals(gm, "Mook 2")).toMatchObject({ statuses: [] });
    expect(await highlights(player).count()).toBe(0);
  });

  test("dragging a token onto a foe opens its attacks, last used first; Shift really moves it", async () => {
    const gm = await table.join();
    const player = await table.join(BLASTER);
    const place = () => token(player, "Blaster").boundingBox();
    const start = await place();
    const offered = () => field(dialog(player), "Attack with").locator("> option").allTextContents();

    await dragToken(player, "Blaster", "Mook 2");
    await expect.poll(offered).toEqual(["Energy Blast", "Piercing Beam", "Punch"]);
    await field(dialog(player), "Attack with").selectOption({ label: "Piercing Beam" });
    await shows(summary(player), "3d6");
    await roll(player, [6, 6, 5]);
    await has(gm, "Blaster", { end: 46 });

    await dragToken(player, "Blaster", "Agent 3");
    await expect.poll(offered).toEqual(["Piercing Beam", "Energy Blast", "Punch"]);
    await player.keyboard.press("Escape");
    await dialog(player).waitFor({ state: "detached" });
    expect(await place()).toEqual(start);

    await dragToken(player, "Blaster", "Mook 2", { hold: "Shift" });
    await expect.poll(place).not.toEqual(start);
    expect(await dialog(player).count()).toBe(0);
    expect(await vitals(gm, "Blaster")).toMatchObject({ end: 46 });
  });

  test("target and click, and a hotbar macro, open the same dialog", async () => {
    const gm = await table.join();
    const player = await table.join(BLASTER);
    await target(player, "Agent 1", "Agent 2", "Agent 3", "Agent 4", "Agent 5", "Agent 6");
    await button(itemRow(player, "Energy Blast"), "Energy Blast").click();
    await shows(summary(player), "2d6 · 3 hexes");
    await shows(dialog(player), "Short of a takedown, which needs 9d6");
    await player.keyboard.press("Escape");
    await dialog(player).waitFor({ state: "detached" });

    await target(player, "Agent 4");
    await itemRow(player, "Energy Blast").dragTo(hotbarSlot(player, 1));
    await hotbarSlot(player, 1).locator("img").click();
    await button(dialog(player), "9d6 is enough: use it for 4 END").click();
    await shows(summary(player), "9d6 · need 11- (63%) · 4 END");
    await roll(player, [3, 4, 4]);
    await has(gm, "Agent 4", { statuses: ["takenOut"] });
    await has(gm, "Blaster", { end: 46 });
  });
});
