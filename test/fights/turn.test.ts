import { describe, expect, test } from "vitest";
import { Game, type User } from "../driver";

const namesOn = (user: User) => user.tracker.find("[role=group] button b").texts;

describe("a whole Turn of the bank raid", () => {
  /** Two players end their own Phases, and one of them holds in Segment 4. */
  async function playOneTurn() {
    const game = new Game();
    const { gm } = game;
    const blaster = game.player("Blaster");
    const artist = game.player("Martial Artist");
    await game.change("Bank Clerk", { "stun.value": 10 });
    await gm.begin(...game.scene.tokens.map(({ name }) => name));
    expect(blaster.stop).toContain("12 Over to the GM");

    const stops: string[] = [];
    while (stops.length < 37) {
      const stop = gm.stop.replace(" to act", "");
      stops.push(stop);
      if (stop === "4 Martial Artist") {
        await artist.row("Martial Artist").click("Hold");
        await artist.prompt.set("Waiting for", "a hostage").click("Hold");
        blaster.row("Martial Artist").shows("Holding an attack").lacks("hostage");
      } else if (stop.includes("Martial Artist")) await artist.endPhase();
      else if (stop.includes("Blaster")) await blaster.endPhase();
      else await gm.endPhase();
    }
    return { game, gm, blaster, stops };
  }
  let played: ReturnType<typeof playOneTurn> | undefined;
  const afterOneTurn = () => (played ??= playOneTurn());

  test("takes 37 advances and 12 seconds, with one stop for each squad and none for bystanders", async () => {
    const { game, gm, stops } = await afterOneTurn();
    expect(stops.slice(0, 2)).toEqual(["12 Assassin", "12 Martial Artist"]);
    expect(stops.filter((stop) => /Agent|Mook|Normal/.test(stop))).toEqual(
      [12, 4, 8].flatMap((segment) => [`${segment} Agent ×12`, `${segment} Mook ×3`]),
    );
    expect(new Set(stops).size).toBe(37);
    gm.tracker.shows("Turn 2 · Segment 12", "Assassin to act");
    expect(game.store.now).toBe(12);
  });

  test("costs five Phases of Force Field, the first made good after Segment 12", async () => {
    const { game, gm } = await afterOneTurn();
    expect(game.vitals("Blaster").end).toBe(42);
    gm.chat[0]!.shows("Post-Segment 12", "Bank Clerk STUN 10 → 18", "Blaster END 48 → 50");
  });

  test("shows a player no numbers of others, no hidden figure and no buttons but their own", async () => {
    const { blaster } = await afterOneTurn();
    blaster.chat[0]!.shows("Blaster END 48 → 50");
    for (const card of blaster.chat) card.lacks("Bank Clerk", "Gadgeteer");
    expect(blaster.tracker.html + blaster.chat[0]!.html).not.toMatch(/assassin|mastermind|hostage/i);
    blaster.row("Bank Clerk").lacks("STUN");
    expect(blaster.tracker.find('[role=group]:not([aria-label="Blaster"]) [data-action=chart]').texts).toEqual([]);
  });
});

describe("holding", () => {
  async function holdingAKick() {
    const game = new Game();
    const artist = game.player("Martial Artist");
    await game.gm.begin("Martial Artist", "Agent 7", "Blaster");
    await artist.row("Martial Artist").click("Hold");
    await expect(artist.prompt.click("Hold")).rejects.toThrow("Say what you are waiting for.");
    await artist.prompt.set("Martial maneuver", "Flying Kick").set("Waiting for", "<u>an Agent</u> aims").click("Hold");
    return { game, gm: game.gm, artist, blaster: game.player("Blaster") };
  }

  test("needs a trigger, which the GM reads as it was typed", async () => {
    const { gm } = await holdingAKick();
    gm.row("Martial Artist").shows("Holding an attack · Flying Kick · <u>an Agent</u> aims");
  });

  test("shows its maneuver only to another martial artist", async () => {
    const { game, blaster } = await holdingAKick();
    blaster.row("Martial Artist").shows("Holding an attack").lacks("Flying Kick", "aims");
    await game.change("Blaster", { martialArtist: "yes" });
    blaster.row("Martial Artist").shows("Flying Kick");
  });

  test("lets a player win the DEX contest and act, with no click from the GM", async () => {
    const { gm, artist, blaster } = await holdingAKick();
    await blaster.endPhase();
    expect(artist.stop).toContain("Agent 7 to act");
    await artist.row("Martial Artist").click("Interrupt", [3, 3, 4], [3, 3, 3]);
    expect(gm.stop).toContain("12 Martial Artist takes a held action");
    artist.lastCard.shows("DEX roll: 10, needed 14-", "Wins the DEX contest").lacks("Agent 7");
    await artist.endPhase();
    expect(gm.stop).toBe("12 Agent 7 to act");
  });
});

