import { describe, expect, test } from "vitest";
import { BLASTER, button, change, dragAttack, field, has, lacks, lastCard, roll, shows, vitals } from "./play/fight";
import {
  cards,
  GENERATIONS,
  joinCombat,
  notices,
  queueDice,
  reload,
  sidebar,
  token,
  turnMarker,
  useTable,
  viewScene,
  worldTime,
  usually,
} from "./support";
import { begin, chart, deed, figure, hold, isAt, move, moves, press, stop, tagged, until } from "./play/tracker";

const ARTIST = "Martial Artist's player";

describe.each(GENERATIONS)("the speed chart on v%i", (generation) => {
  const table = useTable(generation);

  test("a GM and two players play a whole Turn in 37 advances, reloading in the middle", async () => {
    const [gm, blaster, artist] = [await table.join(), await table.join(BLASTER), await table.join(ARTIST)];
    await change(gm, "Bank Clerk", { "system.stun.value": 10 });
    await begin(gm, "all");
    await sidebar(blaster, "Combat");
    await sidebar(artist, "Combat");
    await isAt(blaster, "12 Over to the GM");

    const stops = [];
    for (let advances = 0; advances < 37; advances++) {
      const now = await stop(gm);
      stops.push(now.replace(" to act", ""));
      const mover = now.includes("Blaster") ? blaster : now.includes("Martial Artist") ? artist : gm;
      await isAt(mover, now);
      if (now === "4 Martial Artist to act") {
        await hold(artist, "Martial Artist", "a hostage");
        await Promise.all([gm, blaster, artist].map((page) => reload(page).then(() => sidebar(page, "Combat"))));
        await tagged(blaster, "Martial Artist", "Holding an attack");
      } else {
        await button(moves(mover), "End Phase").click();
      }
      await expect.poll(() => stop(gm), { interval: 10 }).not.toBe(now);
    }

    expect(stops.slice(0, 2)).toEqual(["12 Assassin", "12 Martial Artist"]);
    expect(stops.filter((each) => /Agent|Mook|Normal/.test(each))).toEqual(
      [12, 4, 8].flatMap((segment) => [`${segment} Agent ×12`, `${segment} Mook ×3`]),
    );
    expect(new Set(stops).size).toBe(37);
    await shows(chart(gm), "Turn 2 · Segment 12", "Assassin to act");
    expect([await worldTime(blaster), await turnMarker(gm).getAttribute("aria-label")]).toEqual([12, "Assassin"]);

    // Five Phases of Force Field, the first made good after Segment 12.
    await has(gm, "Blaster", { end: 42 });
    await shows(cards(gm).first(), "Post-Segment 12", "Bank Clerk STUN 10 → 18", "Blaster END 48 → 50");
    await shows(cards(blaster).first(), "Blaster END 48 → 50");
    await lacks(cards(blaster), "Bank Clerk", "Gadgeteer");
    expect((await chart(blaster).innerHTML()) + (await cards(blaster).first().innerHTML())).not.toMatch(
      /assassin|mastermind|hostage/i,
    );
    await lacks(figure(blaster, "Bank Clerk"), "STUN");
    expect(await chart(blaster).locator('.s12-figure:not([aria-label="Blaster"]) [data-action=chart]').count()).toBe(0);
  });
});

