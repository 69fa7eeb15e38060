import { describe, expect, test } from "vitest";
import { Game, HIT, ones, sixes, threes, twos } from "../driver";

const ARTIST = "Martial Artist";

describe("a Martial Throw", () => {
  test("it sends an Agent to a chosen spot, and his owner gets one Breakfall and a second roll to stand", async () => {
    const game = new Game();
    const { gm } = game;
    const player = game.player(ARTIST);
    await game.place("Agent 12", 12, 4);
    await game.place("Normal 4", 6, 7);
    const dialog = await player.attack(ARTIST, "Martial Throw", "Agent 12");
    player.willClick(12, 8);
    await dialog.set("Throw", "Away").click("Pick where they land");
    dialog.summary.shows("2d6 · 4″ of 4″");
    const card = await dialog.roll(HIT, sixes(2));
    expect(game.cellOf("Agent 12")).toEqual([12, 8]);
    expect(game.vitals("Agent 12")).toMatchObject({ stun: 27, statuses: ["prone"] });
    card.lacks("Breakfall");

    await gm.lastCard.click("Breakfall (6-)", [1, 1, 2]);
    expect(game.vitals("Agent 12")).toMatchObject({ stun: 28, statuses: ["prone"] });
    await gm.lastCard.click("Land on your feet (6-)", [1, 1, 2]);
    expect(game.vitals("Agent 12").statuses).toEqual([]);
    await gm.lastCard.click("Undo");
    expect(game.cellOf("Agent 12")).toEqual([12, 4]);
  });

  test("one that interrupts takes its target's speed", async () => {
    const game = new Game();
    const player = game.player(ARTIST);
    await game.place("Brick", 12, 8);
    await game.gm.begin(ARTIST, "Brick");
    await player.hold(ARTIST, "a charge");
    await game.gm.move("Brick", 12, 3);
    const dialog = await player.attack(ARTIST, "Martial Throw", "Brick");
    expect(dialog.value("Their speed, inches")).toBe("6");
    dialog.summary.shows("5d6");
  });

  test("a Haymaker adds its dice", async () => {
    const game = new Game();
    const player = game.player(ARTIST);
    await game.place("Agent 12", 12, 4);
    await game.gm.begin(ARTIST);
    (await player.attack(ARTIST, "Martial Throw", "Agent 12")).summary.shows("4d6 ·");
    await player.row(ARTIST).click("Haymaker");
    await game.gm.until("1 Martial Artist lands a Haymaker");
    const dialog = await player.attack(ARTIST, "Martial Throw", "Agent 12");
    expect(dialog.value("Immobile target")).toBe(false);
    (await dialog.roll(HIT, threes(8), sixes(3))).shows("Haymaker", "8d6", "Applied");
  });
});

describe("throwing someone", () => {
  test("a player rolls their own Breakfall", async () => {
    const game = new Game();
    const { gm } = game;
    await game.place("Brick", 12, 3);
    const card = await (await gm.attack("Brick", "Grab", ARTIST)).roll(ones(3), threes(12), threes(2));
    gm.willClick(7, 1);
    await card.click("Throw away", sixes(3));
    expect(game.vitals(ARTIST)).toMatchObject({ statuses: ["prone"], stun: 34 });
    await game.player(ARTIST).lastCard.click(/^Breakfall/, [1, 1, 2]);
    expect(game.vitals(ARTIST).stun).toBe(35);
  });

  test.each(["Alley (squares)", "Roof (gridless)"] as const)(
    "on %s a large token is thrown, and put back by an undo",
    async (scene) => {
      const game = new Game(scene);
      const player = game.player("Brick");
      await game.place("Brick", 9, 5);
      const card = await (await player.attack("Brick", "Grab", "Monster")).roll(HIT, sixes(12), ones(6));
      player.willClick(9, 1);
      await card.click("Throw away", ones(3));
      expect(game.cellOf("Monster")[1]).toBeLessThan(2);
      await card.click("Undo");
      expect(game.cellOf("Monster")).toEqual([9, 3]);
    },
  );

  test("throwing the frail is warned of", async () => {
    const dialog = await new Game().player("Brick").attack("Brick", "Throw", "Incompetent Normal 2");
    dialog.shows("No attack is safe on an Incompetent Normal");
  });

  test("by the book a throw does STR damage, which Breakfall halves", async () => {
    const game = new Game();
    game.useRules({ "house.grabs": false });
    const dialog = await game.player("Brick").attack("Brick", "Grab", "Mook 3");
    await (await dialog.roll(HIT, threes(12), threes(1))).click("Throw down", twos(12));
    expect(game.vitals("Mook 3").stun).toBe(3);
    await game.gm.lastCard.click(/^Breakfall/, [1, 1, 2]);
    expect(game.vitals("Mook 3")).toMatchObject({ stun: 13, statuses: [] });
  });
});

describe("throwing things", () => {
  test("a car is lifted and thrown if STR allows", async () => {
    const game = new Game();
    const player = game.player("Brick");
    await game.addObject("Car", 11, 7);
    (await game.player(ARTIST).attack(ARTIST, "Throw", "Car")).shows("too heavy: this STR lifts 400 kg");
    const dialog = await player.attack("Brick", "Throw", "Car");
    player.willClick(11, 4);
    await dialog.set("Throw", "Away").click("Pick where they land");
    dialog.summary.shows("4″ of 12″");
    (await dialog.roll()).shows("Thrown 4″.");
    // It is two hexes across, and this is its first.
    expect(game.cellOf("Car")).toEqual([11, 3]);
  });

  test("an object is hurled at a target only as far as its weight allows", async () => {
    const game = new Game();
    const dialog = await game.player("Brick").attack("Brick", "Hurl an object", "Bank Clerk");
    dialog.set("Weight, kg", 100000).shows("further off than that weight can be thrown");
    await dialog.set("Weight, kg", 50).roll(HIT, threes(12), sixes(2));
    expect(game.vitals("Bank Clerk").stun).toBe(24);
  });
});
