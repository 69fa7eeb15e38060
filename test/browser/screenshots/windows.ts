/** The pictures of sheets and other windows. */
import { CINDER } from "../../import/villains";
import { named } from "../../rules/modifiers";
import { button, field, give, itemRow, lastCard } from "../play/fight";
import { openSheet, queueDice, sidebar, type TestTable, windowTitled } from "../support";
import { joinAsGm, LIGHT, snap, TALL } from "./camera";

export async function welcome(table: TestTable) {
  const gm = await joinAsGm(table);
  await button(await sidebar(gm, "Settings"), "Open the welcome window").click();
  await button(windowTitled(gm, "Welcome"), "Lay out Main Street").waitFor();
  await snap("welcome", windowTitled(gm, "Welcome"));
}

export async function sheets(table: TestTable) {
  const gm = await table.join("Gamemaster", TALL);
  await snap("sheet", gm.locator(".sheet"));

  const system = { dice: "8d6", modifiers: named({ armorPiercing: {}, focus: {} }) };
  await give(gm, "Blaster", { name: "Wand", type: "attack", system });
  await button(itemRow(gm, "Wand"), "Edit Wand").click();
  await windowTitled(gm, "Wand").getByText("Add an advantage or limitation").waitFor();
  await snap("item-sheet", windowTitled(gm, "Wand"));
}

export async function statBlock(table: TestTable) {
  await snap("stat-block", await openSheet(await joinAsGm(table), "Agent 12"));
}

export async function paste(table: TestTable) {
  const gm = await joinAsGm(table);
  await button(await sidebar(gm, "Actors"), "Paste text").click();
  const window = windowTitled(gm, "Paste a character");
  await window.getByLabel("Stat block").fill(CINDER);
  await window.locator(".is-flagged").first().waitFor();
  await snap("paste", window);

  await gm.keyboard.press("ControlOrMeta+Enter");
  await windowTitled(gm, "Import report").getByText("1 of 1").waitFor();
  await snap("import-report", windowTitled(gm, "Import report"));
}

export async function partyRoll(table: TestTable) {
  const gm = await joinAsGm(table);
  await button(await sidebar(gm, "Actors"), "Ask for a roll").click();
  await field(windowTitled(gm, "Ask for a roll"), "Modifier").fill("-3");
  await gm.keyboard.press("Enter");
  await sidebar(gm, "Chat");
  for (const [hero, faces, result] of [
    ["Blaster", [1, 3, 4], "rolled 8"],
    ["Brick", [5, 3, 4], "rolled 12"],
  ] as const) {
    await queueDice(gm, ...faces);
    await button(lastCard(gm), `Roll for ${hero}`).click();
    await lastCard(gm).getByText(result).waitFor();
  }
  await snap("party-roll", lastCard(gm));
}

export async function points(table: TestTable) {
  const gm = await table.join("Gamemaster", LIGHT);
  await button(await sidebar(gm, "Actors"), "Award experience").click();
  await windowTitled(gm, "Award experience").locator(":focus").waitFor();
  await gm.keyboard.type("3");
  await gm.keyboard.press("Enter");
  await gm.locator(".s12-points-line").click();
  const window = windowTitled(gm, "Points and experience");
  await button(window, "Set the base").click();
  await field(windowTitled(gm, "Set the base"), "Base points").fill("210");
  await gm.keyboard.press("Enter");
  await window.getByText("of 213 points").waitFor();
  await snap("points", window);
}

export async function dangerRoom(table: TestTable) {
  const gm = await joinAsGm(table, TALL);
  await button(await sidebar(gm, "Actors"), "Danger Room").click();
  const room = windowTitled(gm, "Danger Room");
  const region = (name: string) => room.getByRole("region", { name, exact: true });
  await region("The villains attack").getByText("Turns for 12").first().waitFor();
  for (const [side, name] of [
    ["Heroes", "Blaster"],
    ["Villains", "Monster"],
  ]) {
    await button(region(side), "Clear").click();
    const option = region(side).locator("optgroup[label=Supers] option", { hasText: name });
    await region(side)
      .getByRole("combobox")
      .selectOption(await option.getAttribute("value"));
    await button(region(side), "Add").click();
  }
  await region("Warnings").getByText("Monster's Claws").first().waitFor();
  await snap("danger-room", room);
}
