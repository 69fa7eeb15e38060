/** Invisibility, bought senses, Flash by sense group and Danger Sense, as the GM and the players meet them. */
import { describe, expect, test } from "vitest";
import { Game, HIT, MISS, sixes, threes } from "../driver";
import { giveAttack, giveDefense, givePower } from "./outfit";

const FOE = "Bank Clerk";

/** A Super of DCV 7 in the hex beside Blaster, whose OCV is 8 and whose PER roll is 12. */
async function beside() {
  const game = new Game();
  await game.place(FOE, 11, 4, { disposition: "hostile" });
  return { game, gm: game.gm, player: game.player("Blaster") };
}

async function invisible(values = {}) {
  const table = await beside();
  givePower(table.game, FOE, "Vanish", { kind: "invisibility", values });
  await table.gm.sheet(FOE).switch("Vanish");
  return table;
}

const radar = (game: Game, owner: string, values = {}) =>
  givePower(game, owner, "Radar", { kind: "sense", values, active: true });

describe("against an Invisible foe", () => {
  test("OCV is halved in melee and 0 at range", async () => {
    const { gm } = await invisible();
    (await gm.attack("Blaster", "Punch", FOE)).shows("does not perceive Bank Clerk").summary.shows("need 8-");
    const blast = await gm.attack("Blaster", "Energy Blast", FOE);
    blast.summary.shows("need 4-");
    blast.set("They perceive each other").summary.shows("need 12-");
    (await blast.roll(MISS)).shows("Perceived");
  });

  test("its targets have half DCV", async () => {
    const { gm } = await invisible();
    (await gm.attack(FOE, "Punch", "Blaster")).shows("attacker unseen −4").summary.shows("need 14-");
  });

  test("Invisibility to hearing alone hides nobody from sight", async () => {
    const { game, gm, player } = await invisible({ sense: "hearing" });
    (await gm.attack("Blaster", "Energy Blast", FOE)).summary.shows("need 12-");
    player.hover(FOE).shows(FOE);
    expect(game.vitals(FOE).statuses).toEqual([]);
  });

  test("no player's list, tooltip, tracker or card gives it away", async () => {
    const { gm, player } = await invisible();
    await gm.begin("Blaster", FOE);
    const dialog = await player.attack("Blaster", "Energy Blast", "Mook 1");
    await (await gm.attack(FOE, "Punch", "Blaster")).roll(HIT, threes(4));
    expect([dialog.html, player.hover(FOE).html, player.tracker.html, player.lastCard.html].join()).not.toContain(FOE);
  });

  test("Radar picks it at full OCV, and tells only its owner", async () => {
    const { game, gm, player } = await invisible();
    const other = game.player("Brick");
    radar(game, "Blaster");
    await gm.begin("Blaster", "Brick", FOE);
    const dialog = await player.attack("Blaster", "Energy Blast", "Mook 1");
    expect(dialog.options("Add a target").join()).toContain(FOE);
    expect(player.tracker.text).toContain(FOE);
    const card = await (await player.attack("Blaster", "Energy Blast", FOE)).roll(HIT, threes(12), sixes(2));
    card.shows(FOE, "OCV 8", "Applied").lacks("unseen");
    expect(other.lastCard.html + other.tracker.html).not.toContain(FOE);

    await player.sheet("Blaster").switch("Radar");
    card.shows(FOE);
    player.tracker.find(".s12-banner, .s12-turn, .s12-figure").lacks(FOE);
  });

  test("Radar is no help once the Radio group is covered too", async () => {
    const { game, gm } = await invisible({ radio: true });
    radar(game, "Blaster");
    (await gm.attack("Blaster", "Energy Blast", FOE)).summary.shows("need 4-");
  });

  test("a mental power keeps its CVs, and warns", async () => {
    const { game, gm } = await invisible();
    giveAttack(game, "Blaster", "Stab", {}, { kind: "mentalBlast", dice: "3d6" });
    (await gm.attack("Blaster", "Stab", FOE)).shows("needs its target in sight").summary.shows("need 6-");
  });

  test("a Block is at half OCV, and a Deflection at 0", async () => {
    const { game, gm } = await invisible();
    giveAttack(game, FOE, "Bolt");
    game.equip("Blaster", "Missile Deflection");
    await gm.begin("Martial Artist", "Blaster");
    await gm.row("Blaster").click("Abort to Block");
    const deflects = async (perceived: boolean) => {
      const dialog = (await gm.attack(FOE, "Bolt", "Blaster")).set("They perceive each other", perceived);
      await dialog.roll(HIT, threes(8), sixes(2));
      return gm.lastCard.buttons.find((name) => name.startsWith("Deflect"));
    };
    const blow = await (await gm.attack(FOE, "Punch", "Blaster")).roll(HIT, [3, 3, 3], [1, 1, 1, 1], sixes(2));
    blow.shows("needed 8-").lacks("Blocked");
    expect([await deflects(false), await deflects(true)]).toEqual(["Deflect (4-)", "Deflect (12-)"]);
  });

  test("a player who had it targeted cannot aim an area where it has gone", async () => {
    const { game, player } = await invisible();
    giveAttack(game, "Blaster", "Bomb", { areaOfEffect: { shape: "hex" } });
    player.willClick(10, 3);
    await player.attack("Blaster", "Bomb", FOE);
    expect(player.client.clicks).toEqual([]);
    await expect(player.attack("Blaster", "Punch", FOE)).rejects.toThrow(/target/i);
  });

  test("a grip is as good as sight", async () => {
    const { gm, player } = await invisible();
    await (await gm.attack(FOE, "Grab", "Blaster")).roll(HIT, sixes(2), [1, 1]);
    player.hover(FOE).shows(FOE);
    (await gm.attack("Blaster", "Punch", FOE)).lacks("does not perceive");
  });
});

