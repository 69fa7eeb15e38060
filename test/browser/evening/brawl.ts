/** Segments 2 to 8 of the second Turn. */
import { expect } from "vitest";
import {
  button,
  cancel,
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
  vitals,
} from "../play/fight";
import { amend, cardAction, choose, dragManeuver, tooltipOf, HIT, ones, sixes, standsAt, threes } from "../play/melee";
import { clickCell, dragToken, windowTitled, worldTime } from "../support";
import { chart, figure, isAt, move, press, tagged } from "../play/tracker";
import { inChat, playUntil, type Seats, totalling, walk } from "./users";

export async function grab(seats: Seats) {
  const { gm, artist, brick } = seats;
  await walk(gm, "Assassin", 9, 7);
  await press(gm, "Assassin", "Show");
  await move(gm);
  await isAt(artist, "2 Martial Artist");
  await walk(artist, "Martial Artist", 9, 3);
  await move(artist);
  await playUntil(seats, "3 Bank Clerk");
  await walk(gm, "Bank Clerk", 13, 2);
  await playUntil(seats, "3 Brick");

  await dragManeuver(brick, "Grab", "Assassin");
  await roll(brick, HIT, threes(12), threes(2));
  await cardAction(await inChat(brick, "The grip holds against Casual STR, 12 to 2."), "Hold");
  await tagged(gm, "Assassin", "DCV 5", "Held by Brick");
  await shows(await tooltipOf(brick, "Assassin"), "Held by Brick", "Blade Accessible");
  await move(brick);

  await isAt(gm, "4 Assassin");
  await dragToken(gm, "Assassin", "Brick");
  await choose(gm, "Attack with", "Blade");
  await shows(dialog(gm), "A figure that is held cannot use an Accessible focus.");
  await cancel(gm);
}

export async function escape({ gm }: Seats) {
  await button(figure(gm, "Assassin"), "Escape").click();
  await shows(summary(gm), "4d6 · STR against STR · 2 END");
  await shows(await roll(gm, sixes(4), ones(12)), "The grip is broken, 8 to 0.", "half a Phase", "2 END paid");
  await has(gm, "Assassin", { end: 37, statuses: [] });
  await tagged(gm, "Assassin", "DCV 9");

  await dragToken(gm, "Assassin", "Brick");
  await choose(gm, "Attack with", "Blade");
  await shows(summary(gm), "4d6");
  await lacks(dialog(gm), "used up its Phase", "cannot use");
  await shows(await roll(gm, HIT, totalling(14, 4), 5, sixes(3)), "28 STUN 4 BODY", "Applied");
  await has(gm, "Brick", { stun: 31, statuses: [] });
  await move(gm);
}

export async function throwing({ gm, artist }: Seats) {
  await isAt(artist, "4 Martial Artist");
  await dragAttack(artist, "Martial Throw", "Agent 5");
  await choose(artist, "Throw", "Away");
  await button(dialog(artist), "Pick where they land").click();
  await clickCell(artist, 6, 5);
  await shows(summary(artist), "1d6 · 2″ of 4″");
  await roll(artist, HIT, 6);
  await standsAt(gm, "Agent 5", 6, 5);

  const card = await inChat(gm, "Thrown 2″.");
  expect(await button(card, /Breakfall|Land on your feet/).allInnerTexts()).toEqual(["Breakfall (7-)"]);
  await cardAction(card, "Breakfall (7-)", gm, [4, 4, 4]);
  await shows(card, "Breakfall fails with a roll of 12, failed by 5.");
  await has(gm, "Agent 5", { statuses: ["prone"] });
  await move(artist);
}

export async function push(seats: Seats) {
  const { gm, blaster } = seats;
  await playUntil(seats, "5 Blaster");
  await dragAttack(blaster, "Energy Blast", "Assassin");
  await toggle(blaster, "Push").check();
  await field(dialog(blaster), "Active points").fill("20");
  await shows(summary(blaster), "14d6", "25 END · 10 risk dice");
  await roll(blaster, HIT, totalling(49, 14), ones(2), threes(8), sixes(2));
  await shows(await inChat(blaster, "Power lost until a good rest."), "49 STUN 14 BODY", "25 END paid");
  await has(gm, "Assassin", { stun: 2, statuses: ["stunned"] });
  await has(gm, "Blaster", { end: 23 });

  const attacks = ["Energy Blast", "Piercing Beam"].map((name) => itemRow(blaster, name));
  await shows(windowTitled(blaster, "Blaster"), "From the next segment, Energy Blast is lost until a good rest");
  await move(blaster);
  for (const row of attacks) await lacks(row, "Lost");
  await playUntil(seats, "6 Assassin");
  for (const row of attacks) await shows(row, "Lost to a push");
  await dragAttack(blaster, "Piercing Beam", "Assassin");
  await shows(dialog(blaster), "A push has cost this power until a good rest.");
  await cancel(blaster);
}

export async function moveThrough({ gm, artist, brick }: Seats) {
  await move(gm);
  await isAt(artist, "6 Martial Artist");
  await walk(artist, "Martial Artist", 9, 6);
  await dragAttack(artist, "Flying Kick", "Assassin");
  await roll(artist, HIT, totalling(49, 12), sixes(2));
  await has(gm, "Assassin", { stun: -31 });
  await tagged(artist, "Assassin", "Knocked Out");
  await move(artist);

  await isAt(brick, "6 Brick");
  await walk(brick, "Brick", 13, 3);
  await dragManeuver(brick, "Move Through", "Bank Clerk");
  await choose(brick, "Dice", "STR +2d6");
  await shows(summary(brick), "14d6");
  await shows(dialog(brick), "the attacker takes all of the damage, not half");
  await roll(brick, HIT, totalling(49, 14), [5, 5]);
  // All 49, less his 28 PD.
  await has(gm, "Brick", { stun: 10 });
  await has(gm, "Bank Clerk", { stun: 5 });

  const card = await inChat(gm, "In the way: Incompetent Normal 1.");
  await cardAction(card, "Hits Incompetent Normal 1", gm, threes(4));
  await has(gm, "Incompetent Normal 1", { body: 5 });
  await amend(card, "a flying body", { "Grant a defense": "12" });
  await shows(card, "into someone at once", "Granted 12 defense.");
  await has(gm, "Incompetent Normal 1", { body: 8, statuses: [] });
  await move(brick);
}

export async function mistake(seats: Seats) {
  const { gm, blaster } = seats;
  await playUntil(seats, "8 Gadgeteer");
  const names = ["Gadgeteer", "Bank Clerk", "Agent 1", "Agent 2"];
  const everything = async () => ({
    figures: await Promise.all(names.map((name) => vitals(gm, name))),
    // The last result is left out, since it goes on to show the attack that was undone.
    trackers: await Promise.all(
      [gm, blaster].map((page) =>
        chart(page).locator(".s12-banner, .s12-turn, .s12-line, .s12-figure").allTextContents(),
      ),
    ),
    time: await worldTime(gm),
  });
  await isAt(blaster, "8 Gadgeteer");
  const before = await everything();

  await dragToken(gm, "Gadgeteer", "Agent 2");
  await choose(gm, "Attack with", "Sonic Cannon");
  await shows(await roll(gm, HIT), "Taken out", "Applied");
  await move(gm);
  await move(gm);
  expect(await everything()).not.toEqual(before);

  await cardAction(await inChat(gm, "Sonic Cannon"), "Undo");
  await shows(lastCard(gm), "Undone");
  await move(gm, "Step back");
  await move(gm, "Step back");
  await expect.poll(everything).toEqual(before);
}