describe("stepping back over the end of Segment 12", () => {
  async function thereAndBack() {
    const game = new Game();
    const { gm } = game;
    await game.change("Brick", { "stun.value": 10 });
    await game.change("Mook 1", { "stun.value": -1 });
    await gm.begin("Brick", "Mook 1");
    await gm.endPhase([6, 6, 5], [1, 2, 2]);
    gm.lastCard.shows("CON roll failed: 17, needed 11-", "CON roll made: 5, needed 12-", "Comes round.");
    expect(game.vitals("Brick").stun).toBe(26);
    await gm.tracker.click("Step back");
    return { game, gm };
  }

  test("undoes the Recoveries, their digest and the time", async () => {
    const { game, gm } = await thereAndBack();
    expect(game.vitals("Brick").stun).toBe(10);
    expect(game.vitals("Mook 1")).toMatchObject({ stun: -1, statuses: ["knockedOut"] });
    expect(gm.chat).toEqual([]);
    expect(game.store.now).toBe(0);
  });

  test("and forward again rolls nothing twice", async () => {
    const { game, gm } = await thereAndBack();
    await gm.endPhase([6, 6, 6], [6, 6, 6]);
    gm.lastCard.shows("CON roll made: 5");
    expect(game.vitals("Brick").stun).toBe(26);
  });
});

test("the clock goes back and on by whole Turns, to the nearest stop in another", async () => {
  const game = new Game();
  const { gm } = game;
  await gm.begin("Blaster", "Mook 1");
  await gm.until("8 Mook 1");
  const combat = game.store.combats[0]!;
  const move = (command: "backTurn" | "nextTurn") =>
    gm.client.askReferee({ kind: "clock", combat: combat.id, step: combat.fight.step, command });
  await move("backTurn");
  gm.tracker.shows("Turn 1 · Segment 12");
  await game.change("Blaster", { "characteristics.spd": 0 });
  await move("nextTurn");
  gm.tracker.shows("Turn 2 · Segment 4");
});

test("a GM who drops out in the middle of post-12 leaves it to be finished, once", async () => {
  const game = new Game();
  await game.change("Blaster", { "stun.value": 10 });
  await game.gm.begin("Blaster");
  game.store.faults.dropGMAt("updateActor");
  await expect(game.player("Blaster").endPhase()).rejects.toThrow("dropped out");
  expect(game.vitals("Blaster").stun).toBe(10);
  await game.store.connectGM();
  expect(game.vitals("Blaster").stun).toBe(18);
  await game.gm.endPhase();
  expect(game.gm.stop).toContain("5 Blaster");
  expect(game.vitals("Blaster").stun).toBe(18);
});

test("three figures at DEX 20 go in one order for three users, after a rewind too", async () => {
  const game = new Game();
  const { gm } = game;
  const players = [game.player("Blaster"), game.player("Brick")];
  const names = ["Brick", "Blaster", "Bank Clerk"];
  for (const name of names) await game.change(name, { characteristics: { dex: 20, spd: 4 } });
  await gm.begin(...names);
  const order = namesOn(gm);
  expect(order).toHaveLength(3);
  expect(players.map(namesOn)).toEqual([order, order]);

  game.store.combats[0]!.combatants.reverse();
  for (const name of order.slice(1)) {
    await gm.endPhase();
    expect(players[0]!.stop).toContain(`12 ${name}`);
  }
  await gm.tracker.click("Step back");
  await gm.tracker.click("Step back");
  expect([gm, ...players].map(namesOn)).toEqual([order, order, order]);
});

