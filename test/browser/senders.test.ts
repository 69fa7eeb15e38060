/** What a player's client could send without the system's buttons. The referee goes by who really sent it. */
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { intentSchema } from "../../src/referee/intents";
import {
  addTargets,
  BLASTER,
  button,
  change,
  DAMAGE,
  dragAttack,
  has,
  itemRow,
  lastCard,
  onActor,
  roll,
  shows,
  vitals,
} from "./play/fight";
import { BRICK, cellOf, dragManeuver, equip, HIT, place, standsAt, threes } from "./play/melee";
import { openSheet, queueDice, setSetting, statusesOn, target, token, useTable, usually } from "./support";
import { begin, figure, isAt, prompt } from "./play/tracker";

declare const game: any, canvas: any;

const AMENDMENT = { verdict: "hit", surprised: "outOfCombat", defense: 0, vulnerability: 2 };

/** Posts a copy of the last card under this user's name, after `edit` has had its `system`. */
function forge(page: Page, edit: (system: any, uuidOf: (name: string) => string) => unknown = () => null) {
  return page.evaluate(`(async () => {
    const { type, system } = game.messages.contents.at(-1).toObject();
    if (type === "attack") Object.assign(system, { receipts: [], revision: 0, undone: false });
    (${edit})(system, (name) => canvas.scene.tokens.getName(name).uuid);
    await ChatMessage.implementation.create({ type, system });
  })()`);
}

function rewrite(page: Page, edit: (system: any) => unknown) {
  return page.evaluate(`(async () => {
    const message = game.messages.contents.at(-1);
    const { system } = message.toObject();
    (${edit})(system);
    await message.update({ system });
  })()`);
}

test("every kind of request is tried below", () => {
  const kinds = intentSchema.options.map(({ entries }) => entries.kind.literal);
  expect(kinds).toEqual(["apply", "undo", "rule", "reveal", "clock"]);
});

