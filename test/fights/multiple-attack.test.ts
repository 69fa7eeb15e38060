import { describe, expect, test } from "vitest";
import { Game, HIT, MISS, ones, sixes, threes } from "../driver";

const NO_KNOCKBACK = sixes(3);

describe("Autofire", () => {
  test("two of five hit, the GM lands a stray, and an undo gives the charges back", async () => {
    const game = new Game();
    const player = game.player("Gadgeteer");
    const pistol = player.sheet("Gadgeteer").item("Repeater Pistol");
    const dialog = await player.attack("Gadgeteer", "Repeater Pistol", "Bank Clerk");
    dialog.shows("A killing attack cannot be pulled.", "5 × 2d6", "5 of 32 charges");
    const card = await dialog.set("OCV modifier", 2).roll(threes(3), [4, 4], 4, [5, 5], 4, NO_KNOCKBACK);
    card.shows("2 of 5 shots hit.");
    expect(game.vitals("Bank Clerk")).toMatchObject({ stun: 26, statuses: [] });
    pistol.shows("27/32");

    const gmsCard = game.gm.lastCard;
    await gmsCard.click("Where did it go?");
    await gmsCard.click("Land it on Agent 5");
    card.shows("a stray shot");
    await gmsCard.click("Undo");
    pistol.shows("32/32");
  });

  test("a burst is shared among several, at a penalty for each hex swept", async () => {
    const dialog = await new Game().player("Gadgeteer").attack("Gadgeteer", "Repeater Pistol", "Mook 1");
    dialog.addTargets("Mook 3").shows("hexes swept −3");
    (await dialog.roll(ones(3), MISS)).shows("3 of 3 shots hit.", "0 of 2 shots hit.");
  });
});

describe("a Multiple Attack", () => {
  test("it spreads only if every attack can, and must fit its reserve", async () => {
    const dialog = await new Game().player("Blaster").attack("Blaster", "Energy Blast", "Mook 1");
    await dialog.click("+ Another attack");
    dialog.further.set("Then", "Piercing Beam");
    dialog.set("Spread").shows("A Beam cannot spread.", "Multipower has 0 free");
  });

  test("it is one card at −2 for each further attack, and ends at a miss", async () => {
    const game = new Game();
    const dialog = await game.player("Blaster").attack("Blaster", "Energy Blast", "Mook 1");
    for (const target of ["Mook 2", "Incompetent Normal 1"]) {
      await dialog.click("+ Another attack");
      dialog.further.set("Target of the further attack", target);
    }
    dialog.shows("not even a harmless power: Incompetent Normal 1.");
    dialog.summary.shows("10d6 · need 9- (38%) · 3 attacks, ½ DCV · 15 END");
    (await dialog.roll(HIT, MISS)).shows("Then Energy Blast", "Not made: an earlier attack missed.");
    expect(game.vitals("Mook 1").statuses).toEqual(["takenOut"]);
    expect(game.vitals("Blaster").end).toBe(35);
  });

  test("strays of two attacks on one card each meet their own defense", async () => {
    const game = new Game();
    game.equip("Gadgeteer", "Steady Bolt");
    await game.change("Agent 5", { "characteristics.ed": 60 });
    const dialog = await game.player("Gadgeteer").attack("Gadgeteer", "Repeater Pistol", "Bank Clerk");
    await dialog.click("+ Another attack");
    dialog.further.set("Then", "Steady Bolt");
    const card = await dialog.set("OCV modifier", 4).roll(threes(3), [1, 1], 1, [1, 1], 1, NO_KNOCKBACK, MISS);
    card.shows("2 of 5 shots hit.", "Miss");

    const gmsCard = game.gm.lastCard;
    const pistol = gmsCard.find(".s12-rows", "2 of 5 shots hit.");
    await pistol.click("Where did it go?");
    await pistol.click("Land it on Agent 5", ones(3), NO_KNOCKBACK);
    pistol.shows("a stray shot");
    const bolt = gmsCard.find(".s12-rows").last;
    await bolt.click("Where did it go?");
    await bolt.click("Land it on Agent 5", threes(12));
    bolt.shows("a stray shot");
    expect(game.vitals("Agent 5").stun).toBe(28);
  });
});