describe("who is in the fight", () => {
  test("it does not begin with nobody, or with bystanders who have no stops", async () => {
    const { gm } = new Game();
    await expect(gm.begin()).rejects.toThrow("Nobody is in this fight.");
    await expect(gm.begin("Normal 1")).rejects.toThrow("Nobody in this fight has a Phase.");
    await gm.row("Normal 1").click("Give stops");
    await gm.begin();
    expect(gm.stop).toBe("12 Normal 1 to act");
  });

  test("it goes on when whoever is up is deleted, and a latecomer takes nobody's place", async () => {
    const game = new Game();
    const { gm } = game;
    game.joinCombat("Normal 1");
    await gm.row("Normal 1").click("Give stops");
    await gm.begin("Assassin", "Blaster");
    await game.deleteToken("Assassin");
    gm.tracker.shows("Whoever was up has left the fight.");
    await gm.endPhase();
    game.joinCombat("Martial Artist");
    gm.tracker.shows("Blaster to act", "Next: Normal 1, Segment 12");
  });

  test("a figure cannot begin a second fight", async () => {
    const game = new Game();
    await game.gm.begin("Blaster");
    const first = game.store.combats.shift()!;
    game.joinCombat("Blaster");
    game.store.combats.push(first);
    await expect(game.gm.begin()).rejects.toThrow("Blaster is still in another fight.");
  });

  test("a figure with SPD 0 is listed with no Phases", async () => {
    const game = new Game();
    await game.gm.begin("Blaster", "Mook 1");
    await game.gm.until("4 Mook 1");
    await game.change("Blaster", { "characteristics.spd": 0 });
    game.gm.row("Blaster").shows("SPD 0: no Phases");
    await game.gm.endPhase();
    expect(game.gm.stop).toBe("8 Mook 1 to act");
  });
});

test("with no GM the clock stands still, and says why", async () => {
  const game = new Game();
  const player = game.player("Blaster");
  await game.gm.begin("Blaster");
  game.store.disconnectGM();
  player.tracker.shows("No GM is connected");
  await expect(player.endPhase()).rejects.toThrow("the fight cannot move on");
  expect(player.stop).toBe("12 Blaster to act");
});

describe("a player's tracker", () => {
  test("shows no segment of a hidden figure's", async () => {
    const game = new Game();
    await game.gm.begin("Blaster", "Assassin");
    await game.gm.until("2 Assassin");
    expect(game.player("Blaster").stop).toContain("3 Over to the GM");
  });

  test("does not list a figure of unclear tier among the bystanders", async () => {
    const game = new Game();
    await game.change("Normal 1", { tierUnclear: true });
    await game.gm.begin("Blaster", "Normal 1", "Normal 2");
    game.player("Blaster").tracker.find(".s12-bystanders").lacks("Normal 1");
    game.gm.tracker.find(".s12-bystanders").shows("Normal 1");
  });
});

describe("a squad", () => {
  async function oneMookDown() {
    const game = new Game();
    await game.gm.begin("Blaster", "Mook 1", "Mook 2", "Mook 3");
    const dialog = await game.gm.attack("Blaster", "Energy Blast", "Mook 1");
    dialog.lacks("Suggested");
    await dialog.roll([3, 3, 3]);
    return { game, gm: game.gm };
  }

  test("is one stop, and each member keeps its own state", async () => {
    const { gm } = await oneMookDown();
    gm.tracker.shows("2 of 3 in the fight", "Next: Mook ×2");
  });

  test("lets a member be split off, to a stop of its own", async () => {
    const { gm } = await oneMookDown();
    await gm.row("Mook 3").click("Split off");
    gm.tracker.shows("1 of 2 in the fight");
    await gm.until("4 Mook 3 to act");
  });

  test("ends its Phase in one write, if nobody changes", async () => {
    const { game, gm } = await oneMookDown();
    await gm.until("4 Mook");
    const { written } = game.store.faults;
    written.length = 0;
    await gm.endPhase();
    expect(written).toEqual(["storeFight"]);
  });
});
