/** The screens, drags and Foundry wiring behind powers and maneuvers. Their rules are tested in `test/fights`. */
import { describe, expect, test } from "vitest";
import {
  addTargets,
  BLASTER,
  button,
  dialog,
  dragAttack,
  has,
  itemRow,
  lacks,
  lastCard,
  onActor,
  roll,
  shows,
  summary,
} from "./play/fight";
import {
  amend,
  BRICK,
  cardAction,
  choose,
  dragManeuver,
  equip,
  HIT,
  ones,
  place,
  sixes,
  standsAt,
  targetNames,
  threes,
} from "./play/melee";
import {
  clickCell,
  dropOnCell,
  highlights,
  holdDrag,
  notices,
  openHud,
  openSheet,
  queueDice,
  setSetting,
  statusesOn,
  token,
  usually,
  useTable,
  viewScene,
  windowTitled,
} from "./support";

describe.each(usually(13))("powers and maneuvers on v%i", (generation) => {
  const table = useTable(generation);

  test("an area is dropped on the map and aimed again with a click, and the map shows it", async () => {
    const player = await table.join(BLASTER);
    for (const item of ["Fireball", "Lightning Line"]) await equip(player, "Blaster", item);
    await dropOnCell(itemRow(player, "Fireball"), 1, 2);
    await expect.poll(() => targetNames(player)).toEqual(["Agent 7", "Agent 10"]);
    await choose(player, "Attack with", "Lightning Line");
    await button(dialog(player), "Move the aim").click();
    await clickCell(player, 7, 5);
    await expect.poll(() => targetNames(player)).toEqual(expect.arrayContaining(["Bank Clerk", "Agent 12"]));
    expect(await highlights(player).count()).toBeGreaterThan(3);
  });

  test("knockback is shown on a map with no grid, moves a large token, and is amended and undone", async () => {
    const gm = await table.join();
    await viewScene(gm, "Roof (gridless)");
    await place(gm, "Brick", 9, 5, { y: 950 });
    await openSheet(gm, "Brick");
    await dragAttack(gm, "Punch", "Monster");
    const card = await roll(gm, HIT, threes(12), [5, 5]);
    await expect.poll(() => highlights(gm).count()).toBeGreaterThan(1);
    await cardAction(card, "Knock back 2″");
    await standsAt(gm, "Monster", 9, 1);
    await expect.poll(() => highlights(gm).count()).toBe(0);
    await amend(card, "Monster", { "Grant a defense": "5" });
    await shows(card, "Amended by the GM.");
    await cardAction(card, "Undo");
    await standsAt(gm, "Monster", 9, 3);
  });

  test("someone held is dragged along and cannot walk off, until the holder is Stunned or deleted", async () => {
    const gm = await table.join();
    const player = await table.join(BRICK);
    await dragManeuver(player, "Grab", "Mook 3");
    await roll(player, HIT, threes(12), ones(1));
    await expect.poll(() => statusesOn(player, "Mook 3")).toEqual(["held"]);
    await (await holdDrag(player, "Brick", 6, 8)).drop();
    await expect.poll(() => onActor(gm, "Mook 3", (actor) => actor.token._source.y)).toBeLessThan(700);
    await place(gm, "Brick", 6, 8, { elevation: 2 });
    await expect.poll(() => onActor(gm, "Mook 3", (actor) => actor.token.elevation)).toBe(2);
    await (await openHud(gm, "Brick")).getByRole("button", { name: "Stunned" }).click();
    await has(gm, "Mook 3", { statuses: [] });
    await gm.keyboard.press("Escape");

    await openSheet(gm, "Mook 3");
    await dragManeuver(gm, "Grab", "Brick");
    await roll(gm, HIT, sixes(2), ones(6));
    await has(player, "Brick", { statuses: ["held", "stunned"] });
    await dropOnCell(token(player, "Brick"), 5, 8);
    await shows(notices(player), "held or Entangled cannot move");
    await token(gm, "Mook 3").click();
    await gm.keyboard.press("Delete");
    await has(gm, "Brick", { statuses: ["stunned"] });
  });

  test("the GM overrules a reserve to raise a Force Wall on the map, and overrules the dialog with a click", async () => {
    const gm = await table.join();
    const framework = await onActor(gm, "Blaster", ({ items }) => items.getName("Multipower").id);
    await equip(gm, "Blaster", "Force Wall", { framework, pd: 12, ed: 12 });
    await gm.getByRole("switch", { name: "Force Wall" }).click();
    await shows(windowTitled(gm, "Overrule as GM"), "That takes 60 points, and Multipower has 50 free.");
    await button(windowTitled(gm, "Overrule as GM"), "Yes").click();
    await clickCell(gm, 10, 3);
    await shows(itemRow(gm, "Force Wall").getByRole("switch"), "On");
    await expect.poll(() => highlights(gm).count()).toBeGreaterThan(3);

    await dragAttack(gm, "Energy Blast", "Mook 1");
    await gm.keyboard.press("Enter");
    await shows(notices(gm), "Multipower has 0 free");
    await queueDice(gm, HIT);
    await button(dialog(gm), "Overrule as GM").click();
    await shows(lastCard(gm), "Overruled: That takes 50 points");
  });

  test("the settings reach the rules, and a dialog that is open", async () => {
    const gm = await table.join();
    await setSetting(gm, "Preset", "6th edition book");
    await dragAttack(gm, "Energy Blast", "Agent 1");
    await addTargets(gm, "Agent 3", "Agent 5");
    await shows(summary(gm), "7d6 · 3 hexes");
    await shows(dialog(gm), "6 m");
    await setSetting(gm, "Spread price", "House rule");
    await shows(summary(gm), "5d6 · 3 hexes");
    await setSetting(gm, "Edition", "5th edition");
    await lacks(dialog(gm), "6 m");
    await setSetting(gm, "Spreading allowed", false);
    await shows(dialog(gm), "Spreading is switched off in this world.");
    await button(dialog(gm), "Close Window").click();

    await setSetting(gm, "Knockback", "Off");
    await setSetting(gm, "Hit locations for every hit", true);
    await dragAttack(gm, "Energy Blast", "Bank Clerk");
    const card = await roll(gm, HIT, [1, 1, 2], threes(10), ones(2));
    await shows(card, "Location 4: Head.");
    await lacks(card, "Knockback");
  });
});
