import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import {
  BLASTER,
  button,
  change,
  DAMAGE,
  dialog,
  dragAttack,
  edit,
  field,
  has,
  lacks,
  onActor,
  roll,
  shows,
  summary,
  tab,
  vitals,
} from "./play/fight";
import { saveNotes, typeNotes } from "./play/notes";
import { cardAction, HIT, sixes } from "./play/melee";
import { GENERATIONS, openHud, openSheet, reload, usually, useTable, windowTitled } from "./support";

const MODES = { multiply: 1, add: 2, override: 5 };
type Change = [key: string, value: string, type?: keyof typeof MODES, phase?: string];

/** An effect as that generation writes it. */
function effect(generation: number, name: string, changes: Change[], rest = {}) {
  const written = changes.map(([key, value, type = "add", phase = "initial"]) =>
    generation >= 14 ? { key, value, type, phase } : { key, value, mode: MODES[type] },
  );
  return { name, ...rest, ...(generation >= 14 ? { system: { changes: written } } : { changes: written }) };
}

function affect(page: Page, name: string, data: object, item?: string) {
  const create = async (actor, [effect, on]) =>
    void (await (on ? actor.items.getName(on) : actor).createEmbeddedDocuments("ActiveEffect", [effect]));
  return onActor(page, name, create, [data, item]);
}

const storedOf = (page: Page, name: string) => onActor(page, name, (actor) => actor.toObject());
const maxStun = (page: Page, name: string) => onActor(page, name, ({ system }) => system.stun.max);

