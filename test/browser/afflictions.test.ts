import { describe, test } from "vitest";
import {
  addTargets,
  BLASTER,
  button,
  change,
  dialog,
  dragAttack,
  field,
  has,
  itemRow,
  lacks,
  lastCard,
  roll,
  shows,
  summary,
  toggle,
} from "./play/fight";
import { call, choose, dragManeuver, equip, HIT, markOn, ones, sixes, threes } from "./play/melee";
import { advanceTime, dropOnCell, openSheet, queueDice, sidebar, usually, useTable } from "./support";
import { begin, figure, move, until } from "./play/tracker";

describe.each(usually(14))("lasting effects on v%i", (generation) => {
  const table = useTable(generation);

  async function armed(...items: string[]) {
    const [gm, player] = [await table.join(), await table.join(BLASTER)];
    for (const item of items) await equip(gm, "Blaster", item);
    return { gm, player };
  }

  test("a Flash blinds for its segments, and stepping back blinds again", async () => {
    const { gm, player } = await armed("Dazzle", "Thunderclap");
    await begin(gm, "Blaster", "Bank Clerk");
    await dragAttack(player, "Dazzle", "Bank Clerk");
    await roll(player, HIT, threes(5), ones(5));
    await dragAttack(player, "Thunderclap", "Bank Clerk");
    await roll(player, HIT, threes(2), ones(6));
    await shows(figure(gm, "Bank Clerk"), "Sight lost for 5 segments", "Hearing lost for 2 segments", "DCV 4");
    await until(gm, "3 Bank Clerk");
    await has(gm, "Bank Clerk", { statuses: ["blind"] });
    await openSheet(gm, "Bank Clerk");
    // With the blinded figure selected, the GM sees no more than it does.
    await itemRow(gm, "Punch").getByRole("button").first().click();
    await addTargets(gm, "Blaster");
    await shows(dialog(gm), "OCV 7, blind −3 = 4");
    await gm.keyboard.press("Escape");
    await move(gm);
    await has(gm, "Bank Clerk", { statuses: [] });
    await move(gm, "Step back");
    await has(gm, "Bank Clerk", { statuses: ["blind"] });
  });

  test("an Entangle holds its victim at DCV 0 until it is broken, from inside or out", async () => {
    const { gm, player } = await armed("Binding Bands");
    await dragAttack(player, "Binding Bands", "Brick");
    await shows(await roll(player, HIT, sixes(5)), "Held by 10 BODY and 5 DEF.");
    const sheet = await openSheet(gm, "Brick");
    await dragAttack(gm, "Punch", "Mook 3");
    await shows(dialog(gm), "must break out first");
    await gm.keyboard.press("Escape");
    await button(markOn(sheet, "Entangled"), "Escape").click();
    await shows(await roll(gm, threes(12)), "The Entangle loses 7 BODY and has 3 left.");

    await dragAttack(player, "Energy Blast", "Brick");
    await shows(dialog(player), "DCV 6, Entangled −6 = 0");
    await field(dialog(player), "At the Entangle").check();
    await shows(await roll(player, HIT, threes(10)), "The Entangle breaks.");
    await has(gm, "Brick", { stun: 59, statuses: [] });
    await call(lastCard(player), "Undo");
    await shows(markOn(sheet, "Entangled"), "3 BODY");
  });

  test("Drains take STUN, a power and SPD, doubled by surprise for STUN, and fade with each Turn", async () => {
    const { gm, player } = await armed("Sap Vitality", "Power Leech");
    await equip(gm, "Blaster", "Weakening Touch", { affects: "spd", ranged: true });
    await dragAttack(player, "Sap Vitality", "Bank Clerk");
    await toggle(player, "Surprised").check();
    await lacks(await roll(player, HIT, [4, 4, 5]), "STUN −26");
    await has(gm, "Bank Clerk", { stun: 14, statuses: ["drained"] });
    await dragAttack(player, "Power Leech", "Bank Clerk");
    await roll(player, HIT, sixes(2), 4);
    const sheet = await openSheet(gm, "Bank Clerk");
    await shows(sheet, "Force Field −8", "6 resistant");

    await begin(gm, "Blaster", "Bank Clerk");
    await dragAttack(player, "Weakening Touch", "Bank Clerk");
    await roll(player, HIT, Array(5).fill(5));
    await shows(figure(gm, "Bank Clerk"), "SPD −2 (25 points");
    await until(gm, "3 Blaster");
    await shows(figure(gm, "Bank Clerk"), "SPD −2 (20 points");
    await call(markOn(figure(gm, "Bank Clerk"), "SPD"), "End it");
    await lacks(figure(gm, "Bank Clerk"), "SPD −");
  });

  test("Aid and Healing need no roll, work on their user, and Aid fades with world time", async () => {
    const { gm, player } = await armed("Boost", "Healing Touch");
    await button(itemRow(player, "Boost"), "Boost").click();
    await shows(summary(player), "3d6 · no roll · 3 END");
    await shows(await roll(player, [5, 5, 5]), "STR +15");
    await shows(itemRow(player, "Punch"), "5d6");
    await advanceTime(gm, "Turn");
    await shows(itemRow(player, "Punch"), "4d6");
    await advanceTime(gm, "Minute");
    await has(gm, "Blaster", { statuses: [] });

    await change(gm, "Mook 1", { "system.stun.value": 5, "system.body.value": 8 });
    await dragAttack(player, "Healing Touch", "Mook 1");
    await roll(player, sixes(3));
    await has(gm, "Mook 1", { stun: 22, body: 10 });
    await change(gm, "Mook 1", { "system.body.value": 5 });
    await dragAttack(player, "Healing Touch", "Mook 1");
    await shows(await roll(player, threes(3)), "Less the 2 BODY that was healed earlier today.");
    await has(gm, "Mook 1", { body: 6 });
  });

  test("spread Telekinesis grabs at range and stays reduced, at a cost each Phase, until it is switched off", async () => {
    const { gm, player } = await armed("Telekinesis");
    await begin(gm, "Blaster", "Bank Clerk");
    await dragAttack(player, "Telekinesis", "Bank Clerk");
    await choose(player, "Maneuver", "Grab");
    await toggle(player, "Spread").check();
    await field(dialog(player), "DCs for OCV").fill("3");
    await shows(summary(player), "4d6 · grip 4d6");
    await roll(player, HIT, threes(4), 3);
    await has(gm, "Bank Clerk", { statuses: ["held"] });
    await until(gm, "3 Bank Clerk");
    await has(gm, "Blaster", { end: 44 });

    const sheet = player.locator(".s12-sheet");
    await button(sheet, "Squeeze").first().click();
    await shows(dialog(player), "stays reduced until it is switched off", "4d6 · no roll");
    await player.keyboard.press("Escape");
    await button(markOn(sheet, "Telekinesis kept up at 4d6"), "Switch off").click();
    await has(gm, "Bank Clerk", { statuses: [] });
    await dragAttack(player, "Telekinesis", "Mook 1");
    await shows(summary(player), "6d6");
  });

  test("mental powers reach levels and are broken out of, and a Presence attack awes several at once", async () => {
    const { gm, player } = await armed("Telepathy", "Mental Blast");
    await openSheet(gm, "Bank Clerk");
    await dragAttack(gm, "Mind Control", "Blaster");
    await choose(gm, "Effect sought", "EGO +20");
    await shows(await roll(gm, HIT, Array(12).fill(4)), "EGO +20: acts against its habits.", "Breakout at −3.");
    const mark = markOn(player.locator(".s12-sheet"), "Mind Control");
    for (const faces of [threes(3), HIT]) {
      await queueDice(player, faces);
      await call(mark, "Break out (8-)");
    }
    await has(gm, "Blaster", { statuses: [] });

    await dragAttack(player, "Telepathy", "Bank Clerk");
    await shows(await roll(player, [1, 1, 1], threes(10)), "It is not enough.");
    await dragAttack(player, "Mental Blast", "Incompetent Normal 1");
    await shows(dialog(player), "No attack is safe");
    await roll(player, HIT, Array(5).fill(2));
    await call(lastCard(gm), "Deal BODY");
    await has(gm, "Incompetent Normal 1", { body: 4 });

    await dragManeuver(player, "Presence attack", "Mook 1");
    await addTargets(player, "Bank Clerk");
    await field(dialog(player), "Extra dice").fill("1");
    await shows(await roll(player, sixes(4)), "+10: hesitates.", "It is not enough.", "0 END");
  });

  test("a catch-all power rolls its dice, pays its END and shows its text", async () => {
    const { gm, player } = await armed("Darkness");
    await equip(gm, "Blaster", "Steady Bolt", { kind: "other", dice: "2d6", notes: "<b>Lead</b> to gold." });
    await button(itemRow(player, "Steady Bolt"), "Steady Bolt").click();
    await shows(await roll(player, [3, 4]), "Rolls 7.", "<b>Lead</b> to gold.", "1 END paid");
    await dropOnCell(itemRow(player, "Darkness"), 1, 5);
    await shows(await roll(player, HIT), "On target", "3 END paid");
    await sidebar(gm, "Chat");
    await has(gm, "Blaster", { end: 46 });
  });
});
