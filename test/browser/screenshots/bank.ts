/** The pictures of a fight in the bank. */
import { BLASTER, button, DAMAGE, dialog, itemRow, lastCard, onActor, toggle } from "../play/fight";
import { changeToken, choose, equip, HIT, threes } from "../play/melee";
import { begin, chart, moves, until } from "../play/tracker";
import { dropOnCell, floor, openSheet, packEntry, sidebar, type TestTable, token } from "../support";
import { aim, joinAsGm, LIGHT, roll, snap, TALL } from "./camera";

export async function attack(table: TestTable) {
  await table.join();
  const player = await table.join(BLASTER, LIGHT);
  const aimAtTwo = async (first: string, second: string) => {
    await itemRow(player, "Energy Blast").dragTo(token(player, first));
    await player.locator(".s12-target", { hasText: first }).waitFor();
    await dialog(player).locator(":focus").waitFor();
    const list = player.getByLabel("Add a target");
    await list.selectOption(await list.locator("option", { hasText: `${second} (` }).getAttribute("value"));
    await player.locator(".s12-target", { hasText: second }).waitFor();
  };

  await aimAtTwo("Agent 5", "Agent 6");
  await toggle(player, "Push").check();
  await player.getByLabel("Active points").fill("10");
  await player.getByLabel("Deal damage").check();
  await roll(player, [2, 4, 3], [6, 5, 4], DAMAGE, [2, 5, 3], [6, 5]);

  await aimAtTwo("Mook 1", "Mook 2");
  // A press puts the hover slip away.
  await dialog(player).locator("h2").click();
  await snap("attack", player.locator("body"));
}

export async function card(table: TestTable) {
  const gm = await joinAsGm(table);
  await aim(gm, "Blaster", "Energy Blast", "Bank Clerk");
  await roll(gm, HIT, DAMAGE, [3, 4]);
  await lastCard(gm).locator(".s12-row summary").first().click();
  await snap("card", lastCard(gm));
}

export async function speedChart(table: TestTable) {
  const gm = await joinAsGm(table);
  const player = await table.join(BLASTER, LIGHT);
  await begin(gm, "all");
  await until(gm, "12 Blaster");
  await sidebar(player, "Combat");
  await player.getByText("Blaster to act").waitFor();
  await snap("speed-chart", chart(player));

  await until(gm, "12 Agent");
  await button(chart(gm).locator(".is-up"), "Volley").click();
  await button(dialog(gm), "Leave out Martial Artist").click();
  await choose(gm, "Targets go", "Evenly");
  await dialog(gm).getByText("4 shots").first().waitFor();
  await snap("volley", dialog(gm));
}

export async function villainPhase(table: TestTable) {
  const gm = await joinAsGm(table);
  await equip(gm, "Bank Clerk", "Energy Blast");
  await changeToken(gm, "Bank Clerk", { name: "Doctor Dusk" });
  await onActor(
    gm,
    "Doctor Dusk",
    async ({ items }) => void (await items.getName("Energy Blast").update({ name: "Laser" })),
  );
  await begin(gm, "Doctor Dusk", "Blaster", "Brick");
  await until(gm, "5 Doctor Dusk");
  await aim(gm, "Doctor Dusk", "Laser", "Blaster");
  await roll(gm, HIT, [4, 4, ...threes(8)], [6, 6]);
  await chart(gm).locator(".s12-last").getByText("12 STUN").waitFor();
  await snap("villain-phase", chart(gm), moves(gm));
}

export async function lastingEffects(table: TestTable) {
  const gm = await joinAsGm(table, TALL);
  for (const [name, dice] of [
    ["Dazzle", 10],
    ["Weakening Touch", 5],
    ["Mind Control", 12],
  ] as const) {
    await equip(gm, "Martial Artist", name, { ranged: true });
    await aim(gm, "Martial Artist", name, "Brick");
    await roll(gm, [1, 1, 1], threes(dice));
  }
  const lines = (await openSheet(gm, "Brick")).locator(".s12-lasting-effect");
  await snap("lasting-effects", lines.first(), lines.last());
}

export async function switching(table: TestTable) {
  const gm = await joinAsGm(table, TALL);
  await dropOnCell(await packEntry(gm, "Supers", "Giant"), 12, 3);
  await openSheet(gm, "Giant");
  await itemRow(gm, "Growth 6").getByRole("switch").click();
  await gm.getByText("12d6").first().waitFor();
  await itemRow(gm, "Sheer Size").scrollIntoViewIfNeeded();
  await snap("switching", gm.locator(".sheet"));
}

export async function darkness(table: TestTable) {
  const gm = await joinAsGm(table);
  await equip(gm, "Bank Clerk", "Darkness", { values: { radius: 4 } });
  await aim(gm, "Bank Clerk", "Darkness", "Mook 1");
  await roll(gm, HIT);
  await snap("darkness", floor(gm));
}