describe.each(GENERATIONS)("Active Effects on v%i", (generation) => {
  const table = useTable(generation);

  test("an effect adds 10 to maximum STUN, and five edits of the notes leave STUN at 40", async () => {
    const gm = await table.join();
    const sheet = windowTitled(gm, "Blaster");
    await change(gm, "Blaster", { "system.stun.value": 40, "system.characteristics.stun": 40 });
    const before = await storedOf(gm, "Blaster");
    const changes: Change[] = [
      ["system.characteristics.stun", "10"],
      ["name", " the Mighty"],
    ];
    await affect(gm, "Blaster", effect(generation, "Vigor", changes));
    await shows(sheet, "full 50", "Full STUN +10");

    await tab(sheet, "Notes").click();
    for (const notes of ["a", "b", "c", "d", "e"]) {
      await typeNotes(sheet, notes);
      await saveNotes(sheet);
    }
    expect((await storedOf(gm, "Blaster")).system).toEqual({
      ...before.system,
      notes: expect.stringMatching(/a\nb\nc\nd\ne$/),
      richNotes: expect.stringContaining("<p>e</p>"),
    });
    expect(await vitals(gm, "Blaster")).toMatchObject({ stun: 40 });
    expect(await field(sheet, "Name").inputValue()).toBe("Blaster");
    expect(await field(sheet, "Full STUN").inputValue()).toBe("40");
    await shows(sheet, "50 in play");

    await edit(sheet, "Full STUN", "45");
    await has(gm, "Blaster", { stun: 45 });
    await shows(sheet, "full 55");
  });

  test("a macro's update of STUN or BODY sets and clears the statuses, once, before it resolves", async () => {
    const player = await table.join(BLASTER);
    const update = (page: Page, name: string, ...updates: object[]) =>
      onActor(
        page,
        name,
        async (actor, all) => {
          await Promise.all(all.map((changes) => actor.update(changes)));
          return actor.effects.contents.flatMap(({ statuses }) => [...statuses]).sort();
        },
        updates,
      );
    const stun = (value: number) => ({ "system.stun.value": value });
    expect(await update(player, "Blaster", stun(-5))).toEqual(["knockedOut"]);
    expect(await update(player, "Blaster", stun(40))).toEqual([]);

    const gm = await table.join();
    await table.join("Second GM");
    await table.join(BLASTER);
    table.faults.clear();
    const felled = { system: { stun: { value: 0 }, body: { value: 0 } } };
    expect(await update(player, "Blaster", felled)).toEqual(["dying", "knockedOut"]);
    expect(await update(gm, "Mook 1", { "system.body.value": -30 })).toEqual(["dead"]);
    expect(await update(gm, "Mook 1", { "system.body.value": -1 })).toEqual(["dying"]);
    expect(table.faults.writes.map(({ action, type }) => `${action} ${type}`)).toEqual([
      "update Actor",
      "create ActiveEffect",
      "update Actor",
      "create ActiveEffect",
      "update Actor",
      "delete ActiveEffect",
      "create ActiveEffect",
    ]);
    expect(await vitals(gm, "Mook 2")).toMatchObject({ statuses: [] });

    await update(gm, "Agent 1", { "system.body.value": -9 });
    await affect(gm, "Agent 1", effect(generation, "Frail", [["system.body.max", "-5"]]));
    expect(await update(gm, "Agent 1", { "system.body.value": 5 })).toEqual([]);

    expect(await update(gm, "Mook 2", stun(-1), stun(-2))).toEqual(["knockedOut"]);
    expect(await update(gm, "Mook 3", stun(-1), stun(5))).toEqual([]);

    await onActor(gm, "Mook 2", async (actor) => void (await actor.effects.contents[0].update({ disabled: true })));
    await update(gm, "Mook 2", stun(5));
    await affect(gm, "Mook 2", { name: "Knocked Out", statuses: ["knockedOut"], disabled: true });
    expect(await update(gm, "Mook 2", stun(0))).toEqual(["knockedOut"]);
    expect(await vitals(gm, "Mook 2")).toMatchObject({ statuses: ["knockedOut"] });
  });

  test("a fight uses an effect's values and stores none of them, whatever nonsense the effect holds", async () => {
    const gm = await table.join();
    await change(gm, "Bank Clerk", { "system.characteristics.ed": null });
    const before = await storedOf(gm, "Bank Clerk");
    const changes: Change[] = [
      ["system.characteristics.ed", "10", "add", "final"],
      ["system.stun.max", "10"],
      ["system.stun.value", "10"],
      ["system.characteristics.con", "lots"],
      ["system.characteristics.spd", "40"],
      ["system.lastingEffects", "none", "override"],
      ["system.surplus.stun", "5"],
    ];
    await affect(gm, "Bank Clerk", effect(generation, "Serum", changes));
    expect(await maxStun(gm, "Bank Clerk")).toBe(50);
    const ed = await onActor(gm, "Bank Clerk", ({ system }) => system.characteristics.ed);
    expect(ed).toBe(Math.round(before.system.characteristics.con / 5) + 10);

    await dragAttack(gm, "Energy Blast", "Bank Clerk");
    const card = await roll(gm, HIT, DAMAGE, sixes(2));
    await shows(card, "Applied");
    const hurt = (await storedOf(gm, "Bank Clerk")).system;
    const worn = before.items.reduce((sum, { system }) => sum + (system.active ? (system.ed ?? 0) : 0), 0);
    expect(hurt).toMatchObject({ stun: { value: 40 - (35 - ed - worn) }, lastingEffects: [], surplus: { stun: 0 } });
    await cardAction(card, "Undo");
    await has(gm, "Bank Clerk", { stun: 40 });

    await (await openHud(gm, "Bank Clerk")).getByRole("textbox").first().fill("+30");
    await gm.keyboard.press("Enter");
    await has(gm, "Bank Clerk", { stun: 50 });
    expect((await storedOf(gm, "Bank Clerk")).system.characteristics).toEqual(before.system.characteristics);

    await gm.keyboard.press("Escape");
    const sheet = await openSheet(gm, "Bank Clerk");
    await shows(sheet, "ED +10", "cannot change current STUN", "CON cannot be changed by “lots”", "SPD stops at 12");
  });

  test("an owner switches an item's effect, which counts only while the power is on", async () => {
    const gm = await table.join();
    const player = await table.join(BLASTER);
    const sheet = windowTitled(player, "Blaster");
    const list = sheet.locator(".s12-effects");
    const full = await maxStun(gm, "Blaster");
    const changes: Change[] = [
      ["system.characteristics.ocv", "2"],
      ["system.stun.max", "2", "multiply"],
    ];
    await affect(gm, "Blaster", effect(generation, "Focus", changes), "Force Field");
    await onActor(gm, "Blaster", async (actor) => void (await actor.toggleStatusEffect("noncombat")));
    await shows(list, "Focus", "OCV +2", "Full STUN × 2", "From Force Field");
    expect(await list.locator("li").count()).toBe(1);
    await onActor(gm, "Blaster", async (actor) => void (await actor.toggleStatusEffect("noncombat")));

    await sheet.getByRole("switch", { name: "Force Field" }).click();
    await shows(list, "Counts only while that is switched on");
    expect(await maxStun(player, "Blaster")).toBe(full);
    await sheet.getByRole("switch", { name: "Force Field" }).click();
    await shows(sheet, `full ${2 * full}`);

    await dragAttack(gm, "Energy Blast", "Bank Clerk");
    const need = async () => Number(/need (\d+)-/.exec(await summary(gm).innerText())![1]);
    const helped = await need();
    await list.getByRole("switch", { name: "Focus" }).click();
    await expect.poll(need).toBe(helped - 2);
    await dialog(gm).waitFor();
    await reload(player);
    expect(await list.getByRole("switch", { name: "Focus" }).getAttribute("aria-checked")).toBe("false");
    expect(await maxStun(player, "Blaster")).toBe(full);
  });
});

