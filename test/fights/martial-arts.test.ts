import { describe, expect, test } from "vitest";
import { fours, Game, HIT, MISS, ones, sixes, threes } from "../driver";

const ARTIST = "Martial Artist";

/** A foe, in plain sight next to the Martial Artist. */
async function beside(foe = "Assassin") {
  const game = new Game();
  await game.place(foe, 12, 4, { hidden: false });
  return { game, gm: game.gm, player: game.player(ARTIST) };
}

describe("martial strikes", () => {
  test.each([
    ["Martial Strike", "6d6 · need 20- less DCV · +2 DCV"],
    ["Defensive Strike", "4d6 · need 21- less DCV · +3 DCV"],
  ])("a %s has its own dice, OCV and DCV", async (maneuver, summary) => {
    const { game, player } = await beside();
    game.equip(ARTIST, "Defensive Strike");
    const dialog = await player.attack(ARTIST, maneuver, "Assassin");
    dialog.summary.shows(summary);
    (await dialog.roll(MISS)).find(".s12-banner").lacks("killing");
  });

  test("a Killing Strike's card marks its dice as killing", async () => {
    const { game, player } = await beside();
    game.equip(ARTIST, "Killing Strike");
    const dialog = await player.attack(ARTIST, "Killing Strike", "Assassin");
    (await dialog.roll(MISS)).find(".s12-banner").shows("1d6+1 killing");
  });

  test("they add up with extra DCs, hand attacks and weapons, and their DCV lasts", async () => {
    const { game, gm, player } = await beside();
    game.equip(ARTIST, "Club");
    game.equip(ARTIST, "Knife");
    await game.change(ARTIST, { extraDcs: 1 });
    await gm.begin(ARTIST, "Assassin");
    await gm.until("12 Martial Artist");

    const dialog = await player.attack(ARTIST, "Offensive Strike", "Assassin");
    dialog.summary.shows("9d6 · need 18- less DCV · +1 DCV · 2 END");
    dialog.set("With", "Flying Kick").summary.shows("17d6");
    dialog.set("With", "Knife").summary.shows("1d6+1");
    dialog.set("With", "Club").set("Pull").set("Push").summary.shows("12d6 · need 15- less DCV");
    (await dialog.roll([1, 1, 2], sixes(2), threes(10), 3, sixes(3))).shows("Pulled: half BODY 42 9");
    expect(gm.dcvWorking(ARTIST)).toContain("Offensive Strike +1");
  });

  test.each([
    ["Killing Strike", 1, "1d6+1 killing ·"],
    ["Killing Strike", 2, "2d6 killing ·"],
    ["Choke Hold", 1, "2½d6 · grip 5d6"],
  ])("a %s with %i extra DCs, which 5th edition halves for killing damage", async (maneuver, extraDcs, summary) => {
    const { game, player } = await beside();
    game.equip(ARTIST, maneuver);
    await game.change(ARTIST, { extraDcs });
    (await player.attack(ARTIST, maneuver, "Assassin")).summary.shows(summary);
  });

  test("a Nerve Strike ignores defenses and STR, unless the GM says that the target is immune", async () => {
    const game = new Game();
    await game.place("Assassin", 9, 7, { hidden: false });
    game.equip("Brick", "Nerve Strike");
    const dialog = await game.player("Brick").attack("Brick", "Nerve Strike", "Assassin");
    dialog.summary.shows("2d6 ·", "+1 DCV");
    await dialog.roll(HIT, sixes(2));
    expect(game.vitals("Assassin")).toMatchObject({ stun: 23, body: 11 });
    await game.gm.lastCard.click(/defense/);
    expect(game.vitals("Assassin").stun).toBe(35);
  });

  test("a Legsweep fells its target, and a Sacrifice Throw its attacker too", async () => {
    const { game, player } = await beside();
    game.equip(ARTIST, "Sacrifice Throw");
    await game.change(ARTIST, { extraDcs: 1 });
    await (await player.attack(ARTIST, "Legsweep", "Assassin")).roll(HIT, ones(6));
    expect(game.vitals("Assassin").statuses).toEqual(["prone"]);
    const dialog = await player.attack(ARTIST, "Sacrifice Throw", "Assassin");
    (await dialog.roll(HIT, ones(5))).shows("The attacker goes down too.");
    expect(game.vitals(ARTIST).statuses).toEqual(["prone"]);
  });
});

