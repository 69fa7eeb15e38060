import { describe, expect, test } from "vitest";
import { askForRoll, awardExperience, rollHunteds } from "../../src/client/campaign/party";
import { Game } from "../driver";

function complication(game: Game, owner: string, name: string, roll: object, cost: number | null = null): void {
  game.give(owner, { name, type: "trait", system: { category: "complication", roll, cost } });
}

/** The Blaster has Stealth 11- and KS: Banks 11-. */
function table() {
  const game = new Game();
  for (const name of ["Stealth", "KS: Banks"])
    game.give("Blaster", { name, type: "skill", system: { characteristic: "general" } });
  return { game, gm: game.gm, blaster: game.player("Blaster"), brick: game.player("Brick") };
}

async function sneak(user, faces: number[], figure = "Blaster") {
  await user.sheet(figure).click("Stealth");
  await user.prompt.click("Roll", faces);
}

describe("success rolls", () => {
  test("a made roll has its margin and no burst, and a villain's margin is the GM's to know", async () => {
    const { game, gm, blaster } = table();
    await sneak(blaster, [2, 3, 3]);
    expect(gm.lastCard.shows("Made by 3").html).not.toContain("is-hit");
    game.give("Bank Clerk", { name: "Stealth", type: "skill", system: { characteristic: "general" } });
    await sneak(gm, [2, 2, 3], "Bank Clerk");
    gm.lastCard.shows("Made by 4");
    expect(blaster.lastCard.shows("Made").lacks("by 4", "11-").buttons).toEqual(["Oppose"]);
  });

  test.each([
    [[3, 3, 2], "It wins against Stealth."],
    [[3, 3, 3], "It loses to Stealth."],
  ])("an opposing roll is at minus the margin: %j", async (faces, outcome) => {
    const { game, gm, blaster } = table();
    await game.change("Bank Clerk", { "characteristics.int": 10, perception: 0 });
    await sneak(blaster, [2, 3, 3]);
    gm.select("Bank Clerk");
    await gm.lastCard.click("Oppose");
    expect([gm.prompt.value("Who rolls"), gm.prompt.value("Roll")]).toEqual(["Bank Clerk", "PER roll"]);
    await gm.prompt.shows("opposed −3 = 8").click("Roll", faces);
    expect(blaster.lastCard.shows(outcome).buttons).toEqual([]);
  });

  test("a roll that fails has nothing to follow it", async () => {
    const { gm, blaster } = table();
    await sneak(blaster, [4, 4, 5]);
    expect(gm.lastCard.shows("Failed by 2").buttons).toEqual([]);
  });

  test("what follows a private roll is private", async () => {
    const { game, gm, blaster, brick } = table();
    game.settings.audience = "gm";
    await sneak(blaster, [2, 3, 3]);
    game.settings.audience = "public";
    await gm.lastCard.click("Oppose");
    await gm.prompt.click("Roll", [3, 3, 3]);
    expect([gm.chat.length, brick.chat.length]).toEqual([2, 0]);
  });

  test("a complementary roll adds to its roller's next roll, or to a friend's", async () => {
    const { blaster, brick } = table();
    await blaster.sheet("Blaster").click("KS: Banks");
    await blaster.prompt.click("Roll", [2, 2, 2]);
    await brick.lastCard.click("Complementary: +2 to a roll");
    expect(brick.prompt.options("Who rolls")).toEqual(["Brick"]);
    brick.prompt.set("Roll", "Untrained roll").shows("untrained 6, complementary +2 = 8");
    await blaster.lastCard.click("Complementary: +2 to a roll");
    await blaster.prompt.set("Roll", "Stealth").click("Roll", [4, 4, 5]);
    brick.lastCard.shows("complementary +2 = 13", "Made exactly");
  });

  test("an untrained roll needs 6, whatever the levels", async () => {
    const game = new Game();
    const player = game.player("Martial Artist");
    await player.sheet("Martial Artist").click("Untrained 6-");
    await player.prompt.set("Skill", "Demolitions").set("Time taken", /full/i).lacks("levels").click("Roll", [2, 2, 3]);
    player.lastCard.shows("Demolitions (untrained)", "needed 6-", "Failed by 1");
  });
});

