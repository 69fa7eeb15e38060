import { describe, expect, test } from "vitest";
import { DAMAGE, Game, HIT, ones, sixes } from "../driver";

const DAY = 24 * 60 * 60;

describe("a hero who is knocked out", () => {
  /** The Brick is at −22, and his player owes the roll that comes after Segment 12. */
  async function felledBrick() {
    const game = new Game();
    const { gm } = game;
    const player = game.player("Brick");
    await game.change("Brick", { "stun.value": 8 });
    await gm.begin("Bank Clerk", "Brick");
    await (await gm.attack("Bank Clerk", "Mental Blast", "Brick")).roll([3, 3, 3], sixes(5));
    expect(game.vitals("Brick").stun).toBe(-22);
    await gm.endPhase();
    player.row("Brick").shows("no roll this Phase");
    await player.endPhase();
    player.lastCard.shows("Has a CON roll to make");
    return { game, gm, player };
  }

  test("loses a roll to the blow that fells him, and then his player rolls him back from −22", async () => {
    const { game, gm, player } = await felledBrick();
    await player.row("Brick").click("Roll CON (11-)", [4, 4, 4]);
    player.lastCard.shows("CON roll failed: 12, needed 11-");
    await gm.until("3 Brick");
    await player.row("Brick").click("Roll CON (12-)", [4, 4, 4]);
    expect(game.vitals("Brick").stun).toBe(-6);
    await gm.until("6 Brick");
    await player.row("Brick").click("Roll CON (14-)", [5, 5, 4]);
    expect(game.vitals("Brick")).toMatchObject({ stun: 10, end: 10, statuses: ["prone"] });
  });

  test("does not waste a roll when someone else clicks while it is on its way", async () => {
    const { gm, player } = await felledBrick();
    player.client.meanwhile = () => gm.row("Bank Clerk").click("Brace");
    await player.row("Brick").click("Roll CON (11-)", [4, 4, 4]);
    gm.row("Bank Clerk").shows("Braced");
    player.lastCard.shows("CON roll failed: 12, needed 11-");
  });
});

describe("an NPC who is knocked out", () => {
  test("is skipped at −31, until the GM keeps it rolling", async () => {
    const game = new Game();
    const { gm } = game;
    await game.change("Assassin", { "stun.value": -31 });
    await gm.begin("Blaster", "Assassin");
    await gm.endPhase();
    gm.lastCard.lacks("Assassin");
    await gm.row("Assassin").click("Keep rolling");
    gm.row("Assassin").shows("Stop at −30");
    await gm.endPhase(ones(3));
    expect(game.vitals("Assassin").stun).toBe(-23);
  });

  test("follows world time once the fight is over", async () => {
    const game = new Game();
    const { gm } = game;
    await gm.begin("Blaster", "Assassin");
    await gm.until("3 Blaster");
    await game.change("Assassin", { "stun.value": -23 });
    await game.endCombat();
    gm.lastCard.shows("The fight is over", "a Recovery every minute");
    await game.advanceTime(12);
    expect(game.vitals("Assassin").stun).toBe(-23);
    await game.advanceTime(60);
    gm.lastCard.shows("Time passes", "STUN -23 → 1", "Comes round.");
  });
});

describe("after Segment 12", () => {
  async function digestByTheBook() {
    const game = new Game();
    game.useRules({ "house.knockout": false });
    await game.change("Blaster", { "end.value": 0, "body.value": 5, regeneration: 2 });
    await game.change("Agent 7", { "body.value": -2, "stun.value": -15 });
    await game.gm.begin("Blaster", "Agent 7");
    await game.gm.endPhase(5);
    return game.gm.lastCard;
  }

  test("the digest has upkeep paid in STUN, Regeneration and dying", async () => {
    (await digestByTheBook()).shows("burns 5 STUN", "Regenerates: BODY 5 → 7", "Dying: BODY -2 → -3");
  });

  test("by the book, the knocked out recover with no roll", async () => {
    (await digestByTheBook()).shows("STUN -15 → -9").lacks("CON roll");
  });

  test("a figure that an attack has knocked out makes one roll, and the others recover once", async () => {
    const game = new Game();
    const player = game.player("Blaster");
    await game.change("Bank Clerk", { "stun.value": 12, "characteristics.spd": 1 });
    await game.change("Blaster", { "stun.value": 10 });
    await game.gm.begin("Blaster", "Bank Clerk");
    const dialog = await player.attack("Blaster", "Energy Blast", "Bank Clerk");
    (await dialog.roll(HIT, DAMAGE)).shows("Knocked Out", "Applied");
    expect(game.vitals("Bank Clerk")).toMatchObject({ stun: -3, statuses: ["knockedOut"] });
    await player.endPhase(HIT, HIT);
    game.gm.lastCard.shows("Post-Segment 12", "CON roll made: 6");
    expect(game.vitals("Bank Clerk")).toMatchObject({ stun: 5, statuses: ["prone"] });
    expect(game.vitals("Blaster").stun).toBe(18);
    expect(game.store.faces).toEqual(HIT);
  });
});

describe("a power that is lost to a push", () => {
  /** The Blaster loses his Force Field for long, his STR until he rests, and his Running for good. */
  async function threeLosses() {
    const game = new Game();
    const player = game.player("Blaster");
    const sheet = player.sheet("Blaster");
    const push = async (power: string, onesRolled: number) => {
      await sheet.click("Push");
      player.prompt.set(power, 15).shows("15 END · 6 risk dice");
      await player.prompt.click("Push", [2, 2, 2, 2, 2, 2].fill(1, 0, onesRolled));
    };
    await push("Force Field", 3);
    sheet.shows("Force Field is lost for a long time", "ED 10 0 resistant");
    await push("STR", 2);
    sheet.item("Punch").shows("Lost to a push");
    await push("Running", 4);
    return { game, sheet, gmSheet: game.gm.sheet("Blaster") };
  }

  test("for a long time comes back by the calendar", async () => {
    const { game, sheet } = await threeLosses();
    await game.advanceTime(30 * DAY);
    sheet.shows("8 of 20 points are back", "ED 14 4 resistant", "STR is lost until a good rest");
  });

  test("until a rest comes back with the GM's Rest, which players lack", async () => {
    const { sheet, gmSheet } = await threeLosses();
    expect(sheet.buttons).not.toContain("Rest");
    await gmSheet.click("Rest");
    sheet.lacks("STR is lost").shows("Running is lost", "Force Field is lost");
  });

  test("comes back by the GM's Cure, and no other with it", async () => {
    const { sheet, gmSheet } = await threeLosses();
    await gmSheet.find("p", "Running is lost").click("Cure");
    sheet.lacks("Running is lost").shows("Force Field is lost");
  });

  test("is rolled for when the fight ends, if nothing has risked it yet", async () => {
    const game = new Game();
    const { gm } = game;
    await gm.begin("Blaster");
    await gm.row("Blaster").click("Push");
    await gm.prompt.set("Running", 5).click("Push");
    game.store.script([1]);
    await game.endCombat();
    gm.sheet("Blaster").shows("Running is lost for the moment");
  });
});
