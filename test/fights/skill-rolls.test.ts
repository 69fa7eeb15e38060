import { expect, test } from "vitest";
import { Game } from "../driver";

async function sizingUpTheClerk() {
  const game = new Game();
  const player = game.player("Martial Artist");
  await game.gm.begin("Martial Artist");
  player.target("Bank Clerk");
  await player.sheet("Martial Artist").click("PER 12-");
  return player;
}

test("skill levels count only in a roll that takes a full Phase", async () => {
  const player = await sizingUpTheClerk();
  player.prompt.shows("need 12-", "Skill levels are left out");
  player.prompt.set("Time taken", /full/i).shows("need 14-");
  await player.prompt.click("Roll", [5, 5, 4]);
  await expect(player.row("Martial Artist").click("Martial Dodge")).rejects.toThrow(
    "Not enough of this Phase is left.",
  );
});

test("a PER roll that is made tells an unclear tier", async () => {
  const player = await sizingUpTheClerk();
  await player.prompt.set("Time taken", /full/i).click("Roll", [5, 5, 4]);
  player.lastCard.shows("Made", "All senses", "Bank Clerk is no longer unclear: Super.");
});

test.each(["PER 14-", "DEX 14-", "Breakfall"])("by the book, %s needs 13 with a modifier of −1", async (roll) => {
  const game = new Game();
  const player = game.player("Martial Artist");
  game.useRules({ "house.levels": false });
  await player.sheet("Martial Artist").click(roll);
  player.prompt.set("Modifier", -1).shows("modifier −1 = 13");
  await player.prompt.click("Roll", [5, 5, 4]);
  game.gm.lastCard.shows(roll.replace(" 14-", ""), "rolled 14, needed 13-", "Failed");
});
