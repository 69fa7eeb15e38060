import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { BLASTER, button, lacks, lastCard, shows } from "./play/fight";
import { GENERATIONS, notices, queueDice, token, useTable } from "./support";

async function say(page: Page, text: string): Promise<void> {
  await page.getByLabel("Chat message").fill(text);
  await page.keyboard.press("Enter");
}

// The chat box is one of the things that differ between the generations.
describe.each(GENERATIONS)("free rolls on v%i", (generation) => {
  const table = useTable(generation);

  test("the command and the link roll, explain bad input and follow the roll mode", async () => {
    const gm = await table.join();
    const player = await table.join(BLASTER);
    await queueDice(player, [1, 4, 6]);
    await say(player, "/hero 3d6 <b>Bricks</b> & mortar");
    await shows(lastCard(gm), "<b>Bricks</b> & mortar", "11 STUN 3 BODY");
    await say(player, "/hero 3d8");
    await shows(notices(player), "“/hero 3d8” is not a roll. Write /hero 8d6");

    await say(gm, "Mind the [[/hero 2d6k]]{falling glass}, or try [[/hero 12- Acrobatics]] or [[/hero lots]].");
    const page = player.locator("body");
    await queueDice(player, [3, 4], [4]);
    await button(page, "falling glass").click();
    await shows(lastCard(gm), "2d6 killing", "21 STUN 7 BODY");
    await button(page, "[[/hero lots]]").click();
    await shows(notices(player), "“/hero lots” is not a roll.");

    await player.getByLabel("Roll mode").selectOption({ index: 2 });
    await queueDice(player, [4, 4, 4]);
    await button(page, "Acrobatics 12-").press("Enter");
    await shows(lastCard(gm), "rolled 12, needed 12-", "Made");
    await shows(player.locator(".chat-message").last(), "privately rolled");
    await lacks(page, "rolled 12");

    await token(gm, "Assassin").click();
    await queueDice(gm, [6, 6, 6]);
    await say(gm, "/hero 20-");
    await shows(lastCard(player), "Failed");
    await lacks(player.locator(".chat-log"), "Assassin");
    expect(await gm.locator(".s12-free").count()).toBe(4);
  });
});
