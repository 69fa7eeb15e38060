import { describe, test } from "vitest";
import { has, shows } from "./play/fight";
import { dropOnCell, packEntry, token, useTable, usually, windowTitled } from "./support";

describe.each(usually(13))("the compendium's powers on v%i", (generation) => {
  const table = useTable(generation);

  test("the Armored Hero is placed, is given Growth, and takes off her suit", async () => {
    const gm = await table.join();
    await dropOnCell(await packEntry(gm, "Supers", "Armored Hero"), 12, 2);
    await has(gm, "Armored Hero", { statuses: ["lifeSupport"] });
    await token(gm, "Armored Hero").dblclick();
    const sheet = windowTitled(gm, "Armored Hero");
    await shows(sheet, "80/80 END");

    await (await packEntry(gm, "Weapons", "Growth")).dragTo(sheet.locator(".s12-stats"));
    await sheet.getByRole("switch", { name: "Growth" }).click();
    await sheet.getByRole("switch", { name: "Powered Armor" }).click();
    await has(gm, "Armored Hero", { stun: 43, statuses: ["growth"] });
  });
});
