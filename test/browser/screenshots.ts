/** Redraws the manual's pictures on the practice table: `npm run screenshots`. */
import path from "node:path";
import { main as makeZip } from "../../tools/package";
import { ROOT } from "../../tools/paths";
import { openTable } from "./support/table";
import { cards, queueDice, sidebar, token } from "./support/pages";
import { joinCombat } from "./support/combat";

const picture = (name: string) => ({ path: path.join(ROOT, "docs/images", `${name}.png`) });

export async function main() {
  await makeZip([]);
  const table = await openTable(14);
  try {
    const gm = await table.join();
    const player = await table.join("Blaster's player", { theme: "light" });
    const aim = async (first: string, ...toggles: string[]) => {
      await player.locator(".s12-item", { hasText: "Energy Blast" }).dragTo(token(player, first));
      for (const name of toggles) await player.getByRole("checkbox", { name, exact: true }).check();
    };
    const add = async (name: string) => {
      await token(player, name).press("Shift+KeyT");
      await player.locator(".s12-target", { hasText: name }).waitFor();
    };

    await aim("Agent 5", "Push");
    await add("Agent 6");
    await player.getByLabel("Active points").fill("10");
    await player.getByLabel("Deal damage").check();
    await queueDice(player, [2, 4, 3], [6, 5, 4], [4, 3, 6, 1, 5, 2, 4, 3, 3, 4], [2, 5, 3]);
    await player.getByRole("button", { name: "Roll" }).click();
    await cards(player).getByText("Applied").waitFor();

    await aim("Mook 1");
    await add("Mook 2");
    await player.mouse.move(0, 0);
    await player.screenshot(picture("attack"));
    await player.keyboard.press("Escape");

    await joinCombat(gm, "all");
    await Promise.all([sidebar(gm, "Combat"), sidebar(player, "Combat")]);
    await gm.getByRole("button", { name: "Begin the fight" }).click();
    for (const name of ["Assassin", "Martial Artist"]) {
      await gm.getByText(`${name} to act`).waitFor();
      await gm.getByRole("button", { name: "End Phase" }).click({ delay: 300 });
    }
    await player.getByText("Blaster to act").waitFor();
    await player.screenshot(picture("speed-chart"));
  } finally {
    await table.close();
  }
}
