import axe from "axe-core";
import { expect, test } from "vitest";
import { addTargets, button, DAMAGE, dragAttack, roll, shows, toggle } from "./fight";
import { useTable } from "./support";

const table = useTable(14);

test.each(["light", "dark"] as const)("axe finds nothing in the %s dialog, card and sheets", async (theme) => {
  const gm = await table.join("Gamemaster", { theme });
  await gm.evaluate(axe.source);
  const violations = () =>
    gm.evaluate(`axe.run(".segment-twelve .window-content, .s12-card").then(({ violations }) =>
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => id + ": " + html)))`);

  await dragAttack(gm, "Energy Blast", "Agent 1");
  await addTargets(gm, "Agent 2");
  for (const name of ["Pull", "Push", "Surprised"]) await toggle(gm, name).check();
  expect(await violations()).toEqual([]);

  await shows(await roll(gm, [3, 3, 3], [6, 6, 6], DAMAGE.slice(0, 9), 1), "Applied");
  await button(gm.locator(".s12-sheet"), "Edit Energy Blast").click();
  await shows(gm.locator(".s12-sheet"), "active points");
  expect(await violations()).toEqual([]);
});