describe.each(usually(14))("the tracker on v%i", (generation) => {
  const table = useTable(generation);

  test("a player holds, wins the DEX contest and acts, with no click from the GM", async () => {
    const [gm, artist, blaster] = [await table.join(), await table.join(ARTIST), await table.join(BLASTER)];
    await begin(gm, "Martial Artist", "Agent 7", "Blaster");
    await press(artist, "Martial Artist", "Hold");
    await field(artist.locator(".s12-prompt"), "Waiting for").press("Enter");
    await shows(notices(artist), "Say what you are waiting for.");
    await field(artist.locator(".s12-prompt"), "Martial maneuver").selectOption("Flying Kick");
    await field(artist.locator(".s12-prompt"), "Waiting for").fill("<u>an Agent</u> aims");
    await artist.keyboard.press("Enter");
    await tagged(gm, "Martial Artist", "Holding an attack · Flying Kick · <u>an Agent</u> aims");
    await tagged(blaster, "Martial Artist", "Holding an attack");
    await lacks(figure(blaster, "Martial Artist"), "Flying Kick", "aims");
    await change(gm, "Blaster", { "system.martialArtist": "yes" });
    await tagged(blaster, "Martial Artist", "Flying Kick");

    await move(blaster);
    await isAt(artist, "Agent 7 to act");
    await queueDice(artist, [3, 3, 4]);
    await queueDice(gm, [3, 3, 3]);
    await deed(artist, "Martial Artist", "Interrupt");
    await isAt(gm, "12 Martial Artist takes a held action");
    await shows(lastCard(artist), "DEX roll: 10, needed 14-", "Wins the DEX contest");
    await lacks(lastCard(artist), "Agent 7");
    await move(artist);
    await isAt(gm, "12 Agent 7 to act");
  });

  test("stepping back undoes a Recovery, its digest and the time; forward again rolls nothing twice", async () => {
    const gm = await table.join();
    await change(gm, "Brick", { "system.stun.value": 10 });
    await change(gm, "Mook 1", { "system.stun.value": -1 });
    await begin(gm, "Brick", "Mook 1");
    await queueDice(gm, [6, 6, 5], [1, 2, 2]);
    await move(gm);
    await shows(lastCard(gm), "CON roll failed: 17, needed 11-", "CON roll made: 5, needed 12-", "Comes round.");
    await has(gm, "Brick", { stun: 26 });

    await move(gm, "Step back");
    await has(gm, "Brick", { stun: 10 });
    await has(gm, "Mook 1", { stun: -1, statuses: ["knockedOut"] });
    await expect.poll(() => cards(gm).count()).toBe(0);
    expect(await worldTime(gm)).toBe(0);
    await queueDice(gm, [6, 6, 6], [6, 6, 6]);
    await move(gm);
    await shows(lastCard(gm), "CON roll made: 5");
    await has(gm, "Brick", { stun: 26 });
  });

  test("with two GMs, a double click, a repeated request and a GM who drops out, post-12 happens once", async () => {
    const [gm, second, player] = [await table.join(), await table.join("Second GM"), await table.join(BLASTER)];
    await change(gm, "Blaster", { "system.stun.value": 10 });
    await begin(gm, "Blaster");
    table.faults.onSocket({ when: ({ payload }: any) => payload.request, repeat: 1 });
    table.faults.onWrite({ when: ({ type }) => type === "Actor", delay: 60_000, times: 1 });
    await sidebar(player, "Combat");
    await button(moves(player), "End Phase").dblclick();
    await isAt(player, "3 Blaster");
    await table.leave(gm);
    await has(player, "Blaster", { stun: 18 });
    await move(second);
    await isAt(player, "5 Blaster");
    expect(await vitals(player, "Blaster")).toMatchObject({ stun: 18 });
  });

  test("an empty combat, a deleted token, a latecomer and a missing GM lose nothing", async () => {
    const [gm, player] = [await table.join(), await table.join(BLASTER)];
    await (await sidebar(gm, "Combat")).getByRole("button", { name: /Create/ }).click();
    await button(moves(gm), "Begin the fight").click();
    await shows(notices(gm), "Nobody is in this fight.");
    await joinCombat(gm, "Normal 1");
    await button(moves(gm), "Begin the fight").click();
    await shows(notices(gm), "Nobody in this fight has a Phase.");
    await press(gm, "Normal 1", "Give stops");

    await begin(gm, "Assassin", "Blaster");
    await token(gm, "Assassin").click();
    await gm.keyboard.press("Delete");
    await shows(chart(gm), "Whoever was up has left the fight.");
    await move(gm);
    await joinCombat(gm, "Martial Artist");
    await shows(chart(gm), "Blaster to act", "Next: Normal 1, Segment 12");
    await expect.poll(() => turnMarker(gm).getAttribute("aria-label")).toBe("Blaster");

    await table.leave(gm);
    await sidebar(player, "Combat");
    await shows(moves(player), "No GM is connected");
    await button(moves(player), "End Phase").click();
    await shows(notices(player), "the fight cannot move on");
    await isAt(player, "12 Blaster to act");
  });

  test("a player's tracker shows no segment of a hidden figure's, and no tier of an unclear one", async () => {
    const [gm, player] = [await table.join(), await table.join(BLASTER)];
    await change(gm, "Normal 1", { "system.tierUnclear": true });
    await begin(gm, "Blaster", "Assassin", "Normal 1", "Normal 2");
    await until(gm, "2 Assassin");
    await isAt(player, "3 Over to the GM");
    await lacks(chart(player).locator(".s12-bystanders"), "Normal 1");
    await shows(chart(gm).locator(".s12-bystanders"), "Normal 1");

    await viewScene(gm, "Alley (squares)");
    await joinCombat(gm, "Blaster");
    await button(moves(gm), "Begin the fight").click();
    await shows(notices(gm), "Blaster is still in another fight.");
  });

  test("a squad is one stop; each member keeps its own state and can be split off", async () => {
    const gm = await table.join();
    await begin(gm, "Blaster", "Mook 1", "Mook 2", "Mook 3");
    await dragAttack(gm, "Energy Blast", "Mook 1");
    await lacks(gm.locator(".s12-dialog"), "Suggested");
    await roll(gm, [3, 3, 3]);
    await shows(chart(gm), "2 of 3 in the fight", "Next: Mook ×2");
    await press(gm, "Mook 3", "Split off");
    await shows(chart(gm), "1 of 2 in the fight");
    await until(gm, "4 Mook 3 to act");

    table.faults.clear();
    await change(gm, "Blaster", { "system.characteristics.spd": 0 });
    await tagged(gm, "Blaster", "SPD 0: no Phases");
    await move(gm);
    expect(table.faults.writes.map(({ type }) => type)).toEqual(["Actor", "Combat"]);
    await gm.evaluate("game.combat.previousRound().then(() => null)");
    await shows(chart(gm), "Turn 1 · Segment 12");
    await gm.evaluate("game.combat.nextRound().then(() => null)");
    await shows(chart(gm), "Turn 2 · Segment 4");
  });
});
