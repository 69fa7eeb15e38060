/** The controls that no journey passes. What they lead to is tested in `test/fights`. */
import type { Locator } from "playwright-core";
import { describe, expect, test } from "vitest";
import { SWITCHES } from "../../src/rules/core/ruleset";
import { fours, HIT, MISS, ones, sixes, threes } from "../driver/dice";
import { t } from "../views/translate";
import {
  BLASTER,
  button,
  dialog,
  dragAttack,
  edit,
  field,
  give,
  has,
  itemRow,
  lacks,
  onActor,
  reachButton,
  roll,
  shows,
  summary,
  toggle,
} from "./play/fight";
import { cardAction, cellOf, changeToken, choose, dragManeuver, standsAt } from "./play/melee";
import { begin, move, press } from "./play/tracker";
import {
  clickCell,
  dragToken,
  dropOnCell,
  openSheet,
  packEntry,
  queueDice,
  setSetting,
  sidebar,
  usually,
  useTable,
  windowTitled,
} from "./support";
import { named } from "../rules/modifiers";

describe.each(usually(14))("on v%i", (generation) => {
  const table = useTable(generation);

  /** Sets fields of a sheet, each once the one before it is saved. */
  async function save(sheet: Locator, values: Record<string, string | boolean>) {
    for (const [label, value] of Object.entries(values)) {
      const writes = table.faults.writes.length;
      await edit(sheet, label, value);
      await expect.poll(() => table.faults.writes.length).toBeGreaterThan(writes);
    }
  }

  /** Does the same on the item's sheet that a button opens, and closes it. */
  async function fillIn(sheet: Locator, opener: string, values: Record<string, string | boolean>) {
    await (await reachButton(sheet, opener)).click();
    const form = windowTitled(sheet.page(), /^(Attack|Defense|Movement|Skill|Levels|Framework): /);
    await form.waitFor();
    for (const fold of await form.locator(".s12-rare:not([open]) > summary").elementHandles()) await fold.click();
    await save(form, values);
    await button(form, "Close Window").click();
    await form.waitFor({ state: "detached" });
  }

  test("movement, a skill, levels and a framework are added on a sheet, whose rarer fields save", async () => {
    const gm = await table.join();
    const sheet = windowTitled(gm, "Blaster");
    await fillIn(sheet, "Add movement", { "Full move, inches": "15" });
    await sheet.getByRole("switch", { name: "New movement" }).click();
    await fillIn(sheet, "Add skill", { "Based on": "INT", Bonus: "2" });
    await fillIn(sheet, "Add levels", { Levels: "3" });
    await fillIn(sheet, "Add framework or list", { Kind: "Power pool", Reserve: "40" });
    await save(sheet, { Regeneration: "2", "Carrying, kg": "101" });
    await shows(sheet, "Move 15″", "Power pool 40 points", "Carrying 101 kg, but can lift only 100 kg.");
    await shows(itemRow(gm, "New skill"), "14-");
    expect(await onActor(gm, "Blaster", ({ system }) => system.regeneration)).toBe(2);
  });

  test("what is typed on a defense's sheet reaches an attack", async () => {
    const gm = await table.join();
    const sheet = await openSheet(gm, "Bank Clerk");
    await fillIn(sheet, "Edit Force Field", { Kind: "Damage Negation", "Energy DCs": "3" });
    await fillIn(sheet, "Add defense", { Kind: "Damage Reduction", "Energy share": "50%" });
    await dragToken(gm, "Blaster", "Bank Clerk");
    const card = await roll(gm, HIT, threes(10), sixes(2));
    await shows(card, "Damage Negation 21 7", "Less defenses (10 / 10) 11 0", "Damage Reduction 5 0");
  });

  test("a sheet reloads a power, cures a loss, breaks out of Mind Control, and follows the fight", async () => {
    const gm = await table.join();
    const sheet = windowTitled(gm, "Blaster");
    await give(gm, "Blaster", {
      name: "Flare",
      type: "attack",
      system: { modifiers: named({ charges: { count: 1 } }) },
    });
    await dragAttack(gm, "Flare", "Mook 1");
    await toggle(gm, "Push").check();
    await field(dialog(gm), "Active points").fill("10");
    await roll(gm, MISS, ones(3));
    await shows(itemRow(gm, "Flare"), "0/1 charges", "Lost to a push");
    await button(sheet, "Cure").click();
    await button(itemRow(gm, "Flare"), "Reload Flare").click();
    await shows(itemRow(gm, "Flare"), "1/1 charges");
    await lacks(itemRow(gm, "Flare"), "Lost to a push");

    const villain = await openSheet(gm, "Bank Clerk");
    await dragAttack(gm, "Mind Control", "Blaster");
    await choose(gm, "Effect sought", "EGO +20");
    await roll(gm, HIT, fours(12));
    await button(villain, "Close Window").click();
    await queueDice(gm, HIT);
    await button(sheet, "Break out (8-)").click();
    await lacks(sheet, "Mind Control");

    await begin(gm, "Blaster", "Brick");
    await shows(sheet.locator(".s12-phase"), "Up now");
    await move(gm);
    await lacks(sheet.locator(".s12-phase"), "Up now");
  });

  test("a player's dialog takes a guessed DCV and a further attack, and drops a target that is hidden", async () => {
    const gm = await table.join();
    const player = await table.join(BLASTER);
    await dragAttack(player, "Energy Blast", "Bank Clerk");
    await field(dialog(player), "Guess their DCV").fill("9");
    await shows(dialog(player), "Bank Clerk 50%");
    await button(dialog(player), "+ Another attack").click();
    await choose(player, "Target of the further attack", "Mook 1");
    await shows(dialog(player), "Bank Clerk 26%", "For all the attacks together.");
    await changeToken(gm, "Bank Clerk", { hidden: true });
    await shows(dialog(player), "There is no target.");
    await lacks(dialog(player), "Bank Clerk");
  });

  test("a click on the map says where a foe or a car is thrown, and where a Dive for Cover goes", async () => {
    const gm = await table.join();
    await openSheet(gm, "Brick");
    await dragManeuver(gm, "Grab", "Mook 3");
    await cardAction(await roll(gm, HIT, threes(12), ones(1)), "Throw away", gm, ones(3));
    await clickCell(gm, 12, 7);
    await standsAt(gm, "Mook 3", 12, 7);

    await dropOnCell(await packEntry(gm, "Things", "Car"), 11, 7);
    await sidebar(gm, "Chat");
    await dragManeuver(gm, "Throw", "Car");
    await choose(gm, "Throw", "Away");
    await button(dialog(gm), "Pick where they land").click();
    await clickCell(gm, 11, 4);
    await shows(summary(gm), "3″ of 12″");
    await roll(gm);
    // It is two hexes across, and this is the hex at its corner.
    await standsAt(gm, "Car", 10, 4);

    await begin(gm, "Assassin", "Blaster");
    await press(gm, "Blaster", "Dive for Cover");
    await queueDice(gm, threes(3));
    await clickCell(gm, 12, 2);
    await standsAt(gm, "Blaster", 12, 2);
    await has(gm, "Blaster", { statuses: ["prone"] });
  });

  test("each house rule has a switch in the settings, and knockback can be automatic", async () => {
    const gm = await table.join();
    const panel = await sidebar(gm, "Settings");
    for (const key of SWITCHES) await field(panel, t(`setting.${key}.name`)).selectOption("By the book");
    await setSetting(gm, "Knockback", "Automatically");
    const before = await cellOf(gm, "Bank Clerk");
    await dragAttack(gm, "Energy Blast", "Bank Clerk");
    await shows(await roll(gm, HIT, threes(10), sixes(1), threes(1)), "Applied");
    await expect.poll(() => cellOf(gm, "Bank Clerk")).not.toEqual(before);

    const { house } = table.world().messages.at(-1).system.input.attacks[0].situation.ruleset;
    expect(house).toEqual(Object.fromEntries(SWITCHES.map((key) => [key, false])));
  });
});