describe("martial grips", () => {
  test("a Martial Grab adds to the contest, and released into a Martial Throw leaves its target at half DCV", async () => {
    const { game, gm, player } = await beside();
    await game.change(ARTIST, { extraDcs: 1 });
    const grab = await player.attack(ARTIST, "Martial Grab", "Assassin");
    grab.summary.shows("4d6 · grip 7d6");
    await (await grab.roll(HIT, threes(7), threes(2))).click("Hold");
    expect(game.vitals("Assassin").statuses).toEqual(["held"]);

    const dialog = await player.attack(ARTIST, "Martial Throw", "Assassin");
    expect(dialog.value("Immobile target")).toBe(true);
    dialog.summary.shows("7d6");
    await dialog.roll(HIT, sixes(7), fours(3), threes(2));
    gm.lastCard.shows("DCV 9, held −4 = 5", "Into the floor, 2d6", "The grip is released.");
    expect(game.vitals("Assassin")).toMatchObject({ stun: 9, statuses: ["stunned"] });
    await gm.lastCard.click("The floor breaks");
    gm.lastCard.lacks("Into the floor");
    expect(game.vitals(ARTIST).statuses).toEqual([]);
  });

  test("a failed Escape takes the Phase, a Martial Escape frees her, and a Martial Disarm follows", async () => {
    const { game, gm, player } = await beside();
    await (await gm.attack("Assassin", "Grab", ARTIST)).roll(ones(3), sixes(4), ones(2));
    expect(game.vitals(ARTIST).statuses).toEqual(["held"]);
    await gm.begin(ARTIST, "Assassin");
    await gm.until("12 Martial Artist");
    const grip = player.sheet(ARTIST).effect("Held by Assassin");
    await grip.click("Escape");
    (await player.dialog.roll(threes(7), sixes(4))).shows("The grip holds, 8 to 7.", "the whole Phase");
    await gm.until("2 Martial Artist");
    await grip.click("Escape");
    (await player.dialog.roll(threes(7), threes(4))).shows("The grip is broken, 7 to 4.", "Applied");
    const disarm = (await player.attack(ARTIST, "Martial Disarm", "Assassin")).lacks("used up its Phase");
    (await disarm.roll(HIT, threes(6), threes(4))).shows("Blade is knocked away, 6 to 4.");
    expect(game.vitals("Assassin").statuses).toEqual(["disarmed"]);
  });
});

describe("getting out of harm's way", () => {
  test("a Martial Block adds 2 to its roll and to DCV", async () => {
    const { game, gm, player } = await beside();
    await gm.begin(ARTIST, "Assassin");
    await player.row(ARTIST).click("Abort to Martial Block");
    player.row(ARTIST).shows("DCV 13");
    const dialog = (await gm.attack("Assassin", "Sneak Strike", ARTIST)).shows("Ready to Block: Martial Artist.");
    (await dialog.roll([1, 1, 2], [4, 4, 5])).shows("Blocked", "Block: rolled 13, needed 13-");
    expect(game.vitals(ARTIST).stun).toBe(35);
  });

  test("a Martial Dodge adds 5 to DCV", async () => {
    const { gm, player } = await beside();
    await gm.begin(ARTIST, "Assassin");
    await player.row(ARTIST).click("Abort to Martial Dodge");
    player.row(ARTIST).shows("DCV 16");
  });

  test("Roll with a Punch halves the damage", async () => {
    const { gm } = new Game();
    await gm.begin("Assassin", "Brick");
    await gm.row("Brick").click("Roll with a Punch");
    const dialog = await gm.attack("Assassin", "Sneak Strike", "Brick");
    (await dialog.set("Push").roll(HIT, ones(3), sixes(9), 3)).shows("Rolls with the punch", "13 STUN");
  });

  test("a Dive for Cover ends prone on the chosen spot, where the figure later stands up", async () => {
    const game = new Game();
    const player = game.player("Blaster");
    await game.gm.begin(ARTIST, "Blaster", "Assassin", "Brick");
    player.willClick(12, 2);
    await player.row("Blaster").click("Dive for Cover", threes(3));
    expect(game.cellOf("Blaster")).toEqual([12, 2]);
    expect(game.vitals("Blaster").statuses).toEqual(["prone"]);
    await game.gm.until("3 Blaster");
    await player.row("Blaster").click("Stand up");
    expect(game.vitals("Blaster").statuses).toEqual([]);
    expect(game.cellOf("Blaster")).toEqual([12, 2]);
  });
});