describe("a request for a roll", () => {
  async function asked() {
    const all = table();
    await askForRoll(all.gm.client);
    await all.gm.prompt
      .set("Roll", "Stealth")
      .set("Modifier", 1)
      .set("Gadgeteer", false)
      .set("Martial Artist", false)
      .click("Ask");
    return all;
  }

  test("is one card, on which each player rolls for their own and the GM for the rest", async () => {
    const { gm, blaster, brick } = await asked();
    expect(blaster.lastCard.buttons).toEqual(["Roll for Blaster"]);
    brick.lastCard.row("Brick").shows("needs 7- (untrained)");
    await blaster.lastCard.click("Roll for Blaster", [3, 3, 4]);
    await gm.lastCard.click("Roll for the rest", [3, 3, 4]);
    brick.lastCard.row("Blaster").shows("rolled 10, needed 12-", "Made by 2");
    brick.lastCard.row("Brick").shows("Failed by 3");
    expect([gm.chat.length, gm.lastCard.shows("1 of 2 made it.").buttons]).toEqual([1, []]);
  });

  test("keeps the first answer", async () => {
    const { gm, blaster, brick } = await asked();
    const late = gm.lastCard.frozen();
    await blaster.lastCard.click("Roll for Blaster", [6, 6, 5]);
    await expect(late.click("Roll for Blaster", [1, 1, 2])).rejects.toThrow("has rolled already");
    brick.lastCard.shows("Failed by 5", "Waiting for 1");
  });

  test("counts a keen sense, as a PER roll from the sheet does", async () => {
    const { game, gm, blaster } = table();
    await game.change("Blaster", { "characteristics.int": 10, perception: 0 });
    const system = { kind: "enhancedPerception", values: { levels: 3, sense: "sight" }, active: true };
    game.give("Blaster", { name: "Eagle Eyes", type: "power", system });
    await askForRoll(gm.client);
    await gm.prompt.click("Ask");
    await blaster.lastCard.shows("Sight").click("Roll for Blaster", [4, 4, 5]);
    blaster.lastCard.row("Blaster").shows("needed 14-", "Made by 1");
    await askForRoll(gm.client);
    await gm.prompt.set("Sense", "Hearing").click("Ask");
    blaster.lastCard.shows("Hearing").row("Blaster").shows("needs 11-");
  });

  test("needs a name for a skill that nobody has", async () => {
    const { gm } = table();
    await askForRoll(gm.client);
    await expect(gm.prompt.set("Roll", "Another skill…").click("Ask")).rejects.toThrow("Skill");
    await gm.prompt.set("Skill", " STEALTH ").click("Ask");
    gm.lastCard.row("Blaster").shows("needs 11-");
  });
});

