/** The referee's post among tabs and sockets. What it decides is tested in `test/fights`. */
import type { Page } from "playwright-core";
import { describe, expect, test, vi } from "vitest";
import { BLASTER, button, change, DAMAGE, dragAttack, has, lacks, lastCard, roll, shows, vitals } from "./play/fight";
import { ARTIST, BRICK, cardAction, HIT } from "./play/melee";
import { begin, move, prompt } from "./play/tracker";
import {
  advanceTime,
  cards,
  diceLeft,
  dropOnCell,
  notices,
  queueDice,
  reload,
  setSetting,
  sidebar,
  useTable,
  usually,
} from "./support";

/** Hits the Bank Clerk (STUN 40, defense 20) for 15. */
async function blast(page: Page) {
  await dragAttack(page, "Energy Blast", "Bank Clerk");
  return roll(page, [3, 3, 4], DAMAGE);
}

function emit(page: Page, payload: object) {
  return page.evaluate((sent) => (globalThis as any).game.socket.emit("system.segment-twelve", sent), payload);
}

describe.each(usually(14))("the referee on v%i", (generation) => {
  const table = useTable(generation);
  const replies = () => table.faults.messages.filter(({ payload }: any) => payload.reply) as any[];

  test("on a click, a double click, a reload and a repeated request apply a card once", async () => {
    const gm = await table.join();
    const player = await table.join(BLASTER);
    await setSetting(gm, "Apply results", "On a click");
    await shows(await blast(player), "Not applied yet");
    await button(lastCard(gm), "Apply").dblclick();
    await shows(lastCard(gm), "Applied");
    await reload(gm);
    const card = table.world().messages.at(-1)._id;
    await emit(player, { request: "again", intent: { kind: "apply", card, revision: 0, parts: "all" } });
    await expect.poll(() => replies().length).toBe(1);
    expect(await vitals(gm, "Bank Clerk")).toMatchObject({ stun: 25 });
    expect(await vitals(gm, "Blaster")).toMatchObject({ end: 45 });
  });

  test("with two GMs and four players, a hit sent three times, a knockout roll and post-12 each happen once", async () => {
    const pages: Page[] = [];
    for (const user of ["Gamemaster", "Second GM", BLASTER, BRICK, ARTIST, "Gadgeteer's player"])
      pages.push(await table.join(user));
    const [gm, second, player] = pages;
    await change(gm, "Bank Clerk", { "system.stun.value": 12, "system.characteristics.spd": 1 });
    await change(gm, "Blaster", { "system.stun.value": 10 });
    await begin(gm, "Blaster", "Bank Clerk");
    table.faults.onSocket({ when: ({ payload }: any) => payload.request, repeat: 2, times: 1 });
    await blast(player);
    await expect.poll(() => replies().length).toBe(3);
    await has(second, "Bank Clerk", { stun: -3, statuses: ["knockedOut"] });

    for (const page of pages) await queueDice(page, HIT, HIT);
    await move(player);
    await shows(lastCard(second), "Post-Segment 12", "CON roll made: 6");
    await has(second, "Bank Clerk", { stun: 5, statuses: ["prone"] });
    await has(second, "Blaster", { stun: 18 });
    expect(await Promise.all(pages.map(async (page) => (await diceLeft(page)).length))).toEqual([3, 6, 6, 6, 6, 6]);
    expect(await cards(second).count()).toBe(2);
  });

  test("one GM in two tabs applies a card once, and the other tab takes over when the first closes", async () => {
    const first = await table.join();
    const second = await table.join();
    const player = await table.join(BLASTER);
    await dragAttack(player, "Energy Blast", "Mook 1");
    await shows(await roll(player, [3, 3, 3]), "Applied");
    expect(table.faults.writes.filter(({ type }) => type === "ActiveEffect")).toHaveLength(1);
    await table.leave(second);
    await cardAction(lastCard(player), "Undo");
    await has(first, "Mook 1", { statuses: [] });
  });

  test("a card waits for a GM, the next GM finishes what a dropped one began, and a failed write is reported", async () => {
    const player = await table.join(BLASTER);
    const card = await blast(player);
    await shows(card, "no GM is connected");
    await shows(notices(player), "No GM is connected, so nothing has changed.");
    const gm = await table.join();
    await lacks(card, "no GM");

    const isOfCard = vi.fn(({ type }) => type === "ChatMessage");
    table.faults.onWrite({ when: isOfCard, delay: 60_000, times: 1 });
    await cardAction(card, "Apply");
    await has(player, "Bank Clerk", { stun: 25 });
    await expect.poll(() => isOfCard).toHaveReturnedWith(true);
    await table.leave(gm);
    const second = await table.join("Second GM");
    await shows(lastCard(second), "Applied");
    expect(await vitals(second, "Bank Clerk")).toMatchObject({ stun: 25 });

    table.faults.onWrite({ when: ({ type }) => type === "ChatMessage", fail: true, times: 1 });
    await cardAction(lastCard(second), "Undo");
    await shows(notices(second), "could not finish that");
    await has(second, "Bank Clerk", { stun: 40 });
    expect(table.takeProblems().join()).toContain("could not store");
  });

  test("a GM who comes back waits for the other to finish, and a tab that is left alone takes over unasked", async () => {
    const second = await table.join("Second GM");
    const player = await table.join(BLASTER);
    let release = (): void => {};
    const passWrite = table.faults.passWrite.bind(table.faults);
    const spy = vi.spyOn(table.faults, "passWrite").mockImplementation((write, proceed) => {
      if (write.type !== "Actor") return passWrite(write, proceed);
      release = () => passWrite(write, proceed);
      spy.mockRestore();
    });
    await blast(player);
    const gm = await table.join();
    await blast(player);
    const heartbeats = () => table.faults.messages.filter(({ payload }: any) => payload.done === false).length;
    await expect.poll(heartbeats).toBeGreaterThan(3);
    release();
    await has(second, "Bank Clerk", { stun: 10 });
    await has(second, "Blaster", { end: 40 });

    await table.leave(await table.join());
    await advanceTime(gm, "Turn");
    await has(gm, "Bank Clerk", { stun: 18 });
  });

  test("a player cannot pass for a GM or the referee on the socket, and a late copy of a request does nothing", async () => {
    const gm = await table.join();
    const player = await table.join(BLASTER);
    const other = await table.join(BRICK);
    await begin(gm, "Assassin", "Blaster");
    const step = () => table.world().combats[0].system.fight.step;

    /** The key of the refusal, or "done". The request claims to come from the GM. */
    async function ask(request: string, command: unknown): Promise<string> {
      const { combats, users } = table.world();
      const answers = () => replies().filter(({ payload, user }) => payload.reply === request && user === "Gamemaster");
      const before = answers().length;
      const intent = { kind: "clock", combat: combats[0]._id, step: step(), command, sender: users[0]._id };
      await emit(player, { request, userId: users[0]._id, intent });
      await expect.poll(() => answers().length).toBe(before + 1);
      return answers().at(-1).payload.refusal?.key ?? "done";
    }

    await emit(other, { incoming: [await gm.evaluate(`canvas.scene.tokens.getName("Blaster").uuid`)] });
    await emit(other, { claim: "", term: 1e15 });
    await emit(other, { reply: "next", refusal: null });
    expect(await ask("next", "next")).toBe("notYourPhase");
    expect(table.faults.messages.filter(({ payload }: any) => payload.yieldsTo)).toEqual([]);
    expect(await prompt(player).count()).toBe(0);

    const id = await gm.evaluate(`game.combat.combatants.find(({ token }) => token.name === "Blaster").id`);
    const abort = { id, action: { kind: "abortToDodge" }, overrule: false };
    expect(await ask("abort", abort)).toBe("done");
    await gm.evaluate("game.combat.previousTurn().then(() => game.combat.nextTurn()).then(() => null)");
    const before = step();
    await ask("abort", abort);
    expect(step()).toBe(before);
  });

  test("a hit on one unlinked Agent leaves the next alone, and a thirteenth arrives unhurt", async () => {
    const gm = await table.join();
    const fresh = await vitals(gm, "Agent 7");
    await dragAttack(gm, "Energy Blast", "Agent 7");
    await roll(gm, [1, 1, 1]);
    await has(gm, "Agent 7", { statuses: ["takenOut"] });
    expect(await vitals(gm, "Agent 8")).toEqual(fresh);

    await button(gm.locator(".sheet"), "Close Window").click();
    await dropOnCell(button(await sidebar(gm, "Actors"), "Agent"), 12, 3);
    const newest = () => table.world().scenes[0].tokens.at(-1).name;
    await expect.poll(newest).toMatch(/^Agent( 13)?$/);
    await expect.poll(() => vitals(gm, newest())).toEqual(fresh);
  });
});