describe("finding the unseen", () => {
  test("is one click and half a Phase, and eases the penalties until the next Phase", async () => {
    const { game, gm, player } = await invisible({ noFringe: true });
    await gm.begin("Blaster", FOE);
    await player.row("Blaster").click("Find the unseen", [4, 4, 4]);
    player.lastCard.shows("Found", "Locates Bank Clerk by Hearing");
    game.player("Brick").lastCard.shows("Locates Someone unseen").lacks(FOE);
    player.row("Blaster").shows("Has located Bank Clerk");
    expect(player.row("Blaster").html).toContain("1 half Phase left");

    (await gm.attack("Blaster", "Energy Blast", FOE)).summary.shows("need 8-");
    (await player.attack("Blaster", "Punch", FOE)).shows("Located but not seen");
    (await gm.attack(FOE, "Punch", "Blaster")).shows("attacker only located −1");
    giveAttack(game, FOE, "Bolt");
    (await gm.attack(FOE, "Bolt", "Blaster")).summary.shows("need 10-");

    await gm.endPhase();
    await gm.until("3 Blaster");
    player.row("Blaster").lacks("Has located");
    expect(player.hover(FOE).html).not.toContain(FOE);
  });

  test("the fringe, from within 2 m, takes all the penalty away", async () => {
    const { gm, player } = await invisible();
    await player.sheet("Blaster").click("Find the unseen", HIT);
    player.lastCard.shows("by Sight");
    (await gm.attack("Blaster", "Energy Blast", FOE)).summary.shows("need 12-");
  });

  test("smell is at −5", async () => {
    const { player } = await invisible({ noFringe: true, hearing: true });
    await player.sheet("Blaster").click("Find the unseen", [2, 3, 3]);
    player.lastCard.shows("Nobody");
    await player.sheet("Blaster").click("Find the unseen", [2, 2, 3]);
    player.lastCard.shows("by Smell");
  });

  test("reads the same whether it fails or nobody is there", async () => {
    const there = await invisible();
    const empty = await beside();
    for (const { player } of [there, empty]) await player.sheet("Blaster").click("Find the unseen", MISS);
    expect(there.player.lastCard.html).toBe(empty.player.lastCard.html);
  });

  test("never finds a token that the GM has hidden", async () => {
    const { game, player } = await invisible();
    game.token(FOE).hidden = true;
    await player.sheet("Blaster").click("Find the unseen", HIT);
    player.lastCard.shows("Nobody");
  });

  test("is offered in the dialog, and waits for the figure's Phase", async () => {
    const { gm, player } = await invisible({ noFringe: true });
    const dialog = await gm.attack("Blaster", "Energy Blast", FOE);
    await dialog.click(/Find them/, HIT);
    dialog.summary.shows("need 8-");
    await gm.begin("Martial Artist", "Blaster");
    await expect(player.sheet("Blaster").click("Find the unseen", HIT)).rejects.toThrow("own Phase");
  });

  test("Enhanced Perception counts for its own group", async () => {
    const { game, player } = await invisible({ noFringe: true });
    givePower(game, "Blaster", "Ears", {
      kind: "enhancedPerception",
      values: { levels: 3, sense: "hearing" },
      active: true,
    });
    await player.sheet("Blaster").click("Find the unseen", [5, 5, 5]);
    player.lastCard.shows("by Hearing");
    await player.sheet("Blaster").click("PER 12-");
    player.prompt.shows("need 12-").set("Sense", "Hearing").shows("need 15-");
  });
});