describe("complications", () => {
  test("an Enraged is rolled from the sheet, and recovered from on its card", async () => {
    const { game, blaster, brick } = table();
    complication(game, "Brick", "Hates bullies", { kind: "enraged", needs: 11, recovery: 8 });
    await brick
      .sheet("Brick")
      .item("Hates bullies")
      .click(/Roll 11-/, [3, 3, 3]);
    expect(blaster.lastCard.shows("made by 2", "Enraged", "left to the GM").buttons).toEqual([]);
    await brick.lastCard.click("Roll to recover", [3, 3, 3]);
    brick.lastCard.shows("needed 8-, failed by 1", "Still Enraged");
    await brick
      .sheet("Brick")
      .item("Hates bullies")
      .click(/Recover 8-/, [2, 2, 2]);
    expect(brick.lastCard.shows("Recovers").lacks("full power").buttons).toEqual([]);
  });

  test("a Susceptibility's dice can be applied with no defense", async () => {
    const { game, gm, brick } = table();
    complication(game, "Brick", "Salt", { kind: "susceptibility", dice: 2 });
    const { stun, body } = game.vitals("Brick");
    await brick
      .sheet("Brick")
      .item("Salt")
      .click(/Roll 2d6/, [6, 3]);
    gm.select("Brick");
    await gm.lastCard.click("Nothing");
    expect(game.vitals("Brick")).toMatchObject({ stun: stun - 9, body });
  });

  test("a villain's are not named to the players, since a name tells its weakness and often its roll", async () => {
    const { game, gm, brick } = table();
    complication(game, "Bank Clerk", "When mocked, 11-", { kind: "enraged", needs: 11, recovery: 8 });
    complication(game, "Bank Clerk", "Salt", { kind: "susceptibility", dice: 2 });
    const sheet = gm.sheet("Bank Clerk");
    await sheet.item("When mocked, 11-").click(/Roll 11-/, [3, 3, 3]);
    gm.lastCard.shows("When mocked");
    brick.lastCard.shows("Enraged").lacks("mocked", "11-");
    await sheet.item("Salt").click(/Roll 2d6/, [6, 3]);
    brick.lastCard.shows("Susceptibility").lacks("Salt");
  });

  test("a player who rolls a Hunted does not see how it fell", async () => {
    const { game, gm, blaster, brick } = table();
    complication(game, "Brick", "The Syndicate", { kind: "hunted", needs: 8 });
    await brick
      .sheet("Brick")
      .item("The Syndicate")
      .click(/Roll 8-/, [2, 2, 3]);
    gm.lastCard.shows("Appears");
    brick.lastCard.shows("only the GM").lacks("Appears", "7");
    expect(blaster.chat).toEqual([]);
  });

  test("the GM rolls every PC's Hunteds and DNPCs on one private card, which names those with no roll", async () => {
    const { game, gm, brick } = table();
    await expect(rollHunteds(gm.client)).rejects.toThrow("No PC has a Hunted");
    complication(game, "Blaster", "Aunt Meg", { kind: "dnpc", needs: 8 });
    complication(game, "Brick", "The Syndicate", { kind: "hunted", needs: 11 });
    complication(game, "Brick", "Famous", { kind: "reputation", needs: 11 });
    complication(game, "Brick", "Hunted by the Navy", {});
    complication(game, "Bank Clerk", "Police", { kind: "hunted", needs: 14 });
    game.store.script([
      [3, 3, 3],
      [3, 3, 3],
    ]);
    await rollHunteds(gm.client);
    expect(gm.lastCard.shows("no roll is set", "Brick · Hunted by the Navy").find(".s12-row").texts).toEqual([
      "Brick · The Syndicate 3 3 3 rolled 9, needed 11-, made by 2 Appears",
      "Blaster · Aunt Meg 3 3 3 rolled 9, needed 8-, failed by 1 Stays away",
    ]);
    expect(brick.chat).toEqual([]);
  });
});

describe("points and experience", () => {
  const earned = (game: Game) =>
    ["Blaster", "Brick", "Bank Clerk"].map((name) => game.actor(name).system.experience.map(({ points }) => points));

  async function award(gm, points: number) {
    await awardExperience(gm.client);
    return gm.prompt.set("Points", points);
  }

  test("an award goes to those who are ticked, and can be taken back", async () => {
    const { game, gm, brick } = table();
    await expect((await award(gm, 0)).click("Award")).rejects.toThrow("other than 0");
    await gm.prompt.set("Points", 2).set("Blaster", false).click("Award");
    await (await award(gm, 30)).set("For", "<b>The raid</b>").click("Award");
    expect(earned(game)).toEqual([[30], [2, 30], []]);
    expect(brick.lastCard.shows("+30", "<b>The raid</b>").buttons).toEqual([]);
    await gm.lastCard.click("Take it back");
    expect(earned(game)).toEqual([[], [2], []]);
    brick.lastCard.shows("taken back");
  });

  test("the window sets the base, says what it leaves out, and corrects the log", async () => {
    const { game, gm, brick } = table();
    game.actor("Brick").items.length = 0;
    await game.change("Brick", { edition: 5, running: 12 });
    complication(game, "Brick", "Famous", {}, 15);
    game.give("Brick", { name: "Wealth", type: "trait", system: { category: "perk" } });
    await (await award(gm, 30)).click("Award");
    await brick
      .sheet("Brick")
      .shows("1 cost not known")
      .click(/\d points/);
    await brick.points.shows("No base is set", "not known: Wealth").click("Set the base");
    await brick.prompt.set("Base points", 10).set("Complication limit", 10).click("Save");
    brick.points.shows("of 50 points", "over", "Complications: 15 of up to 10");
    await brick.points.click("Correct");
    await brick.prompt.set("Points", 3).click("Save");
    await brick.points.shows("of 23 points").click("Add an entry");
    await brick.prompt.set("Points", 1).set("For", "A good speech").click("Save");
    brick.willAnswer(true);
    await brick.points.find("li", "+3").click("Remove");
    expect(earned(game)).toEqual([[30], [1], []]);
  });
});