describe.each(usually(14))("sheets with effects on v%i", (generation) => {
  const table = useTable(generation);

  test("a change of tier goes by stored numbers, and gives a token that it links vision", async () => {
    const gm = await table.join();
    await gm.evaluate(
      `(async (actor) => {
        await actor.createEmbeddedDocuments("ActiveEffect", [${JSON.stringify(effect(generation, "Quick", [["system.characteristics.dex", "10"]]))}]);
        await actor.sheet.render({ force: true });
      })(game.actors.getName("Mook"))`,
    );
    const sheet = windowTitled(gm, "Mook");
    await edit(sheet, "Tier", "Super");
    await shows(sheet, "DEX 12 → 18");
    await button(sheet, "Use these numbers").click();
    const stored = () => table.world().actors.find(({ name }) => name === "Mook");
    await expect.poll(() => stored().system.characteristics.dex).toBe(18);
    expect(stored().prototypeToken).toMatchObject({ actorLink: true, sight: { enabled: true }, lockRotation: true });
    const { x, width } = (await sheet.boundingBox())!;
    expect(x + width).toBeLessThan(1280 / 2);
  });

  test("a sheet opens beside the scene controls, and its effects can be dragged to another and deleted", async () => {
    const gm = await table.join("Gamemaster", { viewport: { width: 1920, height: 1080 } });
    const blaster = windowTitled(gm, "Blaster");
    expect(await blaster.boundingBox()).toMatchObject({ x: 110, y: 56 });
    await affect(gm, "Blaster", effect(generation, "Haste", [["system.running", "6"]]));
    await onActor(
      gm,
      "Brick",
      async ({ sheet }) => void (await sheet.render({ force: true, position: { left: 900 } })),
    );
    const brick = windowTitled(gm, "Brick");
    await blaster.locator(".s12-effects li").dragTo(brick.locator(".s12-banner"));
    await shows(brick, "Haste", "Running, metres +6");

    await button(brick, "Delete Haste").click();
    await button(windowTitled(gm, "Delete effect"), "Yes").click();
    await lacks(brick, "Haste");
    await shows(blaster, "Haste");
  });
});