describe("a guess at an empty space", () => {
  async function guess(column: number, ...faces) {
    const { game, player } = await invisible();
    player.willAnswer(true);
    const dialog = await player.attack("Blaster", "Punch", 11, column);
    const { html } = dialog;
    return { game, html, card: await dialog.roll(...faces) };
  }

  test("looks the same before the roll and after a miss, whether or not anyone is there", async () => {
    const there = await guess(4, MISS);
    const empty = await guess(2);
    expect(there.html).toBe(empty.html);
    expect(there.card.text).toBe(empty.card.text);
    there.card.shows("At a guess", "Applied");
  });

  test("with a Constant attack keeps nothing up, whether or not anyone is there", async () => {
    const texts = [];
    for (const column of [4, 2]) {
      const { game, player } = await invisible();
      giveAttack(game, "Blaster", "Fire", { constant: {} });
      player.willAnswer(true);
      texts.push((await (await player.attack("Blaster", "Fire", 11, column)).roll(MISS)).lacks("kept up").text);
      expect(game.actor("Blaster").system.lastingEffects).toEqual([]);
    }
    expect(texts[0]).toBe(texts[1]);
  });

  test.each([
    ["Pull", "Energy Blast"],
    ["Spread", "Energy Blast"],
    ["Surprised", "Grab"],
  ])("with %s on %s looks the same after a miss", async (option, attack) => {
    const texts = [];
    for (const column of [4, 2]) {
      const { player } = await invisible();
      player.willAnswer(true);
      const dialog = (await player.attack("Blaster", attack, 11, column)).set(option);
      texts.push((await dialog.roll(MISS, threes(9))).text);
    }
    expect(texts[0]).toBe(texts[1]);
  });

  test("is not spread for area, which would cost a DC only if someone is there", async () => {
    const { player } = await invisible();
    player.willAnswer(true);
    const dialog = (await player.attack("Blaster", "Energy Blast", 11, 4)).set("Spread").set("Area");
    (await dialog.shows("not spread for area").roll(MISS)).shows("10d6").lacks("Spread");
  });

  test("cannot be made out of reach, or through a wall", async () => {
    const { game, player } = await invisible();
    game.scene.shutDoors();
    await game.place(FOE, 4, 4);
    for (const [attack, cell] of [
      ["Punch", game.cellOf(FOE)],
      ["Energy Blast", game.cellOf("Agent 8")],
    ] as const) {
      player.willAnswer(true);
      await expect((await player.attack("Blaster", attack, ...cell)).roll(HIT)).rejects.toThrow("out of reach");
    }
  });

  test("hits at half OCV, and names nobody", async () => {
    const { game, card } = await guess(4, HIT, sixes(3), sixes(2));
    card.shows("Someone unseen", "Hit").lacks(FOE);
    game.gm.lastCard.shows(FOE, "needed 8-");
  });
});

describe("Flash", () => {
  const flash = (game: Game, system = {}) =>
    giveAttack(game, FOE, "Bang", {}, { kind: "flash", dice: "6d6", ...system });

  test("meets each group's own Flash Defense", async () => {
    const { game, gm, player } = await beside();
    flash(game, { values: { hearing: true } });
    giveDefense(game, "Blaster", "Sunglasses", { kind: "flashDefense", flash: 5 });
    const card = await (await gm.attack(FOE, "Bang", "Blaster")).roll(HIT, threes(6));
    card.shows("Sight is lost. Segments: 1.", "Hearing is lost. Segments: 6.");
    player.sheet("Blaster").shows("Sight lost for 1 segment", "Hearing lost for 6 segments");
    await card.click("Undo");
    expect(game.vitals("Blaster").statuses).toEqual([]);
  });

  test("to sight costs nothing to a figure with Radar", async () => {
    const { game, gm } = await beside();
    flash(game);
    await (await gm.attack(FOE, "Bang", "Blaster")).roll(HIT, threes(6));
    (await gm.attack("Blaster", "Energy Blast", FOE)).summary.shows("need 4-");
    (await gm.attack(FOE, "Punch", "Blaster")).summary.shows("need 14-");
    radar(game, "Blaster");
    (await gm.attack("Blaster", "Energy Blast", FOE)).summary.shows("need 12-");
    (await gm.attack(FOE, "Punch", "Blaster")).summary.shows("need 10-");
  });

  test("twice is told once, by the later end", async () => {
    const { game, gm, player } = await beside();
    flash(game);
    await (await gm.attack(FOE, "Bang", "Blaster")).roll(HIT, sixes(6));
    await (await gm.attack(FOE, "Bang", "Blaster")).roll(HIT, threes(6));
    expect(player.sheet("Blaster").effect("Sight lost").texts).toEqual(["Sight lost for 12 segments"]);
  });

  test.each([
    ["house", 5, 1],
    ["house", 6, 2],
    ["book6", 5, 2],
  ] as const)("under %s rules a half die of %i makes %i segments", async (preset, face, segments) => {
    const { game, gm } = await beside();
    game.useRules(preset);
    flash(game, { dice: "1½d6" });
    (await (await gm.attack(FOE, "Bang", "Blaster")).roll(HIT, [3, face])).shows(`Segments: ${segments}.`);
  });
});

