/** What powers add to a card, and who may read it. */
import { describe, expect, test } from "vitest";
import { fours, Game, HIT, MISS, sixes, threes } from "../driver";
import { CLERK } from "./bout";
import { giveAttack, giveDefense, givePower } from "./outfit";

function setUp() {
  const game = new Game();
  return { game, gm: game.gm, player: game.player("Blaster"), other: game.player("Gadgeteer") };
}

test("what is left to the GM is folded away, for its owner and the GM only", async () => {
  const { game, gm, player, other } = setUp();
  giveAttack(game, "Blaster", "Tar", { custom: { name: "Sticky", value: 0.5 } });
  await (await player.attack("Blaster", "Tar", CLERK)).roll(MISS);
  for (const reader of [gm, player]) reader.lastCard.find("details:not([open])", "Left to the GM (1)").shows("Sticky");
  other.lastCard.lacks("Left to the GM", "Sticky");
});

describe("an assumption", () => {
  test("about fire-only armor is reversed in one click, and back, each by itself", async () => {
    const { game, gm, player } = setUp();
    giveDefense(game, CLERK, "Asbestos", { ed: 10 }, { onlyAgainst: { sfx: "fire" } });
    giveDefense(game, CLERK, "Ward", { ed: 3 }, { onlyAgainst: { sfx: "magic" } });
    await (await player.attack("Blaster", "Energy Blast", CLERK)).roll(HIT, fours(10));
    const stun = () => game.vitals(CLERK).stun;
    const about = (name: string) => gm.lastCard.find(".s12-assumption", name);
    about("Asbestos").shows("Assumed: Asbestos does not count against this attack.");
    expect(stun()).toBe(20);

    await about("Asbestos").click("Reverse");
    about("Asbestos").shows("The GM rules: Asbestos counts against this attack.");
    about("Ward").shows("Assumed");
    expect(stun()).toBe(30);
    await about("Ward").click("Reverse");
    await about("Asbestos").click("Reverse");
    expect(stun()).toBe(23);
    expect(player.lastCard.html).not.toMatch(/Asbestos|Ward|Assumed|everse/);
  });

  test("is not made about armor that could do nothing against a Flash", async () => {
    const { game, gm } = setUp();
    giveDefense(game, CLERK, "Asbestos", { ed: 10 }, { onlyAgainst: { sfx: "fire" } });
    giveDefense(game, CLERK, "Goggles", { kind: "flashDefense", flash: 5 }, { onlyAgainst: { sfx: "fire" } });
    giveAttack(game, "Blaster", "Glare", {}, { kind: "flash", dice: "2d6" });
    (await (await gm.attack("Blaster", "Glare", CLERK)).roll(HIT)).shows("Goggles does not count").lacks("Asbestos");
  });

  test("about Life Support tells a player only that nothing happened", async () => {
    const { game, gm, player } = setUp();
    givePower(game, CLERK, "Gas Mask", { kind: "lifeSupport", values: { breathing: true }, active: true });
    giveAttack(game, "Blaster", "Gas", { nnd: { defense: "not breathing" } }, { dice: "4d6" });
    const card = await (await player.attack("Blaster", "Gas", CLERK)).roll(HIT);
    card.shows("No effect", "The attack does nothing to this figure.").lacks("Gas Mask");
    await gm.lastCard.shows("Assumed: Gas Mask stops this attack.").click("Reverse", threes(4));
    expect(game.vitals(CLERK).stun).toBe(28);
  });

  test("about a desolid figure is plain to see until the GM lets the attack through", async () => {
    const { game, gm, player } = setUp();
    givePower(game, CLERK, "Mist Form", { kind: "desolidification", values: { affectedBy: "wind" }, active: true });
    const card = await (await player.attack("Blaster", "Energy Blast", CLERK)).roll(HIT);
    expect(card.shows("No effect", "It passes through a desolid figure.").buttons).not.toContain("Reverse");
    await gm.lastCard.click("Reverse", threes(10));
    card.shows("Hit").lacks("desolid");
    expect(game.vitals(CLERK).stun).toBe(30);
  });

  test("about a PC's armor is theirs to read, and the GM's to reverse", async () => {
    const { game, gm, player } = setUp();
    giveDefense(game, "Blaster", "Asbestos", { pd: 10 }, { onlyAgainst: { sfx: "fire" } });
    await (await gm.attack(CLERK, "Punch", "Blaster")).roll(HIT);
    expect(player.lastCard.shows("Asbestos does not count").buttons).not.toContain("Reverse");
  });
});

