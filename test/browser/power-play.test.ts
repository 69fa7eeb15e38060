/** Powers in the dialog, on the card and on the tracker, by mouse and keyboard. Their variations are in `test/fights`. */
import { describe, expect, test } from "vitest";
import { fours, MISS } from "../driver/dice";
import { named } from "../rules/modifiers";
import { BLASTER, button, dialog, dragAttack, field, give, has, lastCard, roll, shows, summary } from "./play/fight";
import { HIT, sixes } from "./play/melee";
import { begin, figure, isAt, press, prompt, until } from "./play/tracker";
import { openSheet, queueDice, sidebar, statusesOn, target, usually, useTable, windowTitled } from "./support";

const CLERK = "Bank Clerk";

describe.each(usually(14))("powers in play on v%i", (generation) => {
  const table = useTable(generation);

  test("a power is switched, an attack with Extra Time is begun and rolled, and the GM reverses an assumption", async () => {
    const [gm, player] = await Promise.all([table.join(), table.join(BLASTER)]);
    const item = (name: string, type: string, system: object, modifiers = {}) => ({
      name,
      type,
      system: { ...system, modifiers: named(modifiers) },
    });
    await give(gm, "Blaster", item("Giant", "power", { kind: "growth" }));
    await give(gm, "Blaster", item("Risky", "power", { kind: "shrinking" }, { requiresRoll: {}, sideEffects: {} }));
    await give(gm, "Blaster", item("Nova", "attack", { dice: "10d6" }, { extraTime: { time: "extraSegment" } }));
    await give(gm, CLERK, item("Asbestos", "defense", { ed: 10 }, { onlyAgainst: { sfx: "fire" } }));
    await begin(gm, "Blaster", CLERK);

    await sidebar(player, "Combat");
    const row = figure(player, "Blaster");
    await row.getByRole("switch", { name: "Giant", checked: false }).click();
    await row.getByRole("switch", { name: "Giant", checked: true }).waitFor();
    await expect.poll(() => statusesOn(player, "Blaster")).toEqual(["growth"]);
    await press(gm, "Blaster", "+2 DCV");
    await shows(row, "+2 DCV until the next Phase");

    await queueDice(gm, MISS);
    await row.getByRole("switch", { name: "Risky" }).click();
    await sidebar(player, "Chat");
    await queueDice(player, fours(3));
    await button(lastCard(player), "Roll 3d6").click();
    await shows(lastCard(player), "12 STUN");

    await dragAttack(player, "Nova", CLERK);
    await button(dialog(player), /^Begin/).waitFor();
    await dialog(player).locator(":focus").waitFor();
    await player.keyboard.press("Enter");
    await dialog(player).waitFor({ state: "detached" });
    await isAt(gm, "12 Bank Clerk");
    await until(gm, "1 Blaster is ready");
    await target(player, CLERK);
    await press(player, "Blaster", "Attack with Nova");
    await shows(summary(player), "already paid for");
    await roll(player, HIT, fours(10), sixes(2));
    await has(gm, CLERK, { stun: 20 });

    await sidebar(gm, "Chat");
    await button(lastCard(gm).locator(".s12-assumption", { hasText: "Asbestos" }), "Reverse").click();
    await has(gm, CLERK, { stun: 30 });
  });

  test("the GM halves a DCV from the sheet, and its player sees why", async () => {
    const [gm, player] = await Promise.all([table.join(), table.join(BLASTER)]);
    await button(await openSheet(gm, "Blaster"), /^CV$/).click();
    await field(prompt(gm), "Change").selectOption("Halve");
    await field(prompt(gm), "Reason").fill("On ice");
    await button(prompt(gm), "Give it").click();
    await shows(windowTitled(player, "Blaster"), "DCV 4", "On ice");
  });
});
