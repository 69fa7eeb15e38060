/** The world decides who is hit, and not the roller's eyes. */
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import {
  addTargets,
  BLASTER,
  cancel,
  dialog,
  dragAttack,
  field,
  has,
  itemRow,
  lacks,
  lastCard,
  onActor,
  roll,
  shows,
  summary,
} from "./play/fight";
import {
  BRICK,
  changeToken,
  equip,
  HIT,
  offeredTargets,
  place,
  setStatus,
  sixes,
  standsAt,
  targetNames,
  threes,
} from "./play/melee";
import { begin, figure } from "./play/tracker";
import {
  dragToken,
  dropOnCell,
  holdDrag,
  notices,
  openHud,
  openSheet,
  sidebar,
  target,
  token,
  useTable,
  usually,
} from "./support";

async function flyTo(page: Page, name: string, elevation: number): Promise<void> {
  const control = (await openHud(page, name)).getByLabel("Elevation");
  await control.fill(String(elevation));
  await control.press("Enter");
  await shows(token(page, name), `${elevation} m`);
  await page.keyboard.press("Escape");
}

describe.each(usually(14))("on v%i", (generation) => {
  const table = useTable(generation);
  const seated = async () => ({ gm: await table.join(), player: await table.join(BLASTER) });

  test("a grenade round a corner hits those whom the thrower cannot see, on rows that only the GM reads", async () => {
    const { gm, player } = await seated();
    await equip(gm, "Blaster", "Concussion Grenade");
    await place(gm, "Assassin", 0, 2);
    await place(gm, "Mook 1", 1, 4);
    await token(player, "Mook 1").waitFor({ state: "detached" });
    expect(await token(player, "Agent 8").count()).toBe(0);

    await dropOnCell(itemRow(player, "Concussion Grenade"), 1, 2);
    await expect.poll(() => targetNames(player)).toContain("Agent 7");
    await shows(summary(player), "need 12-");
    expect(await dialog(player).innerHTML()).not.toMatch(/Agent 8|Mook 1|Assassin|unseen/);
    const card = await roll(player, HIT, threes(6), sixes(20));
    await shows(card, "Agent 7", "needed 12-", "Applied");
    expect(await card.innerHTML()).not.toMatch(/Agent 8|Mook 1|Assassin|unseen/);
    await shows(lastCard(gm), "Agent 8", "Mook 1", "Assassin");
    await has(gm, "Agent 8", { stun: 24 });
    await has(gm, "Mook 1", { stun: 13 });
  });

  test("a grenade that hits only the unseen shows its thrower no damage dice", async () => {
    const { gm, player } = await seated();
    await equip(gm, "Blaster", "Fireball", { area: { shape: "radius", metres: 1 } });
    await dropOnCell(itemRow(player, "Fireball"), 1, 3);
    const card = await roll(player, [1, 1, 1], threes(6), sixes(2));
    await shows(card, "Applied");
    await shows(lastCard(gm), "Agent 8", "Damage");
    await lacks(card, "Damage");
    expect(table.world().messages.at(-1).rolls).toHaveLength(1);
  });

  test("a blinded player picks from the tracker and from those next to them, and their grenade hits everyone", async () => {
    const { gm, player } = await seated();
    await equip(gm, "Blaster", "Fireball");
    await place(gm, "Normal 4", 11, 4);
    await place(gm, "Assassin", 11, 2);
    await begin(gm, "Blaster", "Mook 2", "Assassin");
    await sidebar(gm, "Chat");
    await setStatus(gm, "Blaster", "blind");
    await expect.poll(() => player.locator(".pt-token").count()).toBe(1);

    await itemRow(player, "Energy Blast").getByRole("button").first().click();
    await shows(dialog(player), "The attacker cannot see. Add a target from the list.");
    expect((await offeredTargets(player)).sort()).toEqual([
      "Brick",
      "Gadgeteer",
      "Martial Artist",
      "Mook 2",
      "Normal 4",
    ]);
    await addTargets(player, "Mook 2");
    await shows(await roll(player, [1, 1, 1]), "Mook 2", "Applied");
    await has(gm, "Mook 2", { statuses: ["takenOut"] });

    await dropOnCell(itemRow(player, "Fireball"), 5, 2);
    await dialog(player).waitFor();
    expect(await targetNames(player)).toEqual([]);
    await shows(await roll(player, [1, 1, 1], threes(6), sixes(20)), "Applied");
    await lacks(lastCard(player), "Agent 10");
    await has(gm, "Agent 10", { stun: 21 });
  });

  test("a flier is outside a blast on the ground, inside one that is aimed up at him, and flies over a foe", async () => {
    const gm = await table.join();
    await equip(gm, "Blaster", "Concussion Grenade");
    await flyTo(gm, "Brick", 60);
    await dropOnCell(itemRow(gm, "Concussion Grenade"), 9, 7);
    await expect.poll(() => targetNames(gm)).toContain("Mook 3");
    expect(await targetNames(gm)).not.toContain("Brick");
    await field(dialog(gm), "Elevation (m)").fill("56");
    await expect.poll(() => targetNames(gm)).toEqual(["Brick"]);
    await field(dialog(gm), "Elevation (m)").fill("1.5");
    await shows(dialog(gm).locator(".is-stop"), "Elevation");
    await cancel(gm);

    await dragAttack(gm, "Concussion Grenade", "Brick");
    expect(await targetNames(gm)).toEqual(["Brick"]);
    await shows(await roll(gm, [1, 1, 1], threes(6), sixes(2)), "Brick", "Hit", "Applied");

    await dragToken(gm, "Brick", "Mook 3");
    await standsAt(gm, "Brick", 10, 7);
    expect(await dialog(gm).count()).toBe(0);
  });

  test("a squad in the vault fires at the heroes that it has a line to, and a wall in the way is a warning", async () => {
    const gm = await table.join();
    const volley = async (...squad: string[]) => {
      await openSheet(gm, squad[0]);
      for (const name of squad.slice(1)) await token(gm, name).press("Shift+Space");
      await itemRow(gm, "Pulse Rifle").getByRole("button").first().click();
    };
    await place(gm, "Agent 7", 1, 0);
    await place(gm, "Agent 8", 1, 2);
    await place(gm, "Agent 9", 0, 0);
    await place(gm, "Brick", 5, 8);
    await volley("Agent 7", "Agent 8", "Agent 9");
    await shows(dialog(gm), "Holding fire, with no line to any target: Agent 7, Agent 9.", "1 shot");
    const names = await dialog(gm).getByLabel("Agent 8").locator("option").allTextContents();
    expect(names).toContain("Blaster");
    expect(names).not.toContain("Brick");
    await cancel(gm);

    await gm.evaluate(`Promise.all(canvas.scene.walls.map((wall) => wall.update({ ds: 0 }))).then(() => null)`);
    await itemRow(gm, "Pulse Rifle").getByRole("button").first().click();
    await shows(notices(gm), "The squad has a line to none of its foes.");
    await target(gm, "Brick");
    await itemRow(gm, "Pulse Rifle").getByRole("button").first().click();
    await shows(dialog(gm), "A wall is in the way: Brick.", "3 shots");
    await shows(await roll(gm, sixes(9)), "Through a wall");
  });

  test("a window is in the way of a blast and not of a mental attack, and an area is warned of too", async () => {
    const gm = await table.join();
    await equip(gm, "Blaster", "Fireball");
    await gm.evaluate(
      `canvas.scene.createEmbeddedDocuments("Wall", [
        { c: [7, 880, 943, 880], sight: 30, threshold: { sight: 8 } },
      ]).then(() => null)`,
    );
    await dragAttack(gm, "Energy Blast", "Bank Clerk");
    await shows(dialog(gm), "A wall is in the way: Bank Clerk.");
    await cancel(gm);
    await dragAttack(gm, "Fireball", "Bank Clerk");
    await shows(dialog(gm), "It is aimed through a wall.");
    await cancel(gm);
    await onActor(gm, "Bank Clerk", (actor) =>
      actor.items
        .getName("Mental Blast")
        .attack({ targets: actor.getActiveTokens()[0].document.parent.tokens.getName("Blaster") }),
    );
    await shows(dialog(gm), "Blaster");
    await lacks(dialog(gm), "A wall is in the way");
    await place(gm, "Bank Clerk", 4, 5);
    await shows(dialog(gm), "A wall is in the way: Blaster.");
  });

  test("a jump counts the metres that it covers, and a drag reads the character once for all its cells", async () => {
    const [gm, player] = [await table.join(), await table.join(BRICK)];
    await begin(gm, "Brick");
    await sidebar(player, "Combat");
    await changeToken(player, "Brick", { movementAction: "jump" });
    const drag = await holdDrag(player, "Brick", 7, 8);
    expect(drag.distance).toBe("6 m");
    await drag.drop();
    await standsAt(player, "Brick", 7, 8);
    await expect
      .poll(() =>
        figure(player, "Brick")
          .getByLabel(/half Phase/)
          .getAttribute("aria-label"),
      )
      .toMatch(/^1 /);

    const [cells, readings] = await player.evaluate<number[]>(`(() => {
      const token = canvas.scene.tokens.getName("Brick").object;
      const ruler = new CONFIG.Token.rulerClass(token);
      const get = game.settings.get;
      let readings = 0;
      game.settings.get = (scope, key) => ((readings += key === "preset"), get(scope, key));
      const styles = Array.from({ length: 40 }, (_, cost) => ruler._getGridHighlightStyle({ measurement: { cost } }));
      game.settings.get = get;
      return [new Set(styles.map(({ color }) => color)).size, readings];
    })()`);
    expect(cells).toBeGreaterThan(1);
    expect(readings).toBe(1);
  });
});
