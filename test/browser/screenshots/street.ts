/** The pictures of the examples on Main Street. */
import { onStreet } from "../../driver/street";
import { fours } from "../../driver/dice";
import { button, dialog, lastCard } from "../play/fight";
import { HIT, threes } from "../play/melee";
import { begin, figure, until } from "../play/tracker";
import { dragToken, dropOnToken, openSheet, type TestTable, token } from "../support";
import { aim, closeSheet, LIGHT, roll, snap } from "./camera";

/** The table fits the map beside the room for a sheet, so the street is tiny on a smaller screen. */
const WIDE = { ...LIGHT, viewport: { width: 2100, height: 860 } };

async function onMainStreet(table: TestTable) {
  await table.reset(onStreet);
  const gm = await table.join("Gamemaster", WIDE);
  if (await gm.locator(".sheet").count()) await closeSheet(gm);
  return gm;
}

export async function grab(table: TestTable) {
  const gm = await onMainStreet(table);
  const sheet = await openSheet(gm, "Brick");
  await dropOnToken(button(sheet.locator(".s12-standard"), "Grab"), "Monster");
  await roll(gm, HIT, threes(12), threes(5));
  await snap("grab", lastCard(gm));
}

export async function knockback(table: TestTable) {
  const gm = await onMainStreet(table);
  await aim(gm, "Brick", "Pile Driver", "Monster");
  await roll(gm, HIT, fours(14), [2, 2]);
  await snap("knockback", token(gm, "Mook 3"), token(gm, "Armored Raider"), lastCard(gm));
}

export async function car(table: TestTable) {
  const gm = await onMainStreet(table);
  await dragToken(gm, "Car", "Mook 1");
  await dialog(gm).locator("h2").click();
  await snap("car", dialog(gm));
}

export async function falling(table: TestTable) {
  const gm = await onMainStreet(table);
  await begin(gm, "Flier", "Armored Raider", "Brick");
  await until(gm, "12 Armored Raider");
  await aim(gm, "Armored Raider", "Plasma Cannon", "Flier");
  await roll(gm, [1, 1, 1], threes(12), [6]);
  await figure(gm, "Flier").getByText("lands in Segment 1").waitFor();
  await snap("falling", figure(gm, "Flier"));
}
