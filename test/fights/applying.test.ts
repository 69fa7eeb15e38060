import { describe, expect, test } from "vitest";
import { DAMAGE, Game, HIT, ones, sixes, type User } from "../driver";

const AGENTS = Array.from({ length: 12 }, (_, index) => `Agent ${index + 1}`);

function table(applyMode: Game["settings"]["applyMode"] = "automatic") {
  const game = new Game();
  game.settings.applyMode = applyMode;
  return { game, gm: game.gm, player: game.player("Blaster") };
}

/** Hits the Bank Clerk (STUN 40, defense 20) for 15. */
async function blast(user: User) {
  const dialog = await user.attack("Blaster", "Energy Blast", "Bank Clerk");
  return dialog.roll([3, 3, 4], DAMAGE);
}

/** Asks again for what the latest card's first Apply button asked for. */
function applyAgain(game: Game, user: User) {
  return user.client.askReferee({ kind: "apply", card: game.store.messages.at(-1)!.id, revision: 0, parts: "all" });
}

describe("on a click", () => {
  test("nothing changes until Apply, and a repeated request changes nothing more", async () => {
    const { game, gm, player } = table("click");
    (await blast(player)).shows("Not applied yet");
    expect(game.vitals("Blaster").end).toBe(50);
    await gm.lastCard.click("Apply");
    gm.lastCard.shows("Applied");
    await applyAgain(game, gm);
    await applyAgain(game, player);
    expect(game.vitals("Bank Clerk").stun).toBe(25);
    expect(game.vitals("Blaster").end).toBe(45);
  });

  test("STUN 40 hit for 15 is 25 after its own row is applied, then the whole card, then that again", async () => {
    const { game, gm } = table("click");
    const dialog = await gm.attack("Blaster", "Energy Blast", "Bank Clerk");
    dialog.addTargets("Agent 5").summary.shows("6d6");
    const card = await dialog.roll(HIT, sixes(3), sixes(5), 5);
    await card.click("Apply to Bank Clerk");
    card.shows("Partly applied");
    await card.click("Apply");
    card.shows("Applied");
    await applyAgain(game, gm);
    expect(game.vitals("Bank Clerk").stun).toBe(25);
    expect(game.vitals("Blaster").end).toBe(45);
  });

  test("a player pays their own END, but cannot hurt the GM's figure", async () => {
    const { game, player } = table("click");
    const card = await blast(player);
    await card.click("Apply");
    card.shows("Partly applied", "5 END paid");
    expect(game.vitals("Bank Clerk").stun).toBe(40);
  });

  test("the next attack is warned of a card whose costs are still waiting", async () => {
    const { player } = table("click");
    const card = await blast(player);
    const dialog = await player.attack("Blaster", "Energy Blast", "Mook 1");
    dialog.shows("An earlier card is still waiting");
    await card.click("Apply");
    dialog.lacks("still waiting");
  });
});

test("with NPCs only, damage to a PC waits for its player", async () => {
  const { game, gm, player } = table("npcs");
  (await blast(player)).shows("Applied");
  const dialog = await gm.attack("Bank Clerk", "Mental Blast", "Blaster");
  const card = await dialog.roll([3, 3, 4], [2, 2, 2, 2, 2, 2]);
  card.shows("Partly applied");
  expect(game.vitals("Blaster").stun).toBe(40);
  await player.lastCard.click("Apply");
  card.shows("Applied");
  expect(game.vitals("Blaster").stun).toBeLessThan(40);
});

test("with no GM the card waits, says why and spends nothing", async () => {
  const { game, player } = table();
  game.store.disconnectGM();
  const dialog = await player.attack("Blaster", "Energy Blast", "Agent 5");
  await expect(dialog.roll(ones(3))).rejects.toThrow("No GM is connected, so nothing has changed.");
  const card = player.lastCard.shows("Taken out", "no GM is connected");
  expect(game.vitals("Blaster").end).toBe(50);

  await game.store.connectGM();
  card.lacks("no GM");
  expect(game.vitals("Agent 5").statuses).toEqual([]);
  await card.click("Apply");
  expect(game.vitals("Agent 5").statuses).toEqual(["takenOut"]);
});

test("of twelve Agents from one actor, only the seventh is hit", async () => {
  const { game, gm } = table();
  const fresh = game.vitals("Agent 7");
  const dialog = await gm.attack("Blaster", "Energy Blast", "Agent 7");
  (await dialog.set("Deal damage").roll(ones(3), DAMAGE)).shows("Applied");
  expect(game.vitals("Agent 7").stun).toBeLessThan(fresh.stun);
  for (const name of AGENTS.filter((each) => each !== "Agent 7")) expect(game.vitals(name), name).toEqual(fresh);
});

