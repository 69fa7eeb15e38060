/** What macros and modules may rely on. A name here can be added to, and never removed or changed. */
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { fromRoot } from "../../tools/paths";
import {
  addTargets,
  BLASTER,
  button,
  cancel,
  dialog,
  dragAttack,
  has,
  lacks,
  lastCard,
  onActor,
  roll,
  shows,
  toggle,
} from "./play/fight";
import { cardAction, HIT } from "./play/melee";
import { cards, hotbarSlot, notices, setSetting, target, token, usually, useTable, windowTitled } from "./support";

const [CALLS_EXAMPLE, HOOKS_EXAMPLE] = [
  ...readFileSync(fromRoot("docs/api.md"), "utf8").matchAll(/```js\n([^]*?)```/g),
].map(([, code]) => code);

/** Runs a macro's text, with `actor` the Blaster. Gives the reason if it rejects. */
function macro(page: Page, code: string): Promise<string | null> {
  return page.evaluate(`(async () => {
    const named = (name) => canvas.scene.tokens.getName(name);
    const { actor } = named("Blaster");
    const blast = actor.items.getName("Energy Blast");
    ${code}
  })().then(() => null, (error) => error.message)`);
}

const METHODS = {
  "game.system.api": ["attack", "maneuver", "switchPower", "systemCheck"],
  "game.actors.getName('Blaster')": [
    "edit",
    "maneuver",
    "takeRecovery",
    "pushPowers",
    "rollCheck",
    "rest",
    "cure",
    "switchIdentity",
  ],
  "game.actors.getName('Blaster').items.getName('Energy Blast')": ["attack", "reload", "switchPower"],
  "CONFIG.Combat.documentClass.prototype": ["startCombat", "nextTurn", "previousTurn", "nextRound", "previousRound"],
};

