import axe from "axe-core";
import { expect, test } from "vitest";
import { addTargets, button, DAMAGE, dragAttack, roll, shows, toggle } from "./fight";
import { sidebar, useTable } from "./support";
import { begin, move, press, prompt } from "./tracker";

const table = useTable(14);

test.each(["light", "dark"] as const)(
  "axe finds nothing in the %s dialogs, cards, sheets and tracker",
  async (theme) => {
    const gm = await table.join("Gamemaster", { theme });
    await gm.evaluate(axe.source);
    const violations = () =>
      gm.evaluate(`axe.run(".segment-twelve .window-content, .s12-card, .s12-tracker").then(({ violations }) =>
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => id + ": " + html)))`);

    await dragAttack(gm, "Energy Blast", "Agent 1");
    await addTargets(gm, "Agent 2");
    for (const name of ["Pull", "Push", "Surprised"]) await toggle(gm, name).check();
    expect(await violations()).toEqual([]);

    await shows(await roll(gm, [3, 3, 3], [6, 6, 6], DAMAGE.slice(0, 9), 1), "Applied");
    await button(gm.locator(".s12-sheet"), "Edit Energy Blast").click();
    await shows(gm.locator(".s12-sheet"), "active points");
    expect(await violations()).toEqual([]);

    await begin(gm, "Blaster", "Mook 1", "Mook 2", "Normal 1");
    await press(gm, "Blaster", "Hold");
    await prompt(gm).waitFor();
    expect(await violations()).toEqual([]);
    await move(gm);
    await move(gm);
    await sidebar(gm, "Chat");
    expect(await violations()).toEqual([]);
  },
);
