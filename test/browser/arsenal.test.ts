import { describe, expect, test } from "vitest";
import {
  addTargets,
  BLASTER,
  button,
  change,
  DAMAGE,
  dialog,
  dragAttack,
  field,
  has,
  itemRow,
  lacks,
  lastCard,
  roll,
  shows,
  summary,
  toggle,
} from "./play/fight";
import { amend, call, choose, equip, HIT, ones, sixes, threes } from "./play/melee";
import {
  clickCell,
  dropOnCell,
  highlights,
  notices,
  openSheet,
  setSetting,
  sidebar,
  usually,
  useTable,
  windowTitled,
} from "./support";
import { begin, figure, until } from "./play/tracker";

const GADGETEER = "Gadgeteer's player";
const MISS = [6, 6, 5];
const NO_KNOCKBACK = sixes(3);

describe.each(usually(13))("shots, areas and defenses on v%i", (generation) => {
  const table = useTable(generation);

  async function armed(...items: string[]) {
    const [gm, player] = [await table.join(), await table.join(BLASTER)];
    for (const item of items) await equip(gm, "Blaster", item);
    return { gm, player };
  }
  const caught = (page) => dialog(page).locator(".s12-target b").allTextContents();

  test("areas are placed on the map: a radius, a line, a cone and an explosion that weakens", async () => {
    const { gm, player } = await armed("Fireball", "Lightning Line", "Flamethrower", "Concussion Grenade");
    await dropOnCell(itemRow(player, "Fireball"), 1, 2);
    await expect.poll(() => caught(player)).toEqual(["Agent 7", "Agent 10"]);
    await choose(player, "Attack with", "Lightning Line");
    await button(dialog(player), "Move the aim").click();
    await clickCell(player, 7, 5);
    await expect.poll(() => caught(player)).toEqual(expect.arrayContaining(["Bank Clerk", "Agent 12"]));
    const line = await highlights(player).count();
    await choose(player, "Attack with", "Flamethrower");
    await expect.poll(() => caught(player)).toEqual(expect.arrayContaining(["Bank Clerk", "Mook 1"]));
    expect(await highlights(player).count()).toBeGreaterThan(line);

    await player.keyboard.press("Escape");
    await dropOnCell(itemRow(player, "Concussion Grenade"), 1, 3);
    await shows(summary(player), "6d6 · need 12- (74%)");
    await roll(player, HIT, threes(6));
    await has(gm, "Agent 8", { stun: 21 });
    await has(gm, "Agent 7", { stun: 25 });
    await has(gm, "Agent 9", { stun: 28 });
  });

  test("a missed area scatters, and only the GM may ask who is under it and land it", async () => {
    const { gm, player } = await armed();
    await equip(gm, "Blaster", "Fireball", { area: { shape: "radius", metres: 1 } });
    await dragAttack(player, "Fireball", "Mook 2");
    await field(dialog(player), "Deal damage").check();
    await shows(await roll(player, MISS, 1), "it scatters 1″", "Outside the area.");
    await lacks(lastCard(player), "Where did it go?");
    await call(lastCard(gm), "Where did it go?");
    await call(lastCard(gm), "Land it on Mook 3", gm, ones(6));
    await has(gm, "Mook 3", { stun: 21 });
  });

  test("Autofire: two of five hit, the GM lands a stray, and a burst is shared among several", async () => {
    const [gm, player] = [await table.join(), await table.join(GADGETEER)];
    await dragAttack(player, "Repeater Pistol", "Bank Clerk");
    await shows(dialog(player), "A killing attack cannot be pulled.", "5 × 2d6", "5 of 32 charges");
    await field(dialog(player), "OCV modifier").fill("2");
    await shows(await roll(player, threes(3), [4, 4], 4, [5, 5], 4, NO_KNOCKBACK), "2 of 5 shots hit.");
    await has(gm, "Bank Clerk", { stun: 26, statuses: [] });
    await shows(itemRow(player, "Repeater Pistol"), "27/32");
    await call(lastCard(gm), "Where did it go?");
    await call(lastCard(gm), "Land it on Agent 5");
    await shows(lastCard(player), "a stray shot");
    await call(lastCard(gm), "Undo");
    await shows(itemRow(player, "Repeater Pistol"), "32/32");

    await dragAttack(player, "Repeater Pistol", "Mook 1");
    await addTargets(player, "Mook 3");
    await shows(dialog(player), "hexes swept −3");
    await shows(await roll(player, [1, 1, 1], MISS), "3 of 3 shots hit.", "0 of 2 shots hit.");
  });

  test("strays of two attacks on one card each meet their own defense", async () => {
    const [gm, player] = [await table.join(), await table.join(GADGETEER)];
    await equip(gm, "Gadgeteer", "Steady Bolt");
    await change(gm, "Agent 5", { "system.characteristics.ed": 60 });
    await dragAttack(player, "Repeater Pistol", "Bank Clerk");
    await button(dialog(player), "+ Another attack").click();
    await dialog(player).getByLabel("Then").selectOption({ label: "Steady Bolt" });
    await field(dialog(player), "OCV modifier").fill("4");
    await shows(await roll(player, threes(3), [1, 1], 1, [1, 1], 1, NO_KNOCKBACK, MISS), "2 of 5 shots hit.", "Miss");
    for (const attack of [0, 1]) {
      const rows = lastCard(gm).locator(".s12-rows").nth(attack);
      await call(rows, "Where did it go?");
      await call(rows, "Land it on Agent 5", gm, attack ? threes(12) : [1, 1, 1, ...NO_KNOCKBACK]);
      await shows(rows, "a stray shot");
    }
    await has(gm, "Agent 5", { stun: 28 });
  });

  test("a Multiple Attack is one card at −2 each, spreads only if all can, fits its reserve, and ends at a miss", async () => {
    const { gm, player } = await armed();
    await dragAttack(player, "Energy Blast", "Mook 1");
    for (let added = 0; added < 2; added++) await button(dialog(player), "+ Another attack").click();
    const further = dialog(player).locator(".s12-further");
    await further.nth(0).getByLabel("Target of the further attack").selectOption({ label: "Mook 2" });
    await further.nth(1).getByLabel("Then").selectOption({ label: "Piercing Beam" });
    await toggle(player, "Spread").check();
    await shows(dialog(player), "A Beam cannot spread.", "Multipower has 0 free");
    await toggle(player, "Spread").uncheck();
    await further.nth(1).getByLabel("Then").selectOption({ label: "Energy Blast" });
    await further.nth(1).getByLabel("Target of the further attack").selectOption({ label: "Incompetent Normal 1" });
    await shows(dialog(player), "not even a harmless power: Incompetent Normal 1.");
    await shows(summary(player), "10d6 · need 9- (38%) · 3 attacks, ½ DCV · 15 END");
    await shows(await roll(player, HIT, MISS), "Then Energy Blast", "Not made: an earlier attack missed.");
    await has(gm, "Mook 1", { statuses: ["takenOut"] });
    await has(gm, "Blaster", { end: 35 });
  });

  test("each target of a Spread may Deflect, at −2 a further try, and a Reflection sends the reduced dice back", async () => {
    const { gm, player } = await armed();
    await equip(gm, "Mook 1", "Missile Deflection");
    await equip(gm, "Mook 2", "Missile Reflection");
    await dragAttack(player, "Energy Blast", "Mook 1");
    await addTargets(player, "Mook 2");
    await lacks(await roll(player, HIT, HIT), "Deflect");
    await has(gm, "Mook 2", { statuses: ["takenOut"] });
    await call(lastCard(gm).locator(".s12-row").first(), "Deflect (7-)", gm, HIT);
    await has(gm, "Mook 1", { statuses: [] });
    await call(lastCard(gm), "Reflect (7-)", gm, HIT, sixes(7), NO_KNOCKBACK);
    await has(gm, "Blaster", { stun: 18 });
    await has(gm, "Mook 2", { statuses: [] });

    await dragAttack(player, "Energy Blast", "Mook 1");
    await roll(player, HIT);
    await call(lastCard(gm), "Deflect (5-)", gm, MISS);
    await shows(lastCard(player), "Deflection fails", "Taken out");
  });

  test("on the speed chart a Deflection is an Abort to Block, which someone who has acted cannot make", async () => {
    const { gm, player } = await armed("Missile Deflection");
    await begin(gm, "Blaster", "Agent 5");
    await until(gm, "12 Agent");
    await openSheet(gm, "Agent 5");
    const fire = async () => {
      await dragAttack(gm, "Pulse Rifle", "Blaster");
      await shows(await roll(gm, [1, 1, 1], sixes(6), NO_KNOCKBACK), "Applied");
      await sidebar(player, "Chat");
      await shows(lastCard(player), "Applied");
    };
    await fire();
    await call(lastCard(player), /^Deflect/);
    await shows(notices(player), "A figure that has acted in this segment cannot Abort.");

    await until(gm, "4 Agent");
    await fire();
    await call(lastCard(player), /^Deflect/, gm, [1, 1, 1]);
    await shows(lastCard(player), "Deflected");
    await shows(figure(gm, "Blaster"), "Block");
  });

  test("the GM amends a card from the same dice: a defense, Surprised, a Vulnerability, a miss and a hit", async () => {
    const { gm, player } = await armed();
    await dragAttack(player, "Energy Blast", "Bank Clerk");
    await roll(player, HIT, DAMAGE, NO_KNOCKBACK);
    const steps: [Record<string, string>, number][] = [
      [{ "Grant a defense": "5" }, 30],
      [{ "Grant a defense": "0", Vulnerable: "1.5× STUN" }, 8],
      [{ Vulnerable: "None", Surprised: "Out of combat: ½ DCV, 2× STUN" }, -10],
      [{ "Hit or miss": "A miss" }, 40],
    ];
    for (const [changes, stun] of steps) {
      await amend(lastCard(gm), "Bank Clerk", changes);
      await has(gm, "Bank Clerk", { stun });
    }
    await shows(lastCard(player), "Amended by the GM.");
    expect(await button(lastCard(player), "Amend").count()).toBe(0);
  });

  test("activation rolls, sectional armor, Vulnerability, Hardened and hit locations change what gets through", async () => {
    const { gm, player } = await armed("Jury-Rigged Blaster", "Searing Ray", "Force Lance");
    for (const item of ["Breastplate", "Patchwork Armor", "Vulnerable to Fire"]) await equip(gm, "Bank Clerk", item);
    const fire = async (attack, ...faces) => {
      await change(gm, "Bank Clerk", { "system.stun.value": 40 });
      await dragAttack(player, attack, "Bank Clerk");
      await shows(await roll(player, ...faces), "Applied");
    };
    await fire("Jury-Rigged Blaster", [6, 6, 3]);
    await shows(lastCard(player), "It fails to activate: rolled 15, needed 14-.");
    await fire("Jury-Rigged Blaster", HIT, HIT, threes(10), [4, 3, 3], [6, 6, 6]);
    await has(gm, "Bank Clerk", { stun: 38 });
    await shows(lastCard(gm), "Breastplate is in the way.", "Patchwork Armor fails to activate.");
    await lacks(lastCard(player), "Breastplate", "Patchwork");

    await setSetting(gm, "Hit locations for every hit", true);
    await fire("Searing Ray", HIT, [1, 1, 2], Array(6).fill(2), MISS);
    await shows(lastCard(gm), "Location 4: Head.", "Head: Breastplate does not cover it.", "Vulnerability 24 6");
    await has(gm, "Bank Clerk", { stun: 32 });

    await equip(gm, "Bank Clerk", "Battle Armor");
    await fire("Force Lance", HIT, sixes(3), sixes(8), MISS);
    await shows(lastCard(gm), "Less defenses (25 / 25)");
  });

  test("a Force Wall shelters those behind it, from a Flash too, while it is switched on", async () => {
    const { gm, player } = await armed("Force Wall");
    await equip(gm, "Bank Clerk", "Dazzle");
    await player.getByRole("switch", { name: "Force Wall" }).click();
    await clickCell(player, 10, 3);
    await expect.poll(() => highlights(gm).count()).toBeGreaterThan(3);
    await openSheet(gm, "Bank Clerk");
    await dragAttack(gm, "Dazzle", "Blaster");
    await shows(dialog(gm), "Behind a Force Wall: Blaster.");
    await shows(await roll(gm, HIT, threes(10)), "Segments: 2.");
    await openSheet(gm, "Agent 5");
    await dragAttack(gm, "Pulse Rifle", "Blaster");
    await shows(
      await roll(gm, [1, 1, 1], sixes(6)),
      "Through Force Wall.",
      "breaches the wall",
      "Less defenses (28 / 28)",
    );
    await player.getByRole("switch", { name: "Force Wall" }).click();
    await dragAttack(gm, "Pulse Rifle", "Blaster");
    await lacks(dialog(gm), "Force Wall");
  });

  test("a Multipower's reserve is enforced, and the GM can overrule it; END follows Reduced and Increased END", async () => {
    const { gm, player } = await armed("Steady Bolt", "Nova Burst");
    await shows(itemRow(player, "Steady Bolt"), "2 END");
    await shows(itemRow(player, "Nova Burst"), "18 END");
    const framework = await gm.evaluate(`game.actors.getName("Blaster").items.getName("Multipower").id`);
    await equip(gm, "Blaster", "Flight", { framework, points: 20 });
    await equip(gm, "Blaster", "Tough Hide", { framework, points: 40, active: false });
    await player.getByRole("switch", { name: "Flight" }).click();
    await player.getByRole("switch", { name: "Tough Hide" }).click();
    await shows(notices(player), "That takes 40 points, and Multipower has 30 free.");
    await dragAttack(player, "Energy Blast", "Mook 1");
    await shows(dialog(player), "That takes 50 points, and Multipower has 30 free.");
    await choose(player, "Power level", "6d6 (3 END)");
    await lacks(dialog(player), "has 30 free");

    await gm.getByRole("switch", { name: "Tough Hide" }).click();
    await button(windowTitled(gm, "Overrule as GM"), "Yes").click();
    await shows(dialog(player), "has 0 free");
  });

  test("an Elemental Control only groups its slots, and a push that fails takes those of the same class", async () => {
    const { gm, player } = await armed("Elemental Control");
    const framework = await gm.evaluate(`game.actors.getName("Blaster").items.getName("Elemental Control").id`);
    await equip(gm, "Blaster", "Steady Bolt", { framework });
    await equip(gm, "Blaster", "Searing Ray", { framework });
    await equip(gm, "Blaster", "Force Lance", { framework, slotClass: "other" });
    await dragAttack(player, "Steady Bolt", "Mook 1");
    await toggle(player, "Push").check();
    await shows(await roll(player, MISS, 1), "Applied");
    await dragAttack(player, "Searing Ray", "Mook 1");
    await shows(dialog(player), "A push has cost this power");
    await choose(player, "Attack with", "Force Lance");
    await lacks(dialog(player), "A push has cost this power");
  });
});
