import { describe, expect, test } from "vitest";
import {
  BLASTER,
  change,
  DAMAGE,
  dialog,
  dragAttack,
  field,
  give,
  onActor,
  lacks,
  lastCard,
  roll,
  shows,
  summary,
  toggle,
} from "./fight";
import { dragToken, GENERATIONS, openSheet, setRollMode, useTable, usually } from "./support";

describe.each(usually(13))("what a player sees on v%i", (generation) => {
  const table = useTable(generation);

  test("nothing of a villain's DCV, defenses or true name", async () => {
    const [gm, player] = [await table.join(), await table.join(BLASTER)];
    await dragAttack(player, "Energy Blast", "Bank Clerk");
    await shows(summary(player), "need 19- less DCV");
    await lacks(dialog(player), "Mastermind", "Assassin", "DCV 7", "12-");
    const card = await roll(player, [3, 3, 4], DAMAGE);
    await shows(card, "enough for DCV 9", "35 STUN 10 BODY before defenses", "Applied");
    await lacks(card, "Mastermind", "DCV 7", "12-", "15", "20");
    await shows(lastCard(gm), "needed 12-", "15 STUN 0 BODY", "Less defenses (20 / 20)");
  });

  test("nothing of a hidden attacker", async () => {
    const [gm, player] = [await table.join(), await table.join("Gadgeteer's player")];
    await dragToken(gm, "Assassin", "Gadgeteer");
    await toggle(gm, "Surprised").check();
    await roll(gm, [3, 3, 4], DAMAGE.slice(0, 8));
    await shows(lastCard(player), "Someone unseen", "36 STUN", "Applied");
    expect(await lastCard(player).innerHTML()).not.toMatch(/assassin|sneak/i);
  });

  test("nothing of an invisible attacker, a target that is hidden meanwhile, or a Mook's unusual armor", async () => {
    const [gm, player] = [await table.join(), await table.join(BLASTER)];
    await give(gm, "Mook 1", { name: "Plate", type: "defense", system: { ed: 12 } });
    await dragAttack(player, "Energy Blast", "Mook 1");
    await field(dialog(player), "Deal damage").check();
    await shows(await roll(player, [3, 3, 4], DAMAGE), "35 STUN 10 BODY before defenses");

    await dragAttack(player, "Energy Blast", "Mook 2");
    await gm.evaluate(
      `canvas.scene.tokens.find(({ name }) => name === "Mook 2").update({ hidden: true }).then(() => null)`,
    );
    await shows(dialog(player), "There is no target.");

    await onActor(gm, "Mook 3", async (actor) => void (await actor.toggleStatusEffect("invisible", { active: true })));
    await dragToken(gm, "Mook 3", "Brick");
    await roll(gm, [6, 6, 6]);
    await shows(lastCard(player), "Someone unseen");
    await lacks(lastCard(player), "Mook 3");
  });

  test("nothing of a tier that the GM has marked unclear", async () => {
    const [gm, player] = [await table.join(), await table.join(BLASTER)];
    await change(gm, "Normal 4", { "system.tierUnclear": true });
    await dragAttack(player, "Energy Blast", "Normal 4");
    await shows(dialog(player), "Tier unclear", "less DCV");
    await lacks(dialog(player), "Take out", "is enough");
  });

  test("with limited rights, only a picture, the token's name and the tier", async () => {
    const [gm, player] = [await table.join(), await table.join(BLASTER)];
    await change(gm, "Bank Clerk", { "ownership.default": 1 });
    const sheet = await openSheet(player, "Bank Clerk");
    await shows(sheet, "Bank Clerk", "Tier unclear");
    await lacks(sheet, "Mastermind", "STUN", "Mental Blast");
  });
});

describe.each(GENERATIONS)("roll modes on v%i", (generation) => {
  const table = useTable(generation);

  test("nothing of a private roll", async () => {
    const [gm, player] = [await table.join(), await table.join("Brick's player")];
    await setRollMode(gm, "Private to GM");
    await dragAttack(gm, "Energy Blast", "Mook 1");
    await shows(await roll(gm, [3, 3, 4]), "Applied");
    await lastCard(player).waitFor();
    await lacks(lastCard(player), "Mook", "Energy Blast");
  });
});
