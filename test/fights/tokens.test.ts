/** Tokens are deleted, copied and placed again, and cards are deleted, while a fight goes on around them. */
import { describe, expect, test } from "vitest";
import { DAMAGE, Game, HIT, threes } from "../driver";

async function blast(game: Game, target = "Bank Clerk") {
  return (await game.gm.attack("Blaster", "Energy Blast", target)).roll(HIT, DAMAGE);
}

describe("a linked character whose token is deleted", () => {
  test("and placed again gets back what an Undo gives, and takes what is applied again", async () => {
    const game = new Game();
    await game.change("Bank Clerk", { "stun.value": 15 });
    const card = await blast(game);
    await game.placeAgain("Bank Clerk");
    await card.click("Undo");
    expect(game.vitals("Bank Clerk")).toMatchObject({ stun: 15, statuses: [] });
    await card.click("Apply");
    await game.gm.amend(card.row("Bank Clerk"), { "Grant a defense": 5 });
    expect(game.vitals("Bank Clerk")).toMatchObject({ stun: 5, statuses: [] });
  });

  test("for good gets it back too", async () => {
    const game = new Game();
    const clerk = game.actor("Bank Clerk");
    const card = await blast(game);
    await game.deleteToken("Bank Clerk");
    await card.click("Undo");
    expect(clerk.system.stun.value).toBe(40);
  });
});

test("undoing a hit on an extra who has been deleted says that he is left out", async () => {
  const game = new Game();
  const card = await blast(game, "Agent 5");
  await game.deleteToken("Agent 5");
  await card.click("Undo");
  card.shows("Undone", "Agent 5 has been deleted");
  expect(game.vitals("Blaster").end).toBe(50);
});

describe("a grip", () => {
  async function brickHolds(name: string) {
    const game = new Game();
    await game.place(name, 12, 7, { hidden: false });
    await game.place("Brick", 12, 8);
    await (await game.gm.attack("Brick", "Grab", name)).roll(HIT, threes(20));
    expect(game.vitals(name).statuses).toEqual(["held"]);
    return game;
  }

  test.each(["Assassin", "Brick"])("ends for both when the token of %s is placed again", async (name) => {
    const game = await brickHolds("Assassin");
    await game.placeAgain(name);
    expect([game.vitals("Assassin").statuses, game.vitals("Brick").statuses]).toEqual([[], []]);
    game.gm.sheet("Assassin").lacks("Held by");
    game.gm.sheet("Brick").lacks("Holds Assassin");
  });

  test("is not copied with its victim", async () => {
    const game = await brickHolds("Agent 5");
    await game.copyToken("Agent 5", "Agent 13", 3, 3);
    expect(["Agent 5", "Agent 13", "Brick"].map((name) => game.vitals(name).statuses)).toEqual([
      ["held"],
      [],
      ["holding"],
    ]);
    game.gm.sheet("Agent 13").lacks("Held by");
  });
});

describe("two tokens of one linked actor", () => {
  async function twoClerks() {
    const game = new Game();
    await game.place("Bank Clerk", 12, 4);
    await game.copyToken("Bank Clerk", "Second Clerk", 12, 5);
    return game;
  }

  test("are hurt once by an area that covers both", async () => {
    const game = await twoClerks();
    game.equip("Blaster", "Fireball");
    const card = await (await game.gm.attack("Blaster", "Fireball", 12, 4)).roll(HIT, Array(40).fill(5));
    expect(card.find(".s12-row", "Clerk").texts).toHaveLength(1);
    card.row("Bank Clerk").shows(`${40 - game.vitals("Bank Clerk").stun} STUN`);
    expect(game.vitals("Bank Clerk").stun).toBeLessThan(40);
  });

  test("are one target", async () => {
    const game = await twoClerks();
    const dialog = await game.gm.attack("Blaster", "Energy Blast", "Bank Clerk", "Second Clerk");
    expect(dialog.targets).toEqual(["Bank Clerk"]);
    expect(dialog.options("Add a target").join()).not.toContain("Second Clerk");
  });
});

test("off the speed chart, a Recovery that crosses a hit loses neither: 30 + 8 − 20 is 18", async () => {
  const game = new Game();
  const player = game.player("Gadgeteer");
  await game.change("Gadgeteer", { "stun.value": 30, "characteristics.rec": 8, "characteristics.con": 25 });
  player.client.meanwhile = async () => {
    (await (await game.gm.attack("Blaster", "Energy Blast", "Gadgeteer")).roll(HIT, Array(10).fill(4))).shows(
      "20 STUN",
    );
  };
  await player.sheet("Gadgeteer").click("Recover");
  expect([game.vitals("Gadgeteer").stun, player.client.meanwhile]).toEqual([18, null]);
});

test("with no GM, an owner still Recovers", async () => {
  const game = new Game();
  await game.change("Gadgeteer", { "stun.value": 30, "characteristics.rec": 8 });
  game.store.disconnectGM();
  await game.player("Gadgeteer").sheet("Gadgeteer").click("Recover");
  expect(game.vitals("Gadgeteer").stun).toBe(38);
});

test("a card that is deleted while it is being applied lands whole", async () => {
  const game = new Game();
  game.settings.applyMode = "click";
  const card = await blast(game);
  game.store.faults.before("updateActor", () => game.clearChat());
  await card.click("Apply");
  expect([game.vitals("Blaster").end, game.vitals("Bank Clerk").stun]).toEqual([45, 25]);
});

test("knockback is refused for a token that has been placed again", async () => {
  const game = new Game();
  await game.place("Bank Clerk", 12, 7);
  await game.place("Brick", 12, 8);
  const card = await (await game.gm.attack("Brick", "Punch", "Bank Clerk")).roll(HIT, threes(12), [5, 5]);
  await game.placeAgain("Bank Clerk");
  await expect(card.click(/^Knock back/)).rejects.toThrow("has been deleted");
  expect(game.vitals("Bank Clerk").statuses).not.toContain("prone");
});
