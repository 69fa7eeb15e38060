/** A villain's Phase from the tracker: how many inputs it takes, and what everyone sees of it. */
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { BLASTER, button, change, dialog, give, has, shows, vitals } from "./play/fight";
import { HIT } from "./play/melee";
import { begin, chart, figure, isAt, moves, stop, until } from "./play/tracker";
import { dropOnToken, queueDice, sidebar, useTable } from "./support";

const table = useTable(13);

const VILLAIN = "Bank Clerk";

/** Counts every press of the mouse and of a key, Shift included, from the villain's Phase to the next. */
async function inputsFor(gm: Page, play: () => Promise<void>): Promise<number> {
  await until(gm, `${(await stop(gm)).split(" ")[0]} ${VILLAIN}`);
  const posted = await gm.locator(".s12-card[data-state=applied]").count();
  const before = await stop(gm);
  await queueDice(gm, HIT, [4, 4, 4, 4, 4, 4, 4, 4], [6, 6]);
  await gm.evaluate("globalThis.inputs = 0");
  await play();
  await expect.poll(() => stop(gm)).not.toBe(before);
  expect(await gm.locator(".s12-card[data-state=applied]").count()).toBe(posted + 1);
  expect(await chart(gm).isVisible()).toBe(true);
  return gm.evaluate("inputs");
}

test("a villain's Phase takes three inputs by mouse or by keys, and two if the roll ends it", async () => {
  const gm = await table.join();
  const player = await table.join(BLASTER);
  await give(gm, VILLAIN, { name: "Ray", type: "attack", system: {} });
  await change(gm, VILLAIN, { "system.characteristics.spd": 12, "system.characteristics.dex": 40 });
  await change(gm, "Blaster", { "system.stun.value": 200, "system.characteristics.con": 90 });
  await gm.evaluate(
    `canvas.scene.tokens.find(({ name }) => name === "${VILLAIN}").update({ disposition: -1 }).then(() => 0)`,
  );
  await begin(gm, VILLAIN, "Blaster");
  await gm.evaluate(
    `for (const type of ["mousedown", "keydown"]) addEventListener(type, () => globalThis.inputs++, true)`,
  );
  const ray = button(figure(gm, VILLAIN), "Attack with Ray 8d6");
  const last = chart(gm).locator(".is-up .s12-last");
  const applied = (count: number) =>
    gm.locator(".s12-card[data-state=applied]").nth(count).waitFor({ state: "attached" });

  const floated = player.locator(".pt-scrolling-text").first().textContent();
  const byMouse = await inputsFor(gm, async () => {
    await ray.click();
    await button(dialog(gm), "Roll").click();
    await shows(last, "Applied");
    await button(moves(gm), "End Phase").click();
  });
  expect(byMouse).toBe(3);
  expect(await floated).toBe(`−${200 - (await vitals(gm, "Blaster")).stun} STUN`);

  await button(moves(gm), "End Phase").click();
  await isAt(gm, `1 ${VILLAIN}`);
  const byKeys = await inputsFor(gm, async () => {
    await gm.keyboard.press("KeyK");
    await dialog(gm).locator(":focus").waitFor();
    await gm.keyboard.press("Enter");
    await applied(1);
    await gm.keyboard.press("KeyN");
  });
  expect(byKeys).toBe(3);

  const { stun } = await vitals(gm, "Blaster");
  const byDrag = await inputsFor(gm, async () => {
    await dropOnToken(ray, "Blaster");
    await button(dialog(gm), "Roll and end Phase").click();
  });
  expect(byDrag).toBe(2);
  await button(last, "Undo").click();
  await has(gm, "Blaster", { stun });

  await gm.evaluate(
    `canvas.scene.tokens.find(({ name }) => name === "${VILLAIN}").actor.toggleStatusEffect("prone").then(() => 0)`,
  );
  await shows(player.locator(".pt-scrolling-text"), "Prone");
});

test("a volley's headings stand apart, and the clock’s cards are quieter than attacks", async () => {
  const gm = await table.join();
  await begin(gm, "Mook 1", "Mook 2", "Blaster");
  await until(gm, "12 Mook");
  await gm.keyboard.press("KeyK");
  await shows(dialog(gm), "Mean STUN");
  const gaps = await dialog(gm)
    .locator("th[scope=col]")
    .evaluateAll((headings) => {
      const boxes = headings.map((heading) => {
        const range = document.createRange();
        range.selectNodeContents(heading);
        return range.getBoundingClientRect();
      });
      return boxes.slice(1).map(({ left }, index) => left - boxes[index]!.right);
    });
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(10);

  await dialog(gm).locator(":focus").waitFor();
  await queueDice(gm, [6, 6, 6], [6, 6, 6]);
  await gm.keyboard.press("Shift+Enter");
  await expect.poll(() => stop(gm)).not.toContain("12 Mook");
  await sidebar(gm, "Chat");
  const banner = (card: string) =>
    gm
      .locator(`${card} .s12-banner`)
      .last()
      .evaluate((element) => getComputedStyle(element).backgroundImage);
  expect(await banner(".s12-card[data-card]")).toContain("gradient");
  expect(await banner(".s12-report")).toBe("none");
});