describe.each(usually(14))("a player's requests on v%i", (generation) => {
  const table = useTable(generation);
  let requests = 0;
  const emit = (page: Page, payload: object) =>
    page.evaluate((sent) => game.socket.emit("system.segment-twelve", sent), payload);

  /** The key of the refusal, or "done". It is about the last card or the combat, and claims to come from the GM. */
  async function ask(page: Page, wish: object, request = `request${++requests}`): Promise<string> {
    const { messages, combats, users } = table.world();
    const [card, [combat]] = [messages.at(-1), combats];
    const about = { card: card?._id, revision: card?.system.revision, combat: combat?._id };
    const replies = () =>
      table.faults.messages.filter(
        ({ payload, user }: any) => payload.reply === request && user === "Gamemaster",
      ) as any[];
    const before = replies().length;
    const intent = { ...about, step: combat?.system.fight.step, sender: users[0]._id, ...wish };
    await emit(page, { request, userId: users[0]._id, intent });
    await expect.poll(() => replies().length, { interval: 10 }).toBe(before + 1);
    return replies().at(-1).payload.refusal?.key ?? "done";
  }
  const apply = (page: Page) => ask(page, { kind: "apply", parts: "all" });
  const undo = (page: Page) => ask(page, { kind: "undo" });
  const call = (page: Page, ruling: string, more = {}) =>
    ask(page, { kind: "cardAction", action: { target: 0, ruling, ...more } });
  const npcs = () =>
    JSON.stringify([table.world().scenes, table.world().actors.filter(({ name }) => name !== "Blaster")]);

  async function blast(page: Page) {
    await dragAttack(page, "Energy Blast", "Bank Clerk");
    await shows(await roll(page, [3, 3, 4], DAMAGE, [1, 1]), "Applied");
  }

  test("another's card cannot be applied, undone or called on, and nobody but the GM amends", async () => {
    const [gm, player, other] = [await table.join(), await table.join(BLASTER), await table.join(BRICK)];
    await blast(player);
    const before = npcs();
    expect([await undo(other), await call(other, "knockback")]).toEqual(["notYours", "notYours"]);
    expect(await call(player, "amend", { amend: AMENDMENT })).toBe("notYours");
    for (const ruling of ["miss", "immune", "injure", "floorBreaks", "land", "collide", "breakfall", "reflect"])
      expect(await call(player, ruling), ruling).toMatch(/notYours|notOpen/);
    expect(npcs()).toBe(before);

    expect([await undo(player), await apply(other)]).toEqual(["done", "notYours"]);
    await forge(other);
    expect(await apply(other)).toBe("notYours");
    await has(gm, "Bank Clerk", { stun: 40 });
  });

  test("an area's card cannot leave out someone whom it catches", async () => {
    const [gm, player] = [await table.join(), await table.join(BLASTER)];
    await equip(gm, "Blaster", "Fireball");
    await dragAttack(player, "Fireball", "Agent 10");
    await shows(await roll(player, HIT, threes(60)), "Applied");
    await undo(player);
    await forge(player, ({ record }) => {
      for (const list of [record.targets, record.situation.targets, record.choices.surprised]) list.pop();
    });
    expect(await apply(player)).toBe("changedSinceRoll");
  });

  test("a card with figures of its own is not applied, nor vouched for by a friend who takes it", async () => {
    const [gm, player, friend] = [await table.join(), await table.join(BLASTER), await table.join(BRICK)];
    await blast(player);
    await undo(player);
    const before = npcs();
    const forgeries = [
      ({ record }) => (record.situation.targets[0].defense.total = 0),
      ({ record }) => (record.situation.targets[0].vulnerability.stun = 2),
      ({ record }, uuidOf) => (record.targets[0].token = uuidOf("Mook 1")),
      (system) =>
        (system.rulings = [
          {
            target: 0,
            ruling: "amend",
            amend: { verdict: "hit", surprised: "outOfCombat", defense: 0, vulnerability: 2 },
          },
        ]),
    ];
    for (const forgery of forgeries) {
      await forge(player, forgery);
      expect([await apply(player), await call(player, "knockback")].join(), String(forgery)).toMatch(
        /^changedSinceRoll,(tooLateForAction|notOpen)$/,
      );
      await player.evaluate(() =>
        game.messages.contents
          .at(-1)
          .delete()
          .then(() => null),
      );
    }
    expect(npcs()).toBe(before);

    await table.leave(gm);
    await dragAttack(player, "Energy Blast", "Bank Clerk");
    await addTargets(player, "Brick");
    await roll(
      player,
      HIT,
      HIT,
      DAMAGE.map(() => 6),
    );
    await rewrite(player, ({ record }) => record.situation.targets.forEach(({ defense }) => (defense.total = 0)));
    const back = await table.join();
    const { stun } = await vitals(back, "Brick");
    expect(await apply(friend)).toBe("done");
    expect((await vitals(back, "Brick")).stun).toBeLessThan(stun);
    expect(await apply(player)).toBe("changedSinceRoll");
    await has(back, "Bank Clerk", { stun: 40 });
  });

  test("rewriting one's own card neither lands it twice nor undoes more than it did", async () => {
    const [gm, player] = [await table.join(), await table.join(BLASTER)];
    await blast(player);
    await rewrite(player, ({ receipts }) => (receipts[1].receipt.after.stun = 99));
    expect(await undo(player)).toBe("tooLateToUndo");
    await rewrite(player, (system) => Object.assign(system, { receipts: [], revision: 7 }));
    expect(await apply(player)).toBe("changedSinceRoll");
    await has(gm, "Bank Clerk", { stun: 25 });
  });

  test("nobody attacks in a villain's name to reflect it, or joins a villain to their volley", async () => {
    const [gm, player] = [await table.join(), await table.join(BLASTER)];
    await setSetting(gm, "Apply results", "On a click");
    await equip(gm, "Blaster", "Missile Reflection");
    await onActor(gm, "Agent 1", (actor) =>
      actor.items.getName("Pulse Rifle").attack({ targets: [canvas.scene.tokens.getName("Blaster")] }),
    );
    await roll(gm, HIT);
    await shows(lastCard(player), "Reflect");
    await forge(player);
    expect(await call(player, "reflect")).toBe("tooLateForAction");

    await openSheet(gm, "Agent 1");
    await token(gm, "Agent 2").press("Shift+Space");
    await target(gm, "Brick");
    await button(itemRow(gm, "Pulse Rifle"), "Pulse Rifle").click();
    await roll(gm, HIT, threes(8), HIT, threes(8));
    await setSetting(gm, "Apply results", "Automatically");
    await shows(lastCard(player), "Volley");
    expect([await apply(player), await undo(player)]).toEqual(["notYours", "notYours"]);
    await forge(player, ({ record }, uuidOf) => (record.attacker.token = uuidOf("Blaster")));
    const before = npcs();
    await apply(player);
    expect(npcs()).toBe(before);
  });

  test("a grip is its holder's to use, and half a grip written by hand holds and drags nobody", async () => {
    const [gm, brick, other] = [await table.join(), await table.join(BRICK), await table.join(BLASTER)];
    await dragManeuver(brick, "Grab", "Mook 3");
    await shows(await roll(brick, HIT, threes(12), threes(2)), "Applied");
    for (const ruling of ["squeeze", "throwDown", "hold"]) expect(await call(other, ruling)).toBe("notYours");
    expect(await call(other, "throwAway", { spot: { x: 1, y: 1 } })).toBe("notYours");
    expect([await call(brick, "hold"), await call(brick, "squeeze")]).toEqual(["done", "notOpen"]);

    const cell = await cellOf(gm, "Mook 1");
    await onActor(other, "Blaster", async (actor) => {
      const [grip] = game.actors.getName("Brick").system.toObject().marks;
      await actor.update({ "system.marks": [{ ...grip, other: canvas.scene.tokens.getName("Mook 1").uuid }] });
      await actor.toggleStatusEffect("holding", { active: true });
    });
    await place(other, "Blaster", 12, 3);
    await undo(other);
    await standsAt(gm, "Mook 1", ...cell);
    expect([await statusesOn(gm, "Mook 1"), await statusesOn(gm, "Blaster")]).toEqual([[], []]);
  });

  test("only whoever made a PER roll has it tell a tier, and only once", async () => {
    const [gm, player, other] = [await table.join(), await table.join(BLASTER), await table.join(BRICK)];
    const isUnclear = () => onActor(gm, "Bank Clerk", ({ system }) => system.tierUnclear);
    await onActor(player, "Blaster", (actor) => actor.rollCheck("perception"));
    await prompt(player).locator("[name=sizingUp]").selectOption({ label: "Bank Clerk" });
    await queueDice(player, HIT);
    await prompt(player).locator("[type=submit]").click();
    await shows(lastCard(other), "Bank Clerk");
    await change(gm, "Bank Clerk", { "system.tierUnclear": true });

    await ask(player, { kind: "reveal" });
    await forge(other, (system) => (system.tier = ""));
    expect(await ask(other, { kind: "reveal" })).toBe("notYours");
    await forge(player, ({ check }) => (check.faces = [6, 6, 6]));
    expect([await ask(player, { kind: "reveal" }), await isUnclear()]).toEqual(["cardGone", true]);
  });

  test("the clock moves only for whoever is up, and a message cannot spend another's Phase or DCV", async () => {
    const [gm, player] = [await table.join(), await table.join(BLASTER)];
    await blast(player);
    await begin(gm, "Assassin", "Blaster");
    const seats = Object.fromEntries(
      await gm.evaluate(() => game.combat.combatants.map(({ token, id }) => [token.name, id])),
    );
    const clock = (command: unknown, request?: string) => ask(player, { kind: "clock", command }, request);
    const action = (name: string, what: string, request?: string) =>
      clock({ id: seats[name], action: { kind: what }, overrule: true }, request);

    for (const move of ["next", "back", "undo", "nextTurn", "backTurn"])
      expect(await clock(move), move).toBe("notYourPhase");
    expect([await action("Assassin", "recover"), await action("Blaster", "loseHold")]).toEqual([
      "notYourPhase",
      "notYourPhase",
    ]);
    expect(await action("Blaster", "recover")).toBe("notNow");
    expect([await action("Blaster", "abortToDodge", "abort"), await action("Blaster", "abortToBlock")]).toEqual([
      "done",
      "barred",
    ]);
    await gm.evaluate(() =>
      game.combat
        .previousTurn()
        .then(() => game.combat.nextTurn())
        .then(() => null),
    );
    const { step } = table.world().combats[0].system.fight;
    await action("Blaster", "abortToDodge", "abort");
    expect(table.world().combats[0].system.fight.step, "a late copy").toBe(step);

    await isAt(gm, "12 Assassin");
    const row = async () => (
      await gm.evaluate("ui.combat.render().then(() => null)"),
      figure(gm, "Assassin").innerHTML()
    );
    const before = await row();
    await forge(player, (system) => {
      const { up, seats } = game.combat.system.fight.clock;
      system.phase = [game.combat.id, up.ids[0], seats.find(({ id }) => id === up.ids[0]).phase].join(":");
      system.guard = { phase: system.phase, name: "Off guard", dcv: -9, multiple: false };
    });
    await undo(player);
    expect(await row()).toBe(before);
  });

  test("a player cannot pass for the referee, or for a GM with a volley", async () => {
    const [gm, player, other] = [await table.join(), await table.join(BLASTER), await table.join(BRICK)];
    await begin(gm, "Assassin", "Blaster");
    const blaster = await gm.evaluate(() => canvas.scene.tokens.getName("Blaster").uuid);
    await emit(other, { incoming: [blaster] });
    await emit(other, { claim: "", term: 1e15 });
    await emit(other, { reply: "next", refusal: null });
    expect(await ask(player, { kind: "clock", command: "next" }, "next")).toBe("notYourPhase");
    expect(table.faults.messages.filter(({ payload }: any) => payload.yieldsTo)).toEqual([]);
    expect(await prompt(player).count()).toBe(0);
  });
});
