import { expect, test } from "vitest";
import { BLASTER, button, DAMAGE, dragAttack, has, lastCard, roll, shows, vitals } from "./play/fight";
import { HIT, ones } from "./play/melee";
import { useTable } from "./support";

const table = useTable(14);

test("a click counts though the card is updated between the press and the release", async () => {
  const gm = await table.join();
  const { stun } = await vitals(gm, "Brick");
  await dragAttack(gm, "Energy Blast", "Brick");
  const card = await roll(gm, HIT, DAMAGE, ones(2));
  await shows(card, "Applied");

  await button(card, "Undo").hover();
  await gm.mouse.down();
  await gm.evaluate(`game.messages.contents.at(-1).update({ "system.revision": 5 }).then(() => null)`);
  await gm.mouse.up();
  await shows(card, "Undone");
  await has(gm, "Brick", { stun });
});

test("a click made before the one before it is answered counts, unless it is the same one again", async () => {
  const gm = await table.join();
  const player = await table.join(BLASTER);
  await dragAttack(player, "Energy Blast", "Bank Clerk");
  const card = await roll(player, HIT, DAMAGE, ones(2));
  await shows(card, "Applied");

  const knockBack = await button(card, /^Knock back/).elementHandle();
  const undo = await button(card, "Undo").elementHandle();
  await player.evaluate((buttons) => buttons.forEach((each: any) => each.click()), [knockBack, knockBack, undo]);
  await shows(lastCard(gm), "Undone");
  const { actions } = table.world().messages.at(-1).system.input;
  expect(actions.map(({ kind }) => kind)).toEqual(["knockback"]);
});