describe("Danger Sense", () => {
  async function ambush(values = {}) {
    const table = await beside();
    givePower(table.game, "Blaster", "Hunch", { kind: "dangerSense", values: { levels: 1, ...values }, active: true });
    const dialog = (await table.gm.attack(FOE, "Punch", "Blaster")).set("Surprised");
    return { ...table, dialog };
  }

  test("that is made cancels Surprised in combat, and the odds allow for it", async () => {
    const { dialog } = await ambush();
    dialog.set("Blaster", /^In combat/).shows("Danger Sense may cancel");
    // 13 or less is 83.8%, and the rolls to hit are 50% and 90.7%.
    expect(dialog.find(".s12-odds td").texts[0]).toBe("57%");
    (await dialog.roll([4, 4, 5], [4, 4, 4])).shows("gives warning", "needed 10-", "Miss");
  });

  test("that fails leaves the surprise", async () => {
    const { dialog } = await ambush();
    (await dialog.set("Blaster", /^In combat/).roll([4, 5, 5], [4, 4, 4], threes(2))).shows("needed 14-", "Hit");
  });

  test("works out of combat only if it was bought to", async () => {
    (await ambush()).dialog.set("Blaster", /^Out of combat/).lacks("Danger Sense");
    (await ambush({ outOfCombat: true })).dialog.set("Blaster", /^Out of combat/).shows("Danger Sense");
  });

  test("is no part of what a player's dialog knows of a villain", async () => {
    const { game, player } = await beside();
    const html = async () =>
      (await player.attack("Blaster", "Punch", FOE)).set("Surprised").set("Guess their DCV", 7).html;
    const without = await html();
    givePower(game, FOE, "Hunch", { kind: "dangerSense", values: { outOfCombat: true }, active: true });
    expect(await html()).toBe(without);
  });
});

test("a player's dialog does not tell that a villain has Radar", async () => {
  const { game, player } = await beside();
  givePower(game, "Blaster", "Vanish", { kind: "invisibility", active: true });
  const html = async () => (await player.attack("Blaster", "Punch", FOE)).set("Guess their DCV", 7).html;
  const without = await html();
  radar(game, FOE);
  expect(await html()).toBe(without);
});

test("an attack with Invisible Power Effects suggests Surprised", async () => {
  const { game, gm } = await beside();
  giveAttack(game, "Blaster", "Hush", { invisible: {} });
  (await gm.attack("Blaster", "Hush", FOE)).shows("Surprised in combat may apply");
});

test("a wall stops every targeting sense that does not go through walls", async () => {
  const game = new Game();
  game.scene.shutDoors();
  const needs = async () => (await game.gm.attack("Blaster", "Energy Blast", "Agent 8")).set("Deal damage").summary;
  radar(game, "Blaster");
  (await needs()).shows("need 4-");
  game.changeItem("Blaster", "Radar", { values: { penetrative: true } });
  (await needs()).shows("need 12-");
  game.player("Blaster").hover("Agent 8").shows("Agent 8");
});

test("an unlit figure is on the list of one who sees in the dark, and on nobody else's", async () => {
  const game = new Game();
  game.scene.globalLight = false;
  const player = game.player("Blaster");
  expect(player.hover("Agent 4").html).not.toContain("Agent 4");
  radar(game, "Blaster", { sense: "sight" });
  player.hover("Agent 4").shows("Agent 4");
});

test("a sense of minds finds an invisible person, and no automaton", async () => {
  const { game, gm } = await invisible();
  radar(game, "Blaster", { sense: "mental" });
  (await gm.attack("Blaster", "Energy Blast", FOE)).summary.shows("need 12-");
  await game.change(FOE, { automaton: true });
  (await gm.attack("Blaster", "Energy Blast", FOE)).summary.shows("need 4-");
});
