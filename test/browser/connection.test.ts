/** The counts of `npm run bench -- connection`, and waiting for a referee who is slow. */
import { describe, expect, test, vi } from "vitest";
import * as counts from "../../tools/bench/budgets/connection-counts";
import { BLASTER, button, DAMAGE, dragAttack, has, roll, shows } from "./play/fight";
import { HIT, sixes } from "./play/melee";
import { notices, usually, useTable } from "./support";

const { GOALS } = counts;

describe.each(usually(13))("a slow connection on v%i", (generation) => {
  const table = useTable(generation);
  const slow = (): counts.SlowTable => ({
    load: (edit) => table.reset(edit).then(() => table.join()),
    faults: table.faults,
    delay: 5,
  });

  // It takes too long to bring 240 figures to Turn 3, which is left to the benchmark.
  test.each([
    ["late in the bank's fight", 3, undefined],
    ["among 240 figures", 1, 240],
  ])("an advance with nothing due sends little %s", async (_, turn, figures) => {
    expect(await counts.bytesOfAdvance(slow(), turn, figures)).toBeLessThanOrEqual(GOALS.bytes);
  });

  test("post-12 writes its tired figures together", async () => {
    expect(await counts.post12RoundTrips(slow())).toBeLessThanOrEqual(GOALS.post12);
  });

  test("an area writes its sixty figures together", async () => {
    expect(await counts.areaRoundTrips(slow(), 60)).toBeLessThanOrEqual(GOALS.area);
  });

  test("a volley writes its shooters and their targets together", async () => {
    expect(await counts.volleyRoundTrips(slow(), 12)).toBeLessThanOrEqual(GOALS.volley);
  });

  test("an advance redraws none of forty waiting cards that it leaves as they were", async () => {
    expect(await counts.cardsRedrawn(slow(), 40)).toBe(GOALS.redraws);
  });

  test("a player waits for as long as the GM's tab is at work, and is told once it has gone", async () => {
    const gm = await table.join();
    const player = await table.join(BLASTER);
    await player.clock.install();
    const held: (() => void)[] = [];
    const passWrite = table.faults.passWrite.bind(table.faults);
    const spy = vi.spyOn(table.faults, "passWrite").mockImplementation((write, proceed) => {
      if (write.user === BLASTER) passWrite(write, proceed);
      else held.push(() => passWrite(write, proceed));
    });
    const said = () => table.faults.messages.filter(({ payload }: any) => payload.inHand).length;
    const told = async () => (await notices(player).allTextContents()).join();

    await dragAttack(player, "Energy Blast", "Bank Clerk");
    const card = await roll(player, HIT, DAMAGE, sixes(2));
    await expect.poll(() => held.length).toBeGreaterThan(0);
    for (let prompts = 1; prompts <= 8; prompts++) {
      await player.clock.fastForward(4000);
      await expect.poll(said).toBeGreaterThanOrEqual(prompts);
      expect(await told()).not.toContain("did not answer");
    }
    spy.mockRestore();
    for (const release of held) release();
    await shows(card, "Applied");
    await has(gm, "Bank Clerk", { stun: 25 });

    table.faults.onWrite({ delay: 60_000 });
    await button(card, "Undo").click();
    await table.leave(gm);
    await expect.poll(() => player.clock.fastForward(4000).then(told)).toContain("did not answer");
    await player.close();
  });
});
