import { test } from "vitest";
import { button, dialog, dragAttack, has, lacks, lastCard, roll, shows, toggle } from "./play/fight";
import { cardAction, HIT } from "./play/melee";
import { begin, chart, isAt, move, until } from "./play/tracker";
import { sidebar, useTable } from "./support";

const table = useTable(14);

test("the manual's first fight plays on the practice table with no warning about Phases", async () => {
  const gm = await table.join();
  await begin(gm, "Blaster", "Mook 1", "Mook 2", "Mook 3");
  await isAt(gm, "12 Blaster");
  await dragAttack(gm, "Energy Blast", "Mook 1");
  for (const name of ["Spread", "Pull", "Push", "Surprised"]) {
    await toggle(gm, name).check();
    await toggle(gm, name).uncheck();
  }
  await lacks(dialog(gm), "Phase.");
  await roll(gm, HIT);
  await has(gm, "Mook 1", { statuses: ["takenOut"] });

  await until(gm, "12 Mook");
  await button(chart(gm).locator(".is-up"), "Volley").click();
  await shows(dialog(gm), "Blaster 2 shots");
  // The Brick stands nearer, but is not in the combat.
  await lacks(dialog(gm), "Brick 0 shots");
  await lacks(dialog(gm), "Phase.");
  await roll(gm, [6, 6, 5], [6, 6, 5]);
  await sidebar(gm, "Chat");
  await shows(lastCard(gm), "Applied");
  await cardAction(lastCard(gm), "Undo");
  await shows(lastCard(gm), "Undone");
  await sidebar(gm, "Combat");
  await move(gm, "Step back");
  await isAt(gm, "12 Blaster");
});