describe("costs", () => {
  test("a 10d6 Blast that is spread over six costs 5 END in all", async () => {
    const { game, player } = table();
    const dialog = await player.attack("Blaster", "Energy Blast", "Agent 1");
    dialog.addTargets(...AGENTS.slice(1, 6));
    const card = (await dialog.roll(ones(18))).shows("5 END paid", "Applied");
    expect(card.find(".s12-row").texts).toHaveLength(6);
    expect(game.vitals("Blaster").end).toBe(45);
  });

  test("a dialog that is not rolled costs nothing", async () => {
    const { game, gm, player } = table();
    (await player.attack("Blaster", "Energy Blast", "Mook 1")).summary.shows("5 END");
    expect(game.vitals("Blaster").end).toBe(50);
    expect(gm.chat).toEqual([]);
  });
});

describe("undo", () => {
  test("gives exactly STUN 10 and END 20 back after a hit for 35, with no status left", async () => {
    const { game, gm } = table();
    await game.change("Bank Clerk", { "stun.value": 10, "end.value": 20 });
    const dialog = await gm.attack("Blaster", "Energy Blast", "Bank Clerk");
    const card = (await dialog.roll(HIT, sixes(9), 1)).shows("35 STUN", "Applied");
    expect(game.vitals("Bank Clerk")).toMatchObject({ stun: -25, statuses: ["knockedOut", "stunned"] });
    await card.click("Undo");
    expect(game.vitals("Bank Clerk")).toMatchObject({ stun: 10, end: 20, statuses: [] });
  });

  test("by the GM of a player's card gives the attacker's END back too", async () => {
    const { game, gm, player } = table();
    await blast(player);
    expect(game.vitals("Blaster").end).toBe(45);
    await gm.lastCard.click("Undo");
    expect(game.vitals("Blaster").end).toBe(50);
    expect(game.vitals("Bank Clerk").stun).toBe(40);
  });

  test("of an older hit keeps a later one, and only the GM may do it", async () => {
    const { game, gm, player } = table();
    await game.change("Bank Clerk", { "stun.value": 20 });
    const older = (await blast(player)).shows("Applied");
    (await blast(player)).shows("Knocked Out", "Applied");
    await expect(older.click("Undo")).rejects.toThrow("the GM must undo this one");
    await gm.chat[0]!.click("Undo");
    expect(game.vitals("Bank Clerk")).toMatchObject({ stun: 5, statuses: [] });
  });
});

describe("work that is cut short", () => {
  test("a GM who drops out halfway leaves a card that the next one finishes, once", async () => {
    const { game, gm, player } = table();
    game.store.faults.dropGMAt("updateMessage");
    await expect(blast(player)).rejects.toThrow("dropped out");
    expect(game.vitals("Bank Clerk").stun).toBe(25);
    await game.store.connectGM();
    gm.lastCard.shows("Applied");
    expect(game.vitals("Bank Clerk").stun).toBe(25);
    expect(game.vitals("Blaster").end).toBe(45);
    await gm.lastCard.click("Undo");
    expect(game.vitals("Bank Clerk").stun).toBe(40);
  });

  test("half an undo leaves a card that shows how far it got", async () => {
    const { game, gm, player } = table();
    await game.change("Bank Clerk", { "stun.value": 15 });
    const card = (await blast(player)).shows("Knocked Out", "Applied");
    game.store.faults.dropGMAt("updateActor", 1);
    await expect(card.click("Undo")).rejects.toThrow("dropped out");
    expect([game.vitals("Blaster").end, game.vitals("Bank Clerk").stun]).toEqual([50, 0]);
    await game.store.connectGM();
    await gm.lastCard.shows("Partly applied").lacks("END paid").click("Undo");
    expect(game.vitals("Bank Clerk")).toMatchObject({ stun: 15, statuses: [] });
  });

  test("a write that fails is reported, and the card still shows what was applied", async () => {
    const { game, gm, player } = table("click");
    await game.change("Bank Clerk", { "stun.value": 15 });
    await blast(player);
    game.store.faults.failAt("updateMessage");
    await expect(gm.lastCard.click("Apply")).rejects.toThrow("The write failed");
    gm.lastCard.shows("Applied");
    expect(game.vitals("Bank Clerk")).toMatchObject({ stun: 0, statuses: ["knockedOut"] });
  });
});

test("an actor's ledger holds only its latest card", async () => {
  const { game, gm } = table();
  for (let shot = 0; shot < 3; shot++) {
    const dialog = await gm.attack("Blaster", "Energy Blast", "Mook 1");
    (await dialog.roll([6, 6, 5])).shows("Applied");
    expect(game.actor("Blaster").system.ledger).toHaveLength(1);
  }
});
