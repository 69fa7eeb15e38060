import { describe, expect, test } from "vitest";
import { GENERATIONS, useTable, windowTitled } from "../browser/support";
import { buildFixture } from "./fixture";

describe.each(GENERATIONS)("effects and sheets on v%i", (generation) => {
  const table = useTable(generation, { makeSystem: buildFixture });

  test("changes apply by priority, before derived data, and leave the source alone", async () => {
    const gm = await table.join();
    const seen = await gm.evaluate(async () => {
      const actor = game.actors.getName("Brick");
      const stun = (mode, value, priority?) => ({ key: "system.stun.value", mode, value, priority });
      const seen: unknown[] = [];
      const [effect] = await actor.createEmbeddedDocuments("ActiveEffect", [
        { name: "A", changes: [stun(2, "5"), stun(1, "2"), { key: "system.stun.max", mode: 5, value: "99" }] },
        { name: "B", changes: [stun(2, "1", 1)], statuses: ["dead"] },
        { name: "C", changes: [stun(5, "0")], statuses: ["prone"], disabled: true },
      ]);
      seen.push({ ...actor.system.stun }, actor.overrides.system.stun.value, [...actor.statuses]);
      seen.push(actor.toObject().system.stun, "changes" in effect.toObject());
      await effect.update({ disabled: true });
      return [...seen, actor.system.stun.value];
    });
    expect(seen).toEqual([{ value: 47, max: 20 }, 47, ["dead"], { value: 20 }, generation === 13, 21]);
  });

  test("items transfer their effects; v14 has a final phase, formulas and expiry", async () => {
    const gm = await table.join();
    const seen = await gm.evaluate(async (v14) => {
      const { actor } = canvas.scene.tokens.getName("Agent 7");
      const changes = [{ key: "system.stun.value", mode: 2, value: "3" }];
      await actor.items.getName("Hammer").createEmbeddedDocuments("ActiveEffect", [
        { name: "Transferred", changes },
        { name: "Kept", changes, transfer: false },
      ]);
      const first = actor.system.stun.value;
      if (v14) {
        const system = {
          changes: [{ key: "system.stun.max", type: "subtract", value: "@stun.value", phase: "final" }],
        };
        await actor.createEmbeddedDocuments("ActiveEffect", [
          { name: "Final", system },
          { name: "Expired", system, duration: { expired: true } },
        ]);
      } else {
        (globalThis as any).CONFIG.ActiveEffect.legacyTransferral = false;
        actor.reset();
      }
      return [first, actor.system.stun, actor.appliedEffects.map(({ name }) => name)];
    }, generation >= 14);
    expect(seen).toEqual(
      generation >= 14
        ? [23, { value: 23, max: -3 }, ["Final", "Transferred"]]
        : [20, { value: 23, max: 20 }, ["Transferred"]],
    );
  });

  test("a sheet sorts its own items, and a window that names no place is centred", async () => {
    const gm = await table.join();
    await gm.evaluate(async () => {
      await game.actors.getName("Blaster").createEmbeddedDocuments("Item", [{ name: "Saw", type: "tool" }]);
    });
    const sheet = windowTitled(gm, "Blaster");
    await sheet.getByText("Saw").dragTo(sheet.getByText("Hammer"));
    const items = () => table.world().actors.find(({ name }) => name === "Blaster").items;
    const order = () => items().toSorted((a, b) => a.sort - b.sort);
    await expect.poll(() => order().map(({ name }) => name)).toEqual(["Saw", "Hammer"]);

    await gm.evaluate(`void foundry.applications.api.DialogV2.confirm({ window: { title: "Sure?" }, content: "" })`);
    const { x, y, width, height } = (await windowTitled(gm, "Sure?").boundingBox())!;
    expect(Math.hypot(x + width / 2 - 640, y + height / 2 - 360)).toBeLessThan(2);
  });
});