describe.each(usually(13))("the API on v%i", (generation) => {
  const table = useTable(generation);

  test("every documented method is there", async () => {
    const gm = await table.join();
    for (const [owner, names] of Object.entries(METHODS)) {
      expect(
        await gm.evaluate(`${JSON.stringify(names)}.filter((name) => typeof ${owner}[name] !== "function")`),
        owner,
      ).toEqual([]);
    }
  });

  test("hooks can forbid an attack, and are told of it and of its being applied", async () => {
    const gm = await table.join();
    const player = await table.join(BLASTER);
    const listen = `globalThis.heard = []; ["attack", "applied"].forEach((name) => Hooks.on("segment-twelve." + name, (message, results) => heard.push([name, message.type, results])))`;
    await Promise.all([gm.evaluate(listen), player.evaluate(listen)]);
    await player.evaluate(`Hooks.once("segment-twelve.preAttack", ({ attacker, targets, item, maneuver }) => {
      heard.push([attacker.name, targets[0].name, item.name, maneuver]);
      return false;
    })`);
    await dragAttack(player, "Energy Blast", "Mook 1");
    await button(dialog(player), /^Roll/).click();
    await shows(notices(player), "A module has stopped this attack.");
    expect(await cards(gm).count()).toBe(0);
    await roll(player, HIT);
    await has(gm, "Mook 1", { statuses: ["takenOut"] });

    const uuid = expect.stringMatching(/^Scene\..*Token\./);
    const row = { attacker: uuid, target: uuid, hit: true, stun: 0, body: 0, takenOut: true };
    expect(await player.evaluate("heard")).toEqual([
      ["Blaster", "Mook 1", "Energy Blast", "strike"],
      ["attack", "attack", [{ ...row, applied: false }]],
    ]);
    await expect.poll(() => gm.evaluate("heard")).toEqual([["applied", "attack", [{ ...row, applied: true }]]]);
  });

  test("the manual's tally follows each row as it is applied and undone", async () => {
    const gm = await table.join();
    await setSetting(gm, "Apply results", "On a click");
    await macro(gm, `${HOOKS_EXAMPLE}; globalThis.tally = felled`);
    const tally = () => expect.poll(() => gm.evaluate("[...tally.values()]"));
    await dragAttack(gm, "Energy Blast", "Mook 1");
    await addTargets(gm, "Mook 2");
    await roll(gm, HIT, HIT);
    await cardAction(lastCard(gm), "Apply to Mook 2");
    await tally().toEqual([1]);
    await cardAction(lastCard(gm), "Apply to Mook 1");
    await tally().toEqual([2]);
    await cardAction(lastCard(gm), "Undo");
    await tally().toEqual([0]);
  });

  test("preAttack names each standard maneuver by its key", async () => {
    const gm = await table.join();
    await gm.evaluate(
      `Hooks.on("segment-twelve.preAttack", ({ item, maneuver }) => { globalThis.heard = [item, maneuver]; return false; })`,
    );
    for (const key of ["strike", "grab", "presence"]) {
      await macro(gm, `await named("Brick").actor.maneuver("${key}", { targets: named("Mook 3") })`);
      await button(dialog(gm), /^Roll/).click();
      await expect.poll(() => gm.evaluate("globalThis.heard")).toEqual([null, key]);
    }
  });

  test("targets may be tokens, documents or UUIDs, alone or in any iterable", async () => {
    const player = await table.join(BLASTER);
    expect(await macro(player, CALLS_EXAMPLE)).toBeNull();
    await shows(dialog(player).locator(".s12-targets"), "Mook 1");
    await has(player, "Blaster", { stun: 30 });
    await cancel(player);
    await target(player, "Mook 2");
    const mook = `named("Mook 2")`;
    for (const options of [
      "null",
      ...["game.user.targets", `${mook}.object`, `${mook}.uuid`, `[${mook}, ${mook}.uuid]`].map(
        (each) => `{ targets: ${each} }`,
      ),
    ]) {
      expect(await macro(player, `await blast.attack(${options})`), options).toBeNull();
      await shows(dialog(player).locator(".s12-target"), "Mook 2");
      await dialog(player).locator(":focus").waitFor();
      await cancel(player);
    }
  });

  test("a macro's attack is its figure's alone, whoever is selected", async () => {
    const gm = await table.join();
    for (const name of ["Mook 1", "Mook 2"]) await token(gm, name).press("Shift+Space");
    await macro(
      gm,
      `await named("Mook 1").actor.items.getName("Heavy Pistol").attack({ targets: [named("Blaster")] })`,
    );
    await shows(dialog(gm), "Mook 1", "Surprised");
    await lacks(dialog(gm), "Mook ×");
  });

  test("a wrong argument is refused with what is wanted", async () => {
    const player = await table.join(BLASTER);
    await target(player, "Mook 1");
    for (const [code, reason] of [
      ["blast.attack({ targets: [undefined] })", "Each target must be a token"],
      ["blast.attack({ targets: 'Mook 1' })", "Each target must be a token"],
      ["blast.attack({ targets: [actor] })", "Each target must be a token"],
      ["blast.attack({ targets: canvas.scene.uuid + '.Token.0123456789abcdef' })", "has been deleted"],
      ["actor.maneuver('Grab')", "“Grab” is not known here. Use one of: strike, grab,"],
      ["actor.maneuver(blast.id)", "is not known here"],
      ["actor.rollCheck('DEX')", "Use one of: str, dex, con, int, ego, pre, perception."],
      ["actor.edit()", "an object that holds the changes"],
    ]) {
      expect(await macro(player, `await ${code}`), code).toContain(reason);
    }
    for (const [code, reason] of [
      ["attack(blast.id)", "the UUID of an Item"],
      ["attack(actor.uuid)", "Only an attack on a character's sheet"],
      ["maneuver(actor, 'grab')", "the UUID of an Actor"],
      ["maneuver(actor.uuid)", "“undefined” is not known here"],
    ]) {
      expect(await macro(player, `await game.system.api.${code}`), code).toBeNull();
      await shows(notices(player), reason);
    }
    expect(await dialog(player).count()).toBe(0);
  });

  test("every method refuses a figure that is not the caller's", async () => {
    const player = await table.join(BLASTER);
    const methods = [
      "edit({ name: 'X' })",
      "maneuver('grab')",
      "takeRecovery()",
      "pushPowers()",
      "rollCheck('ego')",
      "rest()",
      "cure('')",
    ];
    for (const method of [
      ...methods,
      ...["attack", "reload"].map((name) => `items.getName("Heavy Pistol").${name}()`),
    ]) {
      expect(await macro(player, `await named("Mook 1").actor.${method}`), method).toBe("You do not control Mook 1.");
    }
  });

  test("edit keeps damage and statuses, with dotted keys or nested ones, and rest and cure mend", async () => {
    await table.join();
    const player = await table.join(BLASTER);
    await macro(player, `await actor.edit({ system: { stun: { value: -5 } } })`);
    await has(player, "Blaster", { stun: -5, statuses: expect.arrayContaining(["knockedOut"]) });
    await macro(
      player,
      `await actor.edit({ "system.stun.value": 30, "system.end.value": 20, "system.body.value": 8 })`,
    );
    await macro(
      player,
      `for (const pool of ["stun", "body", "end"]) await actor.edit({ system: { characteristics: { [pool]: actor.system.characteristics[pool] + 2 } } })`,
    );
    await has(player, "Blaster", { stun: 32, end: 22, body: 10, statuses: expect.not.arrayContaining(["knockedOut"]) });

    await dragAttack(player, "Energy Blast", "Mook 1");
    await toggle(player, "Push").check();
    await player.getByLabel("Active points").fill("10");
    await shows(await roll(player, [6, 6, 5], [1, 1, 1]), "Applied");
    const lost = () =>
      expect.poll(() => onActor(player, "Blaster", ({ system }) => system.losses.map(({ name }) => name)));
    await macro(player, `await actor.rest(); await actor.cure("nothing")`);
    await has(player, "Blaster", { stun: 42 });
    await lost().toContain("Energy Blast");
    await macro(player, `for (const { id } of actor.system.losses) await actor.cure(id)`);
    await lost().toEqual([]);
  });

  test("a method of a compendium's actor writes to that actor, which only the compendium's lock refuses", async () => {
    const gm = await table.join();
    const rest = `(async () => {
      const [actor] = await game.packs.get("segment-twelve.supers").getDocuments();
      actor.updateSource({ "system.stun.value": 1 });
      return actor.rest().catch(({ message }) => message);
    })()`;
    expect(await gm.evaluate(rest)).toContain("locked compendium");
  });

  test("a standard maneuver goes on the hotbar, and the dialog's toggles link to their rules", async () => {
    const player = await table.join(BLASTER);
    await button(player.locator(".s12-standard"), "Grab").dragTo(hotbarSlot(player, 1));
    await target(player, "Mook 1");
    await hotbarSlot(player, 1).locator("img").click();
    await shows(dialog(player).getByRole("status"), "grip 2d6");
    await button(dialog(player), "Read the rule: Push").click();
    await shows(windowTitled(player, /Rules/), "risk dice");
  });
});
