import { expect, test } from "vitest";
import { DAMAGE, Game, MISS } from "../driver";

test("a push that rolls two ones lands in full, then locks its whole class until the GM restores it", async () => {
  const game = new Game();
  const player = game.player("Blaster");
  const dialog = await player.attack("Blaster", "Energy Blast", "Bank Clerk");
  dialog.set("Push").set("Active points", 20);
  const card = await dialog.roll([3, 3, 4], DAMAGE, [6, 2, 5, 1], [1, 4, 1, 6, 2, 3, 5, 5, 2, 6]);
  card.shows("14d6", "25 END paid", "Power lost until a good rest.");
  expect(game.vitals("Bank Clerk")).toMatchObject({ stun: 11, statuses: ["stunned"] });
  expect(card.buttons).not.toContain("Undo");
  player.sheet("Blaster").item("Piercing Beam").shows("Lost to a push");
  player.sheet("Blaster").item("Punch").lacks("Lost to a push");

  const beam = await player.attack("Blaster", "Piercing Beam", "Mook 1");
  await expect(beam.roll()).rejects.toThrow("A push has cost this power until a good rest.");
  expect(player.chat).toHaveLength(1);
  await game.gm.sheet("Blaster").click("Cure");
  beam.lacks("A push has cost");
});

test("in an Elemental Control, a push that fails takes the slots of the same class", async () => {
  const game = new Game();
  const player = game.player("Blaster");
  const framework = game.equip("Blaster", "Elemental Control");
  game.equip("Blaster", "Steady Bolt", { framework });
  game.equip("Blaster", "Searing Ray", { framework });
  game.equip("Blaster", "Force Lance", { framework, slotClass: "other" });
  const bolt = await player.attack("Blaster", "Steady Bolt", "Mook 1");
  (await bolt.set("Push").roll(MISS, 1)).shows("Applied");
  const dialog = (await player.attack("Blaster", "Searing Ray", "Mook 1")).shows("A push has cost this power");
  dialog.set("Attack with", "Force Lance").lacks("A push has cost this power");
});

test("a push need not be a whole DC", async () => {
  const dialog = await new Game().gm.attack("Blaster", "Energy Blast", "Bank Clerk");
  const card = await dialog.set("Push").set("Active points", 3).roll(MISS, 2);
  card.shows("10½d6", "Pushed 3", "8 END paid", "the power holds");
});

test("an attack from a device pushes 10 points at most", async () => {
  const game = new Game();
  game.useRules({ edition: 6 });
  const dialog = await game.gm.attack("Gadgeteer", "Repeater Pistol", "Mook 3");
  dialog.set("Push").set("Active points", 15).shows("This device pushes 10 points at most.");
});

test("movement from an easily rebuilt device pushes only as far as the GM allows", async () => {
  const game = new Game();
  const player = game.player("Gadgeteer");
  game.changeItem("Gadgeteer", "Jet Pack", { devicePush: 5 });
  await player.sheet("Gadgeteer").click("Push");
  await expect(player.prompt.set("Jet Pack", 10).click("Push")).rejects.toThrow(
    "Jet Pack is a device that pushes 5 points at most.",
  );
  await player.prompt.set("Jet Pack", 5).click("Push", 2);
  player.lastCard.shows("Jet Pack pushed 5.");
});
