import { expect, test } from "vitest";
import { Game, HIT, ones, sixes, threes, type User } from "../driver";

/** The Assassin, in plain sight next to a hero. */
async function beside(hero: "Brick" | "Martial Artist" = "Brick") {
  const game = new Game();
  if (hero === "Brick") await game.place("Assassin", 9, 7, { hidden: false });
  else await game.place("Assassin", 12, 4, { hidden: false });
  return { game, gm: game.gm, player: game.player(hero) };
}

async function grab(player: User) {
  const dialog = await player.attack("Brick", "Grab", "Assassin");
  const card = await dialog.roll(HIT, threes(12), threes(2));
  return card.shows("The grip holds against Casual STR, 12 to 2.", "Applied");
}

test("the Brick holds the Assassin, who loses his blade and half his DCV, breaks out and attacks", async () => {
  const { game, gm, player } = await beside();
  await gm.begin("Brick", "Assassin");
  await gm.until("12 Brick");
  const card = await grab(player);
  await card.click("Hold");
  card.lacks("Squeeze");
  expect(game.vitals("Assassin").statuses).toEqual(["held"]);
  expect(game.vitals("Brick").statuses).toEqual(["holding"]);
  player.hover("Assassin").shows("Held by Brick", "Blade Accessible", "Armored Costume Inaccessible");
  player.hover("Brick").shows("Holds Assassin");
  gm.row("Assassin").shows("DCV 5");
  expect(gm.row("Brick").find("b[title]").attribute("title")).toBe("DCV 6, Grab −2 = 4");

  await gm.until("2 Assassin");
  (await gm.attack("Assassin", "Blade", "Brick")).shows("A figure that is held cannot use an Accessible focus.");
  await gm.row("Assassin").click("Escape");
  (await gm.dialog.roll(sixes(4), ones(12))).shows("The grip is broken, 8 to 0.", "half a Phase", "2 END paid");
  expect(game.vitals("Brick").statuses).toEqual([]);
  expect(game.vitals("Assassin")).toMatchObject({ statuses: [], end: 38 });
  (await gm.attack("Assassin", "Blade", "Brick")).lacks("used up its Phase", "cannot use");
  await gm.until("3 Brick");
  gm.row("Brick").shows("DCV 6");
});

test("a Grab's follow-up is made from where the two stand, and closes with the grip or the segment", async () => {
  const { game, player } = await beside();
  const late = await grab(player);
  await player.sheet("Brick").find(".s12-mark", "Holds Assassin").click("Let go");
  expect(game.vitals("Assassin").statuses).toEqual([]);
  late.lacks("Squeeze");

  const card = await grab(player);
  await game.place("Brick", 12, 7);
  expect(game.cellOf("Assassin")).toEqual([11, 7]);
  player.willClick(11, 3);
  await card.click("Throw away", ones(2));
  expect(game.cellOf("Assassin")).toEqual([11, 3]);

  await game.place("Assassin", 11, 7);
  const kept = (await grab(player)).shows("Throw down");
  await game.advanceTime(12);
  kept.lacks("Throw down");
  expect(game.vitals("Assassin").statuses).toEqual(["held", "prone"]);
});

test("a hold's trigger is asked for in a form, and shown on the tracker", async () => {
  const { gm, player } = await beside();
  await gm.begin("Brick", "Assassin");
  await gm.until("12 Brick");
  await player.row("Brick").click("Hold");
  await player.prompt.set("Waiting for", "the blade").click("Hold");
  gm.row("Brick").shows("the blade");
});
