import { describe, expect, test } from "vitest";
import { DAMAGE, Game, HIT, MISS, ones, threes } from "../driver";
import { named } from "../rules/modifiers";

describe("an Area of Effect", () => {
  test("a radius, a line and a cone each catch those under them", async () => {
    const game = new Game();
    const player = game.player("Blaster");
    for (const item of ["Fireball", "Lightning Line", "Flamethrower"]) game.equip("Blaster", item);
    // The dialog names only those in sight, and here the players see through all their figures.
    for (const hero of ["Brick", "Gadgeteer", "Martial Artist"]) await game.deleteToken(hero);
    const dialog = await player.attack("Blaster", "Fireball", 1, 2);
    expect(dialog.targets).toEqual(["Agent 7", "Agent 10"]);

    player.willClick(7, 5);
    await dialog.set("Attack with", "Lightning Line").click("Move the aim");
    expect(dialog.targets).toEqual(expect.arrayContaining(["Bank Clerk", "Agent 12"]));
    const line = player.spacesAimedAt;

    dialog.set("Attack with", "Flamethrower");
    expect(dialog.targets).toEqual(expect.arrayContaining(["Bank Clerk", "Mook 1"]));
    expect(player.spacesAimedAt).toBeGreaterThan(line);
  });

  test("an explosion weakens away from its middle", async () => {
    const game = new Game();
    game.equip("Blaster", "Concussion Grenade");
    const dialog = await game.player("Blaster").attack("Blaster", "Concussion Grenade", 1, 3);
    dialog.summary.shows("6d6 · need 12- (74%)");
    await dialog.roll(HIT, threes(6));
    expect(game.vitals("Agent 8").stun).toBe(21);
    expect(game.vitals("Agent 7").stun).toBe(27);
    expect(game.vitals("Agent 9").stun).toBe(28);
  });

  test("a miss scatters, and only the GM may ask who is under it and land it", async () => {
    const game = new Game();
    game.equip("Blaster", "Fireball", { modifiers: named({ areaOfEffect: { shape: "radius", metres: 1 } }) });
    const dialog = await game.player("Blaster").attack("Blaster", "Fireball", "Mook 2");
    const card = await dialog.set("Deal damage").roll(MISS, 1);
    card.shows("it scatters 1″", "Outside the area.").lacks("Where did it go?");
    const gmsCard = game.gm.lastCard;
    await gmsCard.click("Where did it go?");
    await gmsCard.click("Land it on Mook 3", ones(6));
    expect(game.vitals("Mook 3").stun).toBe(21);
  });
});

describe("a Spread", () => {
  test.each(["Alley (squares)", "Roof (gridless)"] as const)("for area, it works on %s", async (scene) => {
    const game = new Game(scene);
    const dialog = await game.gm.attack("Blaster", "Energy Blast", "Mook 1");
    dialog.addTargets("Mook 2").summary.shows("7d6 · 2 hexes");
    expect(game.gm.spacesAimedAt).toBe(2);
    await dialog.roll(threes(3), threes(3));
    expect(game.vitals("Mook 2").statuses).toEqual(["takenOut"]);
  });

  test("hexes that are not in a line are pointed out", async () => {
    const dialog = await new Game().gm.attack("Blaster", "Energy Blast", "Mook 2");
    dialog.addTargets("Mook 1", "Mook 3", "Brick", "Normal 3").shows("not in a line");
  });

  test("Armor Piercing spreads by active points", async () => {
    const game = new Game();
    game.equip("Blaster", "Force Lance", { dice: "6d6" });
    const dialog = await game.gm.attack("Blaster", "Force Lance", "Bank Clerk");
    dialog.set("Spread").set("DCs for OCV", 3).summary.shows("4d6 · need 15-", "4 END");
  });

  test("of the mental powers, only Mental Blast spreads", async () => {
    const dialog = await new Game().gm.attack("Bank Clerk", "Mental Blast", "Blaster");
    dialog.set("Spread").summary.shows("4½d6");
    dialog.set("Attack with", "Mind Control").lacks("Spread");
  });

  test("a mental AVAD spreads only if the world allows it, and meets only its own defense", async () => {
    const game = new Game();
    game.changeItem("Blaster", "Energy Blast", { against: "power", mental: true });
    const dialog = await game.gm.attack("Blaster", "Energy Blast", "Agent 1");
    dialog.shows("only Mental Blast can spread", "does no BODY cannot be pulled");
    game.useRules({ mentalAvadsSpread: true });
    dialog.set("Spread").summary.shows("9d6");
    (await dialog.roll([2, 2, 2], DAMAGE.slice(0, 9))).shows("Mental OCV 4, Spread +1", "31 STUN 0 BODY");
  });
});
