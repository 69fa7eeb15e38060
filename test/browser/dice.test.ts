/** Dice that are entered by hand, and Dice So Nice. */
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { BLASTER, button, dialog, dragAttack, itemRow, lastCard, onActor, roll, shows } from "./play/fight";
import { cardAction, changeToken, HIT, ones, sixes } from "./play/melee";
import { openSheet, setRollMode, setSetting, target, token, useTable, usually, windowTitled } from "./support";

/** Stands in for the module. Its dice never land, and it notes whom each roll is shown to. */
function installDiceSoNice(page: Page): Promise<void> {
  return page.evaluate(`globalThis.dice = { awaited: 0, shownTo: [] };
    void Object.defineProperty(game, "dice3d", { value: {
      waitFor3DAnimationByMessageID: () => new Promise(() => dice.awaited++),
      showForRoll: async (roll, user, synchronize, whisper) =>
        dice.shownTo.push(whisper?.map((id) => game.users.get(id).name).join() ?? "everyone"),
    } })`);
}

describe.each(usually(13))("on v%i", (generation) => {
  const table = useTable(generation);

  test("each prompt for real dice says what they are for, and a volley asks for none", async () => {
    const gm = await table.join();
    await setSetting(gm, "Enter dice by hand", true);
    const enter = async (purpose: string, faces: string) => {
      const prompt = windowTitled(gm, "Roll Resolution").filter({ hasText: purpose });
      await prompt.getByRole("textbox").fill(faces);
      await gm.keyboard.press("Enter");
      await prompt.waitFor({ state: "detached" });
    };
    await dragAttack(gm, "Energy Blast", "Bank Clerk");
    await gm.keyboard.press("Enter");
    await enter("Energy Blast: the roll to hit (Bank Clerk)", "1 2 3");
    await enter("Energy Blast: damage or effect", "4 3 6 1 5 2 4 3 3 4");
    await enter("Energy Blast: knockback (Bank Clerk)", "6 6");
    await shows(lastCard(gm), "rolled 6", "15 STUN", "Applied");

    await gm.getByLabel("Chat message").fill("/hero 2d6k Claws");
    await gm.keyboard.press("Enter");
    await enter("Claws2d6", "2 2");
    await enter("Claws: the STUN multiplier", "4");
    await shows(lastCard(gm), "Claws", "12");

    await onActor(gm, "Brick", (actor) => actor.rollCheck("dex"));
    await button(dialog(gm), "Roll").click();
    await enter("DEX", "1 1 1");
    await dialog(gm).waitFor({ state: "detached" });

    await target(gm, "Brick");
    await openSheet(gm, "Mook 1");
    await token(gm, "Mook 2").press("Shift+Space");
    await itemRow(gm, "Heavy Pistol").getByRole("button").first().click();
    await shows(await roll(gm, sixes(6)), "0 of 2 hit");
  });

  test("a secret card is applied without waiting for Dice So Nice, whose later dice go to a card's readers", async () => {
    const gm = await table.join();
    const player = await table.join(BLASTER);
    const knockBack = async (attack: () => Promise<unknown>) => {
      await attack();
      const card = await roll(gm, HIT, sixes(10), ones(2));
      await shows(card, "Applied");
      await cardAction(card, /^Knock back/);
      await expect.poll(() => gm.evaluate("dice.shownTo.length")).toBeGreaterThan(0);
      return new Set(await gm.evaluate<string[]>("dice.shownTo.splice(0)"));
    };
    const GMS = new Set(["Gamemaster,Second GM"]);
    await installDiceSoNice(gm);
    await changeToken(gm, "Bank Clerk", { hidden: true });
    await onActor(gm, "Bank Clerk", async (actor) => {
      await actor.createEmbeddedDocuments("Item", [{ name: "Bolt", type: "attack", system: { dice: "10d6" } }]);
    });
    const secretly = () =>
      onActor(gm, "Bank Clerk", (actor) =>
        actor.items.getName("Bolt").attack({ targets: (globalThis as any).canvas.scene.tokens.getName("Assassin") }),
      );
    expect(await knockBack(secretly)).toEqual(GMS);
    expect(await gm.evaluate("dice.awaited")).toBe(0);
    expect(await lastCard(player).count()).toBe(0);

    await gm.evaluate("game.dice3d.waitFor3DAnimationByMessageID = async () => dice.awaited++; null");
    expect(await knockBack(() => dragAttack(gm, "Energy Blast", "Brick"))).toEqual(new Set(["everyone"]));
    await setRollMode(gm, "Private to GM");
    expect(await knockBack(() => dragAttack(gm, "Energy Blast", "Gadgeteer"))).toEqual(GMS);
    expect(await gm.evaluate("dice.awaited")).toBe(2);
  });
});
