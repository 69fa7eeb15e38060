/** Nothing that a user types on a sheet is lost, misread, or shown to someone who should not see it. */
import type { Locator, Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { BLASTER, button, edit, field, give, lacks, onActor, shows, tab } from "./play/fight";
import { notesText, saveNotes, typeNotes } from "./play/notes";
import { dropOnCell, notices, reload, setSetting, sidebar, token, useTable, usually, windowTitled } from "./support";

const blaster = (page: Page) => windowTitled(page, "Blaster").first();
const plainNotes = (page: Page) => onActor(page, "Blaster", (actor) => actor.system.notes);

async function openItem(page: Page, name: string): Promise<Locator> {
  await page.evaluate(async (name) => {
    await (globalThis as any).game.actors.getName("Blaster").items.getName(name).sheet.render({ force: true });
  }, name);
  return windowTitled(page, name);
}

async function retype(control: Locator, text: string, key?: string) {
  await control.press("Control+a");
  await control.pressSequentially(text);
  if (key) await control.press(key);
}

describe.each(usually(14))("typing on sheets on v%i", (generation) => {
  const table = useTable(generation);

  test("the GM and a player type in the same Notes, and the GM's secret is kept from the player", async () => {
    const gm = await table.join();
    const player = await table.join(BLASTER);
    await onActor(gm, "Blaster", async (actor) => {
      await actor.update({ "system.notes": "a < b & <b>c</b>\n\n  two", "ownership.default": 2 });
    });
    await typeNotes(blaster(player), "Owes Brick $5");
    await typeNotes(blaster(gm), "Is a clone");
    await button(blaster(gm), "Secret").click();
    await saveNotes(blaster(gm));
    await onActor(gm, "Blaster", async (actor) => {
      await actor.update({ "system.notes": `${actor.system.notes}\nFrom a macro` });
    });
    await shows(blaster(player), "These notes have changed since you began");
    await saveNotes(blaster(player));
    await shows(notices(player), "Both those changes and yours were kept");
    await shows(notesText(blaster(gm)), "a < b & <b>c</b>", "Is a clone", "From a macro", "Owes Brick $5");
    expect(await plainNotes(player)).toBe("a < b & <b>c</b>\n\n  two\nFrom a macro\nOwes Brick $5");

    await typeNotes(blaster(player), "Loves Gadgeteer");
    expect(await player.content()).not.toContain("clone");
    await button(blaster(player), "Secret").click();
    await player.keyboard.press("Control+s");
    await shows(notesText(blaster(player)), "Loves Gadgeteer");

    const observer = await table.join("Brick's player");
    await onActor(observer, "Blaster", async (actor) => void (await actor.sheet.render({ force: true })));
    await tab(blaster(observer), "Notes").click();
    await shows(notesText(blaster(observer)), "Owes Brick $5");
    expect(await observer.content()).not.toMatch(/clone|Loves|Edit notes/);
    await button(blaster(gm).getByRole("group", { name: "Secret: GM only" }), "Reveal").click();
    await shows(notesText(blaster(observer)), "Is a clone");
    await button(blaster(gm), "Hide").click();
    await lacks(notesText(blaster(observer)), "Is a clone");
    await onActor(gm, "Blaster", async (actor) => void (await actor.update({ "ownership.default": 1 })));
    await expect.poll(() => observer.content()).not.toMatch(/clone|Owes/);
  });

  test("a secret inside a list or a quotation is hidden too", async () => {
    const player = await table.join(BLASTER);
    await onActor(player, "Blaster", async (actor) => {
      const richNotes =
        '<ul><li><p>One</p><section class="secret"><p>Nested</p></section></li><li><p>Two</p></li></ul>';
      await actor.update({ system: { richNotes, notes: "- One\n- Two" } });
    });
    await tab(blaster(player), "Notes").click();
    await expect.poll(() => notesText(blaster(player)).locator("li").allInnerTexts()).toEqual(["One", "Two"]);
    expect(await player.content()).not.toContain("Nested");
  });

  test("Notes outlast a reload of the tab and the closing of the sheet, and go only when discarded", async () => {
    const gm = await table.join();
    await typeNotes(blaster(gm), "Half a thought");
    await reload(gm);
    await tab(blaster(gm), "Notes").click();
    await shows(blaster(gm), "not yet saved", "Half a thought");
    await gm.keyboard.press("Escape");
    await expect.poll(() => plainNotes(gm)).toContain("Half a thought");
    await reload(gm);
    await typeNotes(blaster(gm), "Second thoughts");
    await button(blaster(gm), "Discard changes").click();
    await button(windowTitled(gm, "Discard changes"), "Yes").click();
    await lacks(notesText(blaster(gm)), "Second thoughts");
  });

  test("an item's notes outlast a reload and another writer", async () => {
    const gm = await table.join();
    const player = await table.join(BLASTER);
    await give(gm, "Blaster", { name: "Ray", type: "attack", system: { notes: "One\n  two" } });
    await field(await openItem(player, "Ray"), "Notes").fill("One\n  two\nPlayer's <b>");
    const notes = field(await openItem(gm, "Ray"), "Notes");
    await notes.fill("GM's\n  two");
    await reload(gm);
    await openItem(gm, "Ray");
    await expect
      .poll(() => onActor(player, "Blaster", (actor) => actor.items.getName("Ray").system.notes))
      .toBe("GM's\n  two");
    await player.keyboard.press("Tab");
    await expect.poll(() => notes.inputValue()).toBe("GM's\n  two\nPlayer's <b>");
  });

  test("an open item's sheet follows its owner's STR and the preset", async () => {
    const gm = await table.join();
    await give(gm, "Blaster", { name: "Club", type: "attack", system: { dice: "4d6", addsStr: true, ranged: false } });
    await give(gm, "Blaster", { name: "Wings", type: "movement", system: { metres: 15 } });
    const club = await openItem(gm, "Club");
    await onActor(gm, "Blaster", async (actor) => void (await actor.edit({ "system.characteristics.str": 20 })));
    await shows(club.locator(".s12-summary"), "8d6");
    const wings = await openItem(gm, "Wings");
    expect(await field(wings, "Full move, inches").inputValue()).toBe("7.5");
    await setSetting(gm, "Preset", "book6");
    await expect.poll(() => field(wings, "Full move, metres").inputValue()).toBe("15");
  });

  test("a comma is read as it was meant, and what is no number is named", async () => {
    const gm = await table.join();
    await give(gm, "Blaster", { name: "Wings", type: "movement", system: { metres: 15 } });
    const wings = await openItem(gm, "Wings");
    const metres = () => onActor(gm, "Blaster", (actor) => actor.items.getName("Wings").system.metres);
    await retype(field(wings, "Full move, inches"), "0,5", "Tab");
    await expect.poll(metres).toBe(1);
    await retype(field(wings, "Full move, inches"), "12½", "Tab");
    await expect.poll(metres).toBe(25);
    await retype(field(wings, "Extra base points"), "0,5", "Tab");
    await shows(notices(gm), "Extra base points must be a whole number");
    await retype(field(wings, "Extra base points"), "1,000", "Tab");
    await expect
      .poll(() => onActor(gm, "Blaster", (actor) => actor.items.getName("Wings").system.extraPoints))
      .toBe(1000);
    await retype(field(wings, "Full move, inches"), "1/2");
    await shows(notices(gm), "“/” was left out");
    expect(await metres()).toBe(25);

    await gm.evaluate(() => {
      const { game, canvas } = globalThis as any;
      return game.actors.getName("Blaster").maneuver("strike", { targets: canvas.scene.tokens.getName("Mook 1") });
    });
    const modifier = gm.locator("input[name=modifier]");
    await modifier.evaluate((input) => input.closest("details")?.toggleAttribute("open", true));
    await retype(modifier, "0,5");
    await shows(gm.locator(".s12-dialog"), "must be a whole number");
  });

  test("a renamed character's new tokens take the new name, unless they go by another", async () => {
    const gm = await table.join();
    await edit(blaster(gm), "Name", "Firebrand");
    await dropOnCell((await sidebar(gm, "Actors")).getByRole("button", { name: "Firebrand", exact: true }), 9, 7);
    await token(gm, "Firebrand").waitFor();
    const disguised = await onActor(gm, "Brick", async (actor) => {
      await actor.update({ "prototypeToken.name": "Stranger" });
      await actor.edit({ name: "Boulder" });
      return actor.prototypeToken.name;
    });
    expect(disguised).toBe("Stranger");
  });
});
