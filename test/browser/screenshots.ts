/** Redraws the manual's pictures on the practice table: `npm run screenshots`. Outside vitest there is no `expect.poll`. */
import path from "node:path";
import type { Page } from "playwright-core";
import { main as makeZip } from "../../tools/package";
import { ROOT } from "../../tools/paths";
import { BLASTER, button, dialog, itemRow, toggle } from "./play/fight";
import { BRICK, choose, HIT, place, threes } from "./play/melee";
import {
  cards,
  dropOnToken,
  joinCombat,
  openSheet,
  openTable,
  queueDice,
  sidebar,
  type TestTable,
  token,
} from "./support";
import { chart, move, until } from "./play/tracker";

const LIGHT = { theme: "light", viewport: { width: 1280, height: 760 } } as const;

const snap = (page: Page, name: string) => page.screenshot({ path: path.join(ROOT, "docs/images", `${name}.png`) });

async function attack(table: TestTable) {
  await table.join();
  const player = await table.join(BLASTER, LIGHT);
  const aim = async (first: string, second: string) => {
    await itemRow(player, "Energy Blast").dragTo(token(player, first));
    await player.locator(".s12-target", { hasText: first }).waitFor();
    await dialog(player).locator(":focus").waitFor();
    const list = player.getByLabel("Add a target");
    await list.selectOption(await list.locator("option", { hasText: `${second} (` }).getAttribute("value"));
    await player.locator(".s12-target", { hasText: second }).waitFor();
  };

  await aim("Agent 5", "Agent 6");
  await toggle(player, "Push").check();
  await player.getByLabel("Active points").fill("10");
  await player.getByLabel("Deal damage").check();
  await queueDice(player, [2, 4, 3], [6, 5, 4], [4, 3, 6, 1, 5, 2, 4, 3, 3, 4], [2, 5, 3], [6, 5]);
  await button(dialog(player), "Roll").click();
  await cards(player).getByText("Applied", { exact: true }).waitFor();

  await aim("Mook 1", "Mook 2");
  // A press puts the hover slip away.
  await dialog(player).locator("h2").click();
  await snap(player, "attack");
}

async function grab(table: TestTable) {
  const gm = await table.join();
  const player = await table.join(BRICK, LIGHT);
  await place(gm, "Assassin", 9, 7, { hidden: false });
  await dropOnToken(button(player.locator(".s12-standard"), "Grab"), "Assassin");
  await queueDice(player, HIT, [4, 3, 6, 1, 5, 2, 4, 3, 3, 4, 6, 2], threes(2));
  await button(dialog(player), "Roll").click();
  await cards(player).getByText("Applied", { exact: true }).waitFor();
  await player.mouse.move(0, 0);
  await snap(player, "grab");
}

async function speedChart(table: TestTable) {
  const gm = await table.join();
  const player = await table.join(BLASTER, LIGHT);
  await joinCombat(gm, "all");
  await move(gm, "Begin the fight");
  await until(gm, "12 Blaster");
  await sidebar(player, "Combat");
  await player.getByText("Blaster to act").waitFor();
  await snap(player, "speed-chart");

  await until(gm, "12 Agent");
  await button(gm.locator(".sheet"), "Close Window").click();
  await button(chart(gm).locator(".is-up"), "Volley").click();
  await button(dialog(gm), "Leave out Martial Artist").click();
  await choose(gm, "Targets go", "Evenly");
  await dialog(gm).getByText("4 shots").first().waitFor();
  await snap(gm, "volley");
}

async function statBlock(table: TestTable) {
  const gm = await table.join("Gamemaster", LIGHT);
  await button(gm.locator(".sheet"), "Close Window").click();
  const sheet = await openSheet(gm, "Agent 12");
  await sheet.screenshot({ path: path.join(ROOT, "docs/images/stat-block.png") });
}

async function modifiers(table: TestTable) {
  const player = await table.join(BLASTER, { ...LIGHT, viewport: { width: 1280, height: 900 } });
  await button(itemRow(player, "Piercing Beam"), "Edit Piercing Beam").click();
  const section = player.getByRole("group", { name: "Advantages and limitations" });
  await section.getByText("Add an advantage or limitation").click();
  await player.keyboard.type("knock");
  await player.mouse.move(0, 0);
  await section.screenshot({ path: path.join(ROOT, "docs/images/modifiers.png") });
}

export async function main() {
  await makeZip([]);
  const table = await openTable(14, { fullSize: true });
  try {
    for (const scene of [attack, grab, speedChart, statBlock, modifiers]) {
      await scene(table);
      await table.reset();
    }
  } finally {
    await table.close();
  }
}
