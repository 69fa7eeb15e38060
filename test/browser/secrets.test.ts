import { describe, expect, test } from "vitest";
import {
  addTargets,
  BLASTER,
  button,
  cancel,
  change,
  DAMAGE,
  dialog,
  dragAttack,
  field,
  give,
  has,
  itemRow,
  lacks,
  lastCard,
  onActor,
  roll,
  shows,
  summary,
  toggle,
} from "./play/fight";
import {
  cellOf,
  changeToken,
  dragManeuver,
  equip,
  glance,
  HIT,
  markOn,
  offeredTargets,
  ones,
  place,
  setStatus,
  sixes,
  standsAt,
  targetNames,
} from "./play/melee";
import { begin, chart } from "./play/tracker";
import {
  cards,
  clickCell,
  dragToken,
  dropOnToken,
  GENERATIONS,
  highlights,
  openSheet,
  reload,
  setRollMode,
  sidebar,
  token,
  useTable,
  usually,
  windowTitled,
} from "./support";

describe.each(usually(13))("what a player sees on v%i", (generation) => {
  const table = useTable(generation);

  test("nothing of a villain's DCV, defenses or true name", async () => {
    const [gm, player] = [await table.join(), await table.join(BLASTER)];
    await dragAttack(player, "Energy Blast", "Bank Clerk");
    await shows(summary(player), "need 19- less DCV");
    await lacks(dialog(player), "Mastermind", "Assassin", "DCV 7", "12-");
    const card = await roll(player, [3, 3, 4], DAMAGE);
    await shows(card, "enough for DCV 9", "35 STUN 10 BODY before defenses", "Applied");
    await lacks(card, "Mastermind", "DCV 7", "12-", "15", "20");
    await shows(lastCard(gm), "needed 12-", "15 STUN 0 BODY", "Less defenses (20 / 20)");
  });

  test("the dialog and its odds, a glance, a limited sheet, the tracker and the map do not change with the secrets", async () => {
    const [gm, player] = [await table.join(), await table.join(BLASTER)];
    await changeToken(gm, "Bank Clerk", { disposition: -1 });
    await change(gm, "Bank Clerk", { "ownership.default": 1, "system.edition": 6, "system.characteristics.dcv": 7 });
    await begin(gm, "Assassin", "Blaster", "Bank Clerk");
    await sidebar(player, "Combat");
    await dragAttack(player, "Energy Blast", "Bank Clerk");
    await addTargets(player, "Agent 5");
    for (const name of ["Pull", "Push", "Surprised"]) await toggle(player, name).check();
    await onActor(player, "Bank Clerk", async ({ sheet }) => void (await sheet.render({ force: true })));
    await token(player, "Bank Clerk").focus();
    await shows(player.getByRole("tooltip"), "Bank Clerk");

    const screen = async () => {
      // The clock's redraw comes after the others, which wait a moment.
      await player.evaluate(
        `new Promise((resolve) => setTimeout(resolve, 31)).then(() => ui.combat.render()).then(() => null)`,
      );
      const parts = player.locator(".application .window-content, .s12-tooltip, .s12-chart, [data-highlight]");
      return (await parts.evaluateAll((all) => all.map(({ outerHTML }) => outerHTML))).join("\n").split(/\s*\n\s*/);
    };
    const before = await screen();
    await change(gm, "Bank Clerk", {
      "system.characteristics": { pd: 0, ed: 0, con: 5, dcv: 1, ego: 1 },
      ...{ "system.stun.value": 1, "system.defenseManeuver": true, "system.tier": "incompetent" },
    });
    const cell = await cellOf(gm, "Agent 5");
    await place(gm, "Assassin", ...cell);
    await standsAt(player, "Assassin", ...cell);
    expect(await screen()).toEqual(before);
  });

  test("no flight of a hidden figure's, and no card of what the hidden do among themselves", async () => {
    const [gm, player] = [await table.join(), await table.join(BLASTER)];
    await dragAttack(gm, "Energy Blast", "Assassin");
    await shows(await roll(gm, [1, 1, 1], sixes(10), [1, 1]), "Applied");
    await expect.poll(() => highlights(gm).count()).toBeGreaterThan(0);
    await shows(lastCard(player), "Applied");
    await lacks(lastCard(player), "Assassin", "STUN");

    await onActor(gm, "Mook 1", async ({ token }) => void (await token.update({ hidden: true })));
    expect(await highlights(player).count()).toBe(0);
    await onActor(gm, "Mook 1", (actor) =>
      actor.items
        .getName("Heavy Pistol")
        .attack({ targets: [(globalThis as any).canvas.scene.tokens.getName("Assassin")] }),
    );
    await shows(await roll(gm, [6, 6, 6]), "Applied");
    await dragAttack(player, "Energy Blast", "Mook 2");
    await roll(player, [6, 6, 6]);
    await shows(lastCard(player), "Mook 2");
    expect(await cards(player).count()).toBe(2);
  });

  test("nothing of a hidden attacker", async () => {
    const [gm, player] = [await table.join(), await table.join("Gadgeteer's player")];
    await dragToken(gm, "Assassin", "Gadgeteer");
    await toggle(gm, "Surprised").check();
    await roll(gm, [3, 3, 4], DAMAGE.slice(0, 8));
    await shows(lastCard(player), "Someone unseen", "36 STUN", "Applied");
    expect(await lastCard(player).innerHTML()).not.toMatch(/assassin|sneak/i);
  });

  test("nothing of an invisible attacker, a target that is hidden meanwhile, or a Mook's unusual armor", async () => {
    const [gm, player] = [await table.join(), await table.join(BLASTER)];
    await give(gm, "Mook 1", { name: "Plate", type: "defense", system: { ed: 12 } });
    await dragAttack(player, "Energy Blast", "Mook 1");
    await field(dialog(player), "Deal damage").check();
    await shows(await roll(player, [3, 3, 4], DAMAGE), "35 STUN 10 BODY before defenses");

    await dragAttack(player, "Energy Blast", "Mook 2");
    await gm.evaluate(
      `canvas.scene.tokens.find(({ name }) => name === "Mook 2").update({ hidden: true }).then(() => null)`,
    );
    await shows(dialog(player), "There is no target.");

    await onActor(gm, "Mook 3", async (actor) => void (await actor.toggleStatusEffect("invisible", { active: true })));
    await dragToken(gm, "Mook 3", "Brick");
    await roll(gm, [6, 6, 6]);
    await shows(lastCard(player), "Someone unseen");
    await lacks(lastCard(player), "Mook 3");
  });

  test("nothing of a tier that the GM has marked unclear", async () => {
    const [gm, player] = [await table.join(), await table.join(BLASTER)];
    await change(gm, "Normal 4", { "system.tierUnclear": true });
    await dragAttack(player, "Energy Blast", "Normal 4");
    await shows(dialog(player), "Tier unclear", "less DCV");
    await lacks(dialog(player), "Take out", "is enough");
  });

  test("with limited rights, an actor's name and portrait, and nothing that links it to a token", async () => {
    const [gm, player] = [await table.join(), await table.join(BLASTER)];
    await change(gm, "Bank Clerk", { "ownership.default": 1 });
    await token(player, "Bank Clerk").dblclick();
    await button(await sidebar(player, "Actors"), "Mastermind").waitFor();
    expect(await player.locator(".application").count(), "only their own sheet is open").toBe(1);
    await button(await sidebar(player, "Actors"), "Mastermind").click();
    const sheet = windowTitled(player, "Mastermind");
    await shows(sheet.locator(".window-content"), "Mastermind");
    expect(await sheet.innerHTML()).not.toMatch(/Bank Clerk|normal\.svg|Tier|STUN|Mental Blast/);

    await change(gm, "Mook 1", { "system.tierUnclear": true });
    await gm.evaluate(`game.actors.getName("Mook").update({ "ownership.default": 1 }).then(() => null)`);
    await shows(await openSheet(player, "Mook 1"), "Mook 1", "Tier unclear");
  });

  test("a hidden holder is someone unseen, who can be escaped with a push, and the card says how it went", async () => {
    const [gm, player] = [await table.join(), await table.join("Gadgeteer's player")];
    await openSheet(gm, "Assassin");
    await dragManeuver(gm, "Grab", "Gadgeteer");
    await shows(await roll(gm, HIT, sixes(6)), "The grip holds", "Applied");
    await button(markOn(player.locator(".s12-sheet"), "Held by someone unseen"), "Escape").click();
    await toggle(player, "Push").check();
    await shows(summary(player), "risk di");
    expect(await targetNames(player)).toEqual(["Someone unseen"]);
    expect(await dialog(player).innerHTML()).not.toMatch(/assassin|super/i);
    const card = await roll(player, sixes(3), ones(4), sixes(9));
    await shows(card, "Someone unseen", "Free", "The grip is broken", "Pushed 5", "Applied");
    expect(await card.innerHTML()).not.toMatch(/assassin/i);
    expect(table.world().messages.at(-1).rolls, "her STR dice and her risk, and not his").toHaveLength(2);
    await has(gm, "Gadgeteer", { statuses: [] });
  });

  test("one chance to hit an Agent, whether or not he has Defense Maneuver", async () => {
    const [gm, player] = [await table.join(), await table.join(BLASTER)];
    await dragAttack(player, "Energy Blast", "Agent 5");
    await toggle(player, "Surprised").check();
    await shows(dialog(player), "Agent 5", "need 13-");
    const plain = await dialog(player).innerText();
    await cancel(player);

    await change(gm, "Agent 5", { "system.defenseManeuver": true });
    await expect.poll(() => onActor(player, "Agent 5", ({ system }) => system.defenseManeuver)).toBe(true);
    await dragAttack(player, "Energy Blast", "Agent 5");
    await toggle(player, "Surprised").check();
    await expect.poll(() => dialog(player).innerText()).toBe(plain);
    const chance = /\((\d+%)\)/.exec(await summary(player).innerText())?.[1];
    await shows(dialog(player).locator(".s12-odds"), String(chance));
  });

  test("a token that is Secret or shows no name tells nothing on hover, and is a stranger everywhere else", async () => {
    const [gm, player] = [await table.join(), await table.join(BLASTER)];
    await changeToken(gm, "Bank Clerk", { disposition: -2 });
    await changeToken(gm, "Mook 1", { displayName: 40 });
    await begin(gm, "Blaster", "Bank Clerk", "Mook 1");
    for (const name of ["Bank Clerk", "Mook 1"]) {
      await glance(player, "Mook 2");
      await token(player, name).hover();
      await player.getByRole("tooltip").waitFor({ state: "detached" });
      await player.evaluate("new Promise((resolve) => requestAnimationFrame(resolve))");
      expect(await player.getByRole("tooltip").count()).toBe(0);
    }
    await dropOnToken(itemRow(player, "Energy Blast"), "Mook 1");
    await expect.poll(() => targetNames(player)).toEqual(["A stranger"]);
    expect(await offeredTargets(player)).toContain("A stranger");
    await shows(await roll(player, HIT), "A stranger", "Applied");
    await sidebar(gm, "Chat");
    await shows(lastCard(gm), "Mook 1");
    await dragToken(gm, "Bank Clerk", "Brick");
    await roll(gm, sixes(3));
    await shows(lastCard(player).locator(".message-sender"), "A stranger");
    await shows(chart(player), "A stranger");
    expect(await player.locator("#sidebar").innerHTML()).not.toMatch(/Bank Clerk|Mook 1/);

    await onActor(gm, "Mook 1", async (actor) => void (await actor.token.delete()));
    await reload(player);
    await shows(cards(player).first(), "A stranger");
    await lacks(cards(player).first(), "Mook 1");
  });

  test("the invisible and the walled-off are not listed or named, and a Force Wall is drawn only where it is seen", async () => {
    const [gm, player] = [await table.join(), await table.join(BLASTER)];
    await setStatus(gm, "Mook 2", "invisible");
    await dragAttack(player, "Energy Blast", "Mook 1");
    const listed = async (name: string) => (await offeredTargets(player)).includes(name);
    await expect.poll(() => Promise.all(["Mook 3", "Mook 2", "Agent 8"].map(listed))).toEqual([true, false, false]);

    await equip(gm, "Agent 8", "Force Wall");
    await (await openSheet(gm, "Agent 8")).getByRole("switch", { name: "Force Wall" }).click();
    await clickCell(gm, 0, 3);
    await expect.poll(() => highlights(gm).count()).toBeGreaterThan(3);
    await gm.evaluate(`Promise.all(canvas.scene.walls.map((wall) => wall.update({ ds: 0 }))).then(() => null)`);
    await expect.poll(() => listed("Agent 7")).toBe(false);
    await expect.poll(() => highlights(player).count()).toBe(0);
    await onActor(gm, "Agent 8", (actor) =>
      actor.items.getName("Pulse Rifle").attack({ targets: actor.token.parent.tokens.getName("Agent 7") }),
    );
    await shows(await roll(gm, sixes(3)), "Agent 7");
    await onActor(gm, "Agent 8", (actor) => actor.rollCheck("perception"));
    await roll(gm, sixes(3));
    expect(await cards(player).count(), "what happens behind shut doors is not in their chat").toBe(0);

    await gm.evaluate(`canvas.scene.update({ tokenVision: false }).then(() => null)`);
    await expect.poll(() => Promise.all(["Agent 8", "Mook 2"].map(listed))).toEqual([true, false]);
    await expect.poll(() => highlights(player).count()).toBe(await highlights(gm).count());
    await changeToken(gm, "Agent 8", { hidden: true });
    await expect.poll(() => highlights(player).count()).toBe(0);
  });

  test("a hidden maker's Force Wall counts without a warning, and a target who turns Invisible is lost", async () => {
    const [gm, player] = [await table.join(), await table.join(BLASTER)];
    await equip(gm, "Assassin", "Force Wall");
    await place(gm, "Assassin", 6, 5);
    await (await openSheet(gm, "Assassin")).getByRole("switch", { name: "Force Wall" }).click();
    await clickCell(gm, 9, 4);
    await expect.poll(() => highlights(gm).count()).toBeGreaterThan(3);
    await dragAttack(player, "Energy Blast", "Bank Clerk");
    await lacks(dialog(player), "Force Wall");
    await shows(await roll(player, HIT, DAMAGE, sixes(2)), "Applied");
    await shows(lastCard(gm), "Force Wall");

    await dragAttack(player, "Energy Blast", "Mook 1");
    await setStatus(gm, "Mook 1", "invisible");
    await expect.poll(() => targetNames(player)).toEqual([]);
  });

  test("an attacker who is unhidden is shown on his earlier card, also before the map is drawn", async () => {
    const [gm, player] = [await table.join(), await table.join(BLASTER)];
    await dragToken(gm, "Assassin", "Gadgeteer");
    await roll(gm, sixes(3));
    await shows(lastCard(player), "Gadgeteer");
    await lacks(lastCard(player), "Sneak Strike");
    await changeToken(gm, "Assassin", { hidden: false });
    await reload(player);
    await shows(lastCard(player), "Sneak Strike");
  });
});

describe.each(GENERATIONS)("roll modes on v%i", (generation) => {
  const table = useTable(generation);

  test("nothing of a private roll", async () => {
    const [gm, player] = [await table.join(), await table.join("Brick's player")];
    await setRollMode(gm, "Private to GM");
    await dragAttack(gm, "Energy Blast", "Mook 1");
    await shows(await roll(gm, [3, 3, 4]), "Applied");
    await lastCard(player).waitFor();
    await lacks(lastCard(player), "Mook", "Energy Blast");
  });
});
