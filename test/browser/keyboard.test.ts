import type { Locator } from "playwright-core";
import { describe, test } from "vitest";
import { BLASTER, button, DAMAGE, dialog, has, itemRow, lastCard, roll, shows, summary, toggle } from "./play/fight";
import { equip, HIT } from "./play/melee";
import { target, usually, useTable } from "./support";
import { named } from "../rules/modifiers";

/** Presses Tab until the control has the focus, which proves that Tab reaches it. */
async function tabTo(control: Locator): Promise<void> {
  for (let presses = 0; presses < 60; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await control.page().keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${control}`);
}

describe.each(usually(14))("without a mouse on v%i", (generation) => {
  const table = useTable(generation);

  test("a player targets, pushes, rolls and undoes", async () => {
    const gm = await table.join();
    const player = await table.join(BLASTER);
    await target(player, "Bank Clerk");
    await button(itemRow(player, "Energy Blast"), "Energy Blast").press("Enter");
    await tabTo(toggle(player, "Push"));
    await player.keyboard.press("Space");
    await shows(summary(player), "11d6");
    await shows(await roll(player, HIT, DAMAGE, [3, 3, 6, 6]), "Applied");
    await has(gm, "Bank Clerk", { stun: 22 });
    await button(lastCard(player), "Undo").press("Enter");
    await has(gm, "Bank Clerk", { stun: 40 });
  });

  test("the arrow keys move an area's aim", async () => {
    const gm = await table.join();
    const player = await table.join(BLASTER);
    await equip(gm, "Blaster", "Fireball", { modifiers: named({ areaOfEffect: { metres: 1 } }) });
    await target(player, "Mook 2");
    await button(itemRow(player, "Fireball"), "Fireball").press("Enter");
    await shows(dialog(player).locator(".s12-target"), "Mook 2");
    await tabTo(button(dialog(player), "Move the aim"));
    await player.keyboard.press("Enter");
    await shows(player.locator(".s12-pick-hint"), "arrow keys");
    for (const key of ["ArrowRight", "Enter"]) await player.keyboard.press(key);
    await shows(dialog(player).locator(".s12-target"), "Mook 3");
  });
});
