import { expect, test } from "vitest";
import * as at from "../browser/support";
import { buildFixture } from "./fixture";

const table = at.useTable(13, { makeSystem: buildFixture });

test("the Actors tab keeps its element, and its header until an actor comes or goes", async () => {
  const gm = await table.join();
  await gm.evaluate(() =>
    Hooks.on("renderActorDirectory", (_: unknown, element: HTMLElement) => {
      element.querySelector(".header-actions")!.append(document.createElement("hr"));
    }),
  );
  const marks = (await at.sidebar(gm, "Actors")).locator("hr");
  await expect.poll(() => marks.count()).toBe(1);
  await gm.evaluate(async () => void (await game.actors.getName("Brick").update({ name: "Wall" })));
  await expect.poll(() => marks.count()).toBe(2);
  const copy = await gm.evaluate(async () => {
    const pack = game.packs.find(({ metadata }: any) => metadata.name === "extras");
    const actor = await game.actors.importFromCompendium(pack, pack.index.getName("Mook")._id);
    const token = await actor.getTokenDocument({ x: 50 });
    return [game.actors.has(actor.id), token.actorId === actor.id, token.id, token.parent, token.x];
  });
  expect(copy).toEqual([true, true, null, null, 50]);
  await expect.poll(() => marks.count()).toBe(1);
});

test("a progress notice stays until it is full, and the stage's pivot is the middle of the view", async () => {
  const gm = await table.join();
  const bar = await gm.evaluateHandle(() => ui.notifications.info("Working", { progress: true }));
  await bar.evaluate((notice: any) => notice.update({ message: "Halfway", pct: 0.5 }));
  expect([await at.notices(gm).textContent(), await gm.getByRole("progressbar").getAttribute("value")]).toEqual([
    "Halfway",
    "0.5",
  ]);
  await bar.evaluate((notice: any) => notice.update({ pct: 1 }));
  await at.notices(gm).waitFor({ state: "detached" });
  expect(await gm.evaluate(() => canvas.stage.pivot.x / canvas.scene.width)).toBeCloseTo(0.5);
});

test("picture data is an upload, which a player may not make", async () => {
  const player = await table.join("Blaster's player");
  const refusal = await player.evaluate(() =>
    game.user.character.update({ img: "data:image/png;base64,AAAA" }).catch(String),
  );
  expect(refusal).toContain("lacks permission");
  expect(await player.evaluate(() => game.user.can("FILES_UPLOAD"))).toBe(false);
});
