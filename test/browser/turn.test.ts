import { describe, expect, test } from "vitest";
import { BLASTER, button, change, field, has, lastCard, shows, vitals } from "./play/fight";
import { begin, chart, figure, isAt, move, moves, press, prompt, tagged } from "./play/tracker";
import {
  advanceTime,
  GENERATIONS,
  holdDrag,
  joinCombat,
  notices,
  reload,
  setSetting,
  sidebar,
  token,
  turnMarker,
  useTable,
  usually,
  windowTitled,
  worldTime,
} from "./support";

const GREEN = "#2f9e44";
const YELLOW = "#ffcf33";
const VIOLET = "#7048e8";
const RED = "#c92a2a";

describe.each(GENERATIONS)("the speed chart on v%i", (generation) => {
  const table = useTable(generation);

  test("the marker, the order of a tie and world time follow the fight, through a deletion and a reload", async () => {
    const gm = await table.join();
    const player = await table.join(BLASTER);
    const markerIsOn = (name: string) => expect.poll(() => turnMarker(gm).getAttribute("aria-label")).toBe(name);
    const listed = (page) => chart(page).locator(".s12-find").allTextContents();
    for (const name of ["Brick", "Bank Clerk"]) await change(gm, name, { "system.characteristics.dex": 20 });
    await begin(gm, "Assassin", "Blaster", "Brick", "Bank Clerk");
    await markerIsOn("Assassin");
    await token(gm, "Assassin").click();
    await gm.keyboard.press("Delete");
    await shows(chart(gm), "Whoever was up has left the fight.");
    await move(gm);
    await joinCombat(gm, "Martial Artist");
    await markerIsOn("Blaster");

    const order = await listed(gm);
    expect(order).toHaveLength(4);
    await reload(player);
    await sidebar(player, "Combat");
    await expect.poll(() => listed(player)).toEqual(order);

    await gm.evaluate("game.combat.nextRound().then(() => null)");
    await shows(chart(player), "Turn 2 · Segment 2");
    await markerIsOn("Martial Artist");
    await expect.poll(() => worldTime(player)).toBe(2);
    await gm.evaluate("game.combat.previousRound().then(() => null)");
    await shows(chart(player), "Segment 12");
    await expect.poll(() => worldTime(player)).toBe(0);
  });
});

describe.each(usually(14))("the tracker on v%i", (generation) => {
  const table = useTable(generation);

  test("its buttons open a form and two questions, and the clock takes over when the fight ends", async () => {
    const gm = await table.join();
    await (await sidebar(gm, "Combat")).getByRole("button", { name: /Create/ }).click();
    await begin(gm, "Blaster", "Mook 1");
    await press(gm, "Blaster", "Spend a half");
    await shows(figure(gm, "Blaster").locator(".is-barred"), "Recover");
    await press(gm, "Blaster", "Recover");
    await shows(windowTitled(gm, "Overrule as GM"), "Allow it anyway?");
    await gm.getByRole("button", { name: "No", exact: true }).click();

    await press(gm, "Blaster", "Hold");
    await field(prompt(gm), "Waiting for").fill("<u>a Mook</u> aims");
    await gm.keyboard.press("Enter");
    await tagged(gm, "Blaster", "Holding an attack · <u>a Mook</u> aims");

    await change(gm, "Mook 1", { "system.stun.value": -3 });
    await button(moves(gm), "End the fight").click();
    await gm.getByRole("button", { name: "Yes" }).click();
    await shows(lastCard(gm), "The fight is over");
    await advanceTime(gm, "Minute");
    await shows(lastCard(gm), "Time passes", "Comes round.");
  });

  test("with two GMs, a double click, a repeated request and a GM who drops out, post-12 happens once", async () => {
    const gm = await table.join();
    const second = await table.join("Second GM");
    const player = await table.join(BLASTER);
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

  test("the ruler shows half and full moves, and noncombat speed only off the chart or by the book", async () => {
    const gm = await table.join();
    const player = await table.join(BLASTER);
    await change(gm, "Blaster", { "system.running": 4 });
    const dragTo = async (column: number) => {
      const drag = await holdDrag(player, "Blaster", 11, column);
      return { drop: drag.drop, bands: [...new Set(drag.cells)] };
    };
    const offChart = await dragTo(8);
    expect(offChart.bands).toEqual([GREEN, YELLOW, VIOLET, RED]);
    await token(player, "Blaster").hover({ force: true });
    await offChart.drop();

    await begin(gm, "Blaster");
    const tooFar = await dragTo(6);
    expect(tooFar.bands).toEqual([GREEN, YELLOW, RED]);
    await tooFar.drop();
    await shows(notices(player), "noncombat movement is barred");

    await setSetting(gm, "Noncombat movement", "By the book");
    await (await dragTo(6)).drop();
    await tagged(gm, "Blaster", "Noncombat speed");
    await move(gm);
    await press(gm, "Blaster", "Spend a half");
    await figure(player, "Blaster").getByLabel("1 half Phase left").waitFor({ state: "attached" });
    const halfOnly = await dragTo(4);
    expect(halfOnly.bands).toEqual([GREEN, RED]);
    await halfOnly.drop();
    await shows(notices(player), "What is left of this Phase is not enough");
  });
});
