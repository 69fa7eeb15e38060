import { expect, test } from "vitest";
import { roundTrips } from "../../tools/bench/budgets/traffic";
import { ready, useTable } from "../browser/support";
import { buildFixture } from "./fixture";

const table = useTable(14, { makeSystem: buildFixture });
const payloads = () => heard.filter((entry) => entry.sender).map((entry) => entry.payload);

test("a socket message reaches the others as JSON, with its sender", async () => {
  const gm = await table.join();
  const player = await table.join("Blaster's player");
  await player.evaluate(() => game.socket.emit("system.fixture", { set: new Set([1]), gone: undefined }));
  const sender = await player.evaluate(() => game.user.id);
  await expect.poll(() => gm.evaluate(() => heard.at(-1))).toStrictEqual({ payload: { set: {} }, sender });
  expect(await player.evaluate(payloads)).toEqual([]);
});

test("messages can be dropped, repeated and delayed", async () => {
  const gm = await table.join();
  const player = await table.join("Blaster's player");
  table.faults.onSocket({ when: ({ payload }) => payload === "late", delay: 200 });
  table.faults.onSocket({ drop: true, times: 1 });
  table.faults.onSocket({ repeat: 1, times: 1 });
  await player.evaluate(() =>
    ["late", "lost", "twice", "once"].forEach((word) => game.socket.emit("system.fixture", word)),
  );
  await expect.poll(() => gm.evaluate(payloads)).toEqual(["twice", "twice", "once", "late"]);
});

test("a failed write rejects and stores nothing", async () => {
  const gm = await table.join();
  const rename = () =>
    game.actors
      .getName("Brick")
      .update({ name: "Wall" })
      .then((actor: any) => actor.name);
  table.faults.onWrite({ fail: true, times: 1 });
  await expect(gm.evaluate(rename)).rejects.toThrow("could not store");
  expect(table.faults.writes).toEqual([]);
  expect(await gm.evaluate(rename)).toBe("Wall");
});

test("one GM is the active one, and the other takes over", async () => {
  const second = await table.join("Second GM");
  const first = await table.join();
  const isActive = () => game.user.isActiveGM;
  await expect
    .poll(async () => [await first.evaluate(isActive), await second.evaluate(isActive)])
    .toEqual([true, false]);
  await table.leave(first);
  await expect.poll(() => second.evaluate(isActive)).toBe(true);
});

test("switching generation keeps the world; resetting restores it", async () => {
  const gm = await table.join();
  const state = () => [game.release.generation, game.actors.size];
  const clickAndReload = async (name: string) => {
    await Promise.all([gm.waitForEvent("load"), gm.getByRole("button", { name, exact: true }).click()]);
    await ready(gm);
  };
  await gm.evaluate(() =>
    game.actors
      .getName("Mook")
      .delete()
      .then(() => {}),
  );
  await clickAndReload("v13");
  expect(await gm.evaluate(state)).toEqual([13, 10]);
  await clickAndReload("v14");
  await gm.getByRole("button", { name: "Reset the table" }).click();
  await clickAndReload("Yes");
  expect(await gm.evaluate(state)).toEqual([14, 11]);
});

test("delayed writes to different documents are in flight together, and the log shows which waited", async () => {
  const gm = await table.join();
  table.faults.onWrite({ delay: 20 });
  await gm.evaluate(async () => {
    const rename = async (actor: any) => (await actor.update({ name: "First" })).update({ name: "Second" });
    await Promise.all(game.actors.contents.slice(0, 3).map(rename));
  });
  const { writes } = table.faults;
  expect(writes.map(({ documents }) => documents[0].name).join()).toBe("First,First,First,Second,Second,Second");
  expect([roundTrips(writes.slice(0, 3)), roundTrips(writes)]).toEqual([1, 2]);
});