test("a Linked power's row follows the row of each target that it strikes", async () => {
  const { game, gm } = setUp();
  const main = giveAttack(game, "Blaster", "Bolt", {}, { dice: "10d6" });
  giveAttack(game, "Blaster", "Glare", { linked: { power: main } }, { kind: "flash", dice: "2d6" });
  const dialog = (await gm.attack("Blaster", "Bolt", "Agent 5", "Agent 6")).set("Deal damage");
  const card = await dialog.roll(HIT, HIT);
  expect(card.find(".s12-row summary").texts).toEqual([
    expect.stringMatching(/^Agent 5 rolled 6/),
    "Agent 5 Linked: Glare Hit",
    expect.stringMatching(/^Agent 6 rolled 6/),
    "Agent 6 Linked: Glare Hit",
  ]);
});

test("a volley counts its shots, and not the powers that are Linked to them", async () => {
  const { game, gm } = setUp();
  for (const agent of ["Agent 5", "Agent 6"]) {
    const main = giveAttack(game, agent, "Taser");
    giveAttack(game, agent, "Spark", { linked: { power: main } }, { dice: "1d6" });
  }
  gm.select("Agent 5", "Agent 6");
  const card = await (await gm.attack("Agent 5", "Taser", "Brick")).roll([1, 1, 1], threes(8), 3, MISS);
  card.shows("Brick · 1 of 2 hit", "Brick Linked: Spark");
});

test("a Damage Shield is warned of, and has a row for the attacker", async () => {
  const { game } = setUp();
  giveAttack(game, CLERK, "Flames", { damageShield: {} }, { dice: "10d6", active: true });
  const dialog = await game.player("Brick").attack("Brick", "Punch", CLERK);
  dialog.shows("A Damage Shield strikes back at a hit: Bank Clerk.");
  const { stun } = game.vitals("Brick");
  const card = await dialog.roll(HIT, threes(12), sixes(10));
  const taken = stun - game.vitals("Brick").stun;
  expect(taken).toBeGreaterThan(0);
  card.row("Flames").shows("Brick Damage Shield: Flames Ouch", `${taken} STUN`);
});

test("an NPC's Absorption has a row for the GM alone", async () => {
  const { game, gm, player } = setUp();
  givePower(game, CLERK, "Sponge", { kind: "absorption", values: { levels: 2 }, active: true });
  await (await player.attack("Blaster", "Energy Blast", CLERK)).roll(HIT, threes(10), sixes(2), sixes(2));
  expect(gm.lastCard.row("Sponge").shows("Absorption: Sponge Absorbed", "STR +10").buttons).toEqual([]);
  player.lastCard.lacks("Sponge", "Absor", "STR +");
});

test("Side Effects wait for the GM to make them damage", async () => {
  const { game, gm, player } = setUp();
  giveAttack(game, "Blaster", "Hex", { requiresRoll: {}, sideEffects: {} });
  const { stun } = game.vitals("Blaster");
  const card = await (await player.attack("Blaster", "Hex", CLERK)).roll(MISS);
  expect(card.row("Side Effects").shows("Blaster Side Effects Backfire", "Worth 3d6").buttons).toEqual([]);
  await gm.lastCard.click("Deal the damage", fours(3));
  card.row("Side Effects").shows("12 STUN 3 BODY");
  expect(game.vitals("Blaster").stun).toBe(stun - 12);
});

test("other players' cards omit the attacker of an Invisible power, which still applies itself", async () => {
  const { game, gm, player, other } = setUp();
  const main = giveAttack(game, "Blaster", "Whisper", { invisible: {} });
  giveAttack(game, "Blaster", "Echo", { linked: { power: main } }, { dice: "1d6" });
  await (await player.attack("Blaster", "Whisper", CLERK)).roll(HIT, fours(8), 3, sixes(2));
  expect(game.vitals(CLERK).stun).toBe(28);
  for (const reader of [gm, player]) reader.lastCard.shows("Whisper", "Echo");
  expect(other.lastCard.shows("Out of nowhere", "Hit").html).not.toMatch(/blaster|Whisper|Echo/i);
  expect(game.store.messages.at(-1)).toMatchObject({ speaker: { alias: "Someone unseen" } });
});
