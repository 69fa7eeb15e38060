import { describe, expect, test } from "vitest";
import {
  addTargets,
  BLASTER,
  button,
  change,
  DAMAGE,
  dialog,
  dragAttack,
  has,
  roll,
  shows,
  summary,
  vitals,
} from "./play/fight";
import { cardAction, choose, HIT, sixes } from "./play/melee";
import { sidebar, usually, useTable } from "./support";
import { begin, chart, move, until } from "./play/tracker";

describe.each(usually(13))("writes and stored size on v%i", (generation) => {
  const table = useTable(generation);

  /** The writes since the last call, each as its action, its kind and how many documents it holds. */
  const takeWrites = () =>
    table.faults.writes.splice(0).map(({ action, type, documents }) => `${action} ${documents.length} ${type}`);
  const POSTED = "create 1 ChatMessage";
  const VALUES = "update 1 Actor";
  const MARKED = "update 1 ChatMessage";

  test("an attack writes each figure's values once and its statuses once, and its card twice", async () => {
    const gm = await table.join();
    const player = await table.join(BLASTER);
    takeWrites();
    await dragAttack(player, "Energy Blast", "Bank Clerk");
    await shows(await roll(player, HIT, DAMAGE, sixes(2)), "Applied");
    expect(takeWrites()).toEqual([POSTED, VALUES, VALUES, MARKED]);

    await dragAttack(player, "Energy Blast", "Bank Clerk");
    await shows(await roll(player, HIT, sixes(10), sixes(2)), "Applied");
    await has(gm, "Bank Clerk", { statuses: expect.arrayContaining(["knockedOut", "stunned"]) });
    expect(takeWrites()).toEqual([POSTED, VALUES, VALUES, expect.stringMatching(/^create [23] ActiveEffect/), MARKED]);
    const { effects } = table.world().actors.find(({ name }) => name === "Mastermind");
    expect(effects.filter(({ flags }) => flags.core?.overlay).map(({ statuses }) => statuses)).toEqual([
      ["knockedOut"],
    ]);

    await dragAttack(player, "Energy Blast", "Mook 1");
    await addTargets(player, "Mook 2", "Mook 3");
    await shows(summary(player), "5d6 · 3 hexes");
    await shows(await roll(player, HIT, HIT, HIT, sixes(5), sixes(6)), "Applied");
    const felled = "create 2 ActiveEffect";
    expect(takeWrites()).toEqual([POSTED, VALUES, VALUES, VALUES, VALUES, felled, felled, felled, MARKED]);
  });

  test("a volley writes a hero who is hit four times no more than one who is hit once", async () => {
    const gm = await table.join();
    await begin(gm, "all");
    await until(gm, "4 Agent");
    await button(chart(gm).locator(".is-up"), "Volley").click();
    await button(dialog(gm), "Leave out Martial Artist").click();
    await choose(gm, "Targets go", "Evenly");
    await shows(dialog(gm), "Blaster 4 shots", "Gadgeteer 4 shots", "Brick 4 shots");
    const before = await vitals(gm, "Gadgeteer");
    takeWrites();
    const card = await roll(
      gm,
      Array(12)
        .fill([1, 1, 1, sixes(6)])
        .flat(2),
      sixes(24),
    );
    await shows(card, "Gadgeteer · 4 of 4 hit · 64 STUN", "Applied");
    await has(gm, "Gadgeteer", { stun: before.stun - 64, statuses: expect.arrayContaining(["knockedOut"]) });
    const writes = takeWrites();
    expect(writes.filter((each) => each === VALUES)).toHaveLength(12 + 3);
    const statuses = expect.stringMatching(/^create \d ActiveEffect/);
    expect(writes.filter((each) => each !== VALUES)).toEqual([POSTED, "update 1 Combat", statuses, statuses, MARKED]);

    await sidebar(gm, "Chat");
    await cardAction(card, "Undo");
    await has(gm, "Gadgeteer", before);
  });

  test("a Phase with nothing due is one write, and an attack adds only its journal entries to what is stored", async () => {
    const gm = await table.join();
    await begin(gm, "Martial Artist", "Brick");
    takeWrites();
    await move(gm);
    expect(takeWrites()).toEqual(["update 1 Combat"]);

    const sizes: number[][] = [];
    for (let attack = 0; attack < 4; attack++) {
      await change(gm, "Blaster", { "system.end.value": 40 });
      await change(gm, "Bank Clerk", { "system.stun.value": 40 });
      await dragAttack(gm, "Energy Blast", "Bank Clerk");
      await shows(await roll(gm, HIT, DAMAGE, sixes(2)), "Applied");
      const { messages, actors, combats } = table.world();
      const withoutJournals = (key: string, value: unknown) => (key === "journal" ? undefined : value);
      sizes.push(
        [messages.at(-1).system, actors, combats].map((stored) => JSON.stringify(stored, withoutJournals).length),
      );
    }
    expect(sizes).toEqual(sizes.map(() => sizes[0]));
  });
});
