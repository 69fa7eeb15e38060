/** What a player's client could send or write without the system's buttons. The referee goes by who sent it. */
import { describe, expect, test } from "vitest";
import { askForRoll } from "../../src/client/campaign/party";
import { intentSchema } from "../../src/referee/intents";
import { readInput, resolveCard } from "../../src/rules/record/input";
import { resultOf } from "../../src/rules/record/result-of";
import { DAMAGE, Game, HIT, sixes, threes, type User } from "../driver";

const AMENDMENT = { verdict: "hit", surprised: "outOfCombat", defense: 0, vulnerability: 2 };

/** An edit of a card's input, after which its result is worked out again to match. */
const ofInput = (edit: (input: any, table: Table) => unknown) => (system: any, table?: Table) => {
  edit(system.input, table!);
  system.result = resultOf(resolveCard(readInput(system.input)!));
};

class Table extends Game {
  readonly blaster = this.player("Blaster");
  readonly brick = this.player("Brick");

  get lastMessage() {
    return this.store.messages.at(-1)!;
  }

  /** Everything about everyone but the Blaster. */
  get others(): string {
    const tokens = this.scene.tokens.filter(({ name }) => name !== "Blaster");
    return JSON.stringify(tokens.map(({ corner, actor }) => [corner, actor!.system, actor!.statuses]));
  }

  /** The key of the refusal, or "done". The request is about the last card or the combat. */
  async ask(user: User, wish: object): Promise<string> {
    const card = this.store.messages.at(-1);
    const [combat] = this.store.combats;
    const about = { card: card?.id, revision: card?.system.revision, combat: combat?.id, step: combat?.fight.step };
    return user.client.askReferee({ ...about, ...wish } as any).then(
      () => "done",
      (error) => error.key ?? Promise.reject(error),
    );
  }

  apply(user: User) {
    return this.ask(user, { kind: "apply", parts: "all" });
  }

  undo(user: User) {
    return this.ask(user, { kind: "undo" });
  }

  cardAction(user: User, kind: string, more = {}) {
    return this.ask(user, { kind: "cardAction", action: { target: 0, kind, ...more } });
  }

  /** Posts a copy of the last card under this user's name, after `edit` has had its `system`. */
  async forge(user: User, edit: (system: any) => unknown = () => null) {
    const { type } = this.lastMessage;
    const system = structuredClone(this.lastMessage.system);
    if (type === "attack") Object.assign(system, { receipts: [], revision: 0, undone: false });
    edit(system);
    await user.client.post({ type, system, whisper: [] } as any);
  }

  /** Changes the last card, as its author can. */
  rewrite(edit: (system: any) => unknown) {
    const system = structuredClone(this.lastMessage.system);
    edit(system);
    this.lastMessage.system = system;
  }

  /** The Blaster hits the Bank Clerk for 15. */
  async blast() {
    const dialog = await this.blaster.attack("Blaster", "Energy Blast", "Bank Clerk");
    (await dialog.roll([3, 3, 4], DAMAGE, [1, 1])).shows("Applied");
  }
}

test("every kind of request is tried below", () => {
  const kinds = intentSchema.options.map(({ entries }) => entries.kind.literal);
  expect(kinds).toEqual(["apply", "undo", "cardAction", "reveal", "answer", "clock", "figure"]);
});

test("a request for a roll takes no answer for another player's character", async () => {
  const table = new Table();
  await askForRoll(table.gm.client);
  await table.gm.prompt.click("Ask");
  const answer = { kind: "answer", actor: table.actor("Brick").uuid, faces: [1, 1, 1] };
  expect(await table.ask(table.blaster, answer)).toBe("notYours");
  expect(await table.ask(table.brick, answer)).toBe("done");
});

describe("another player's card", () => {
  test("cannot be undone or acted on", async () => {
    const table = new Table();
    await table.blast();
    const before = table.others;
    expect(await table.undo(table.brick)).toBe("notYours");
    expect(await table.cardAction(table.brick, "knockback")).toBe("notYours");
    expect(table.others).toBe(before);
  });

  test("cannot be applied, nor can a copy of it", async () => {
    const table = new Table();
    await table.blast();
    expect(await table.undo(table.blaster)).toBe("done");
    expect(await table.apply(table.brick)).toBe("notYours");
    await table.forge(table.brick);
    expect(await table.apply(table.brick)).toBe("notYours");
    expect(table.vitals("Bank Clerk").stun).toBe(40);
  });
});

describe("a player's own card", () => {
  test("takes none of the GM's actions from them", async () => {
    const table = new Table();
    await table.blast();
    const before = table.others;
    expect(await table.cardAction(table.blaster, "amend", { amend: AMENDMENT })).toBe("notYours");
    for (const action of ["miss", "immune", "injure", "floorBreaks", "land", "collide", "breakfall", "reflect"])
      expect(await table.cardAction(table.blaster, action), action).toMatch(/notYours|notOpen/);
    expect(table.others).toBe(before);
  });

  test("cannot leave out someone whom its area catches", async () => {
    const table = new Table();
    table.equip("Blaster", "Fireball");
    const dialog = await table.blaster.attack("Blaster", "Fireball", "Agent 10");
    (await dialog.roll(HIT, threes(60))).shows("Applied");
    await table.undo(table.blaster);
    await table.forge(
      table.blaster,
      ofInput(({ attacks: [attack] }) => {
        for (const list of [attack.targets, attack.situation.targets, attack.choices.surprised]) list.pop();
      }),
    );
    expect(await table.apply(table.blaster)).toBe("changedSinceRoll");
  });

  const FORGERIES: Record<string, (system: any, table: Table) => unknown> = {
    "a lower defense": ofInput(({ attacks }) => (attacks[0].situation.targets[0].defense.total = 0)),
    "a Vulnerability": ofInput(({ attacks }) => (attacks[0].situation.targets[0].vulnerability.stun = 2)),
    "another target": ofInput(({ attacks }, table) => (attacks[0].targets[0].token = table.token("Mook 1").uuid)),
    "another actor": ofInput(({ attacks }, table) => (attacks[0].targets[0].actor = table.actor("Assassin").uuid)),
    "an amendment": ofInput((input) => (input.actions = [{ target: 0, kind: "amend", amend: AMENDMENT }])),
  };

  test.each(Object.keys(FORGERIES))("is not applied with %s written into it", async (forgery) => {
    const table = new Table();
    await table.blast();
    await table.undo(table.blaster);
    const before = table.others;
    await table.forge(table.blaster, (system) => FORGERIES[forgery]!(system, table));
    expect(await table.apply(table.blaster)).toBe("changedSinceRoll");
    expect(await table.cardAction(table.blaster, "knockback")).toMatch(/^(tooLateForAction|notOpen)$/);
    expect(table.others).toBe(before);
  });

  test.each([
    ["its damage", ({ parts }) => (parts[1].change.stun = 99)],
    ["what it shows", ({ rows }) => (rows[0].stun = 1)],
  ])("is applied by nobody once %s has been rewritten", async (_, edit) => {
    const table = new Table();
    await table.blast();
    await table.undo(table.blaster);
    table.rewrite(({ result }) => edit(result));
    for (const user of [table.blaster, table.gm]) {
      expect(await table.apply(user)).toBe("rollAgain");
      expect(await table.cardAction(user, "knockback")).toBe("cannotRework");
    }
    expect(table.vitals("Bank Clerk").stun).toBe(40);
  });

  test("cannot have a receipt of its own making redone", async () => {
    const table = new Table();
    await table.blast();
    table.rewrite((system) => {
      const [, blow] = system.receipts;
      system.revision = 7;
      Object.assign(blow, { outdated: true, receipt: { ...blow.receipt, id: "", after: blow.receipt.before } });
    });
    expect(await table.apply(table.blaster)).toBe("changedSinceRoll");
    expect(table.vitals("Bank Clerk").stun).toBe(25);
  });

  test("is not vouched for by a friend who takes it", async () => {
    const table = new Table();
    table.store.disconnectGM();
    const dialog = await table.blaster.attack("Blaster", "Energy Blast", "Bank Clerk");
    await expect(dialog.addTargets("Brick").roll(HIT, HIT, sixes(10))).rejects.toThrow("No GM is connected");
    table.rewrite(ofInput(({ attacks }) => attacks[0].situation.targets.forEach(({ defense }) => (defense.total = 0))));
    await table.store.connectGM();
    const { stun } = table.vitals("Brick");
    expect(await table.apply(table.brick)).toBe("done");
    expect(table.vitals("Brick").stun).toBeLessThan(stun);
    expect(await table.apply(table.blaster)).toBe("changedSinceRoll");
    expect(table.vitals("Bank Clerk").stun).toBe(40);
  });

  test("cannot be rewritten to undo more than it did", async () => {
    const table = new Table();
    await table.blast();
    table.rewrite(({ receipts }) => (receipts[1].receipt.after.stun = 99));
    expect(await table.undo(table.blaster)).toBe("tooLateToUndo");
    expect(table.vitals("Bank Clerk").stun).toBe(25);
  });

  test("cannot be rewritten to land twice", async () => {
    const table = new Table();
    await table.blast();
    table.rewrite((system) => Object.assign(system, { receipts: [], revision: 7 }));
    expect(await table.apply(table.blaster)).toBe("changedSinceRoll");
    expect(table.vitals("Bank Clerk").stun).toBe(25);
  });
});

describe("a villain's card", () => {
  test("cannot be copied to be reflected", async () => {
    const table = new Table();
    table.settings.applyMode = "click";
    table.equip("Blaster", "Missile Reflection");
    await (await table.gm.attack("Agent 1", "Pulse Rifle", "Blaster")).roll(HIT);
    table.blaster.lastCard.shows("Reflect");
    await table.forge(table.blaster);
    expect(await table.cardAction(table.blaster, "reflect")).toBe("tooLateForAction");
  });

  test("of a volley is not a player's to apply, undo or join", async () => {
    const table = new Table();
    table.settings.applyMode = "click";
    table.gm.select("Agent 1", "Agent 2");
    await (await table.gm.attack("Agent 1", "Pulse Rifle", "Brick")).roll(HIT, threes(8), HIT, threes(8));
    table.settings.applyMode = "automatic";
    table.blaster.lastCard.shows("Volley");
    expect(await table.apply(table.blaster)).toBe("notYours");
    expect(await table.undo(table.blaster)).toBe("notYours");
    await table.forge(
      table.blaster,
      ofInput(({ attacks }) => (attacks[0].attacker.token = table.token("Blaster").uuid)),
    );
    const before = table.others;
    await table.apply(table.blaster);
    expect(table.others).toBe(before);
    expect(await table.undo(table.blaster), "one shooter does not make the card theirs").toBe("notYours");
  });
});

describe("a grip", () => {
  async function brickHoldsAMook() {
    const table = new Table();
    const dialog = await table.brick.attack("Brick", "Grab", "Mook 3");
    (await dialog.roll(HIT, threes(12), threes(2))).shows("Applied");
    return table;
  }

  test("is its holder's to use, once", async () => {
    const table = await brickHoldsAMook();
    for (const action of ["squeeze", "throwDown", "hold"])
      expect(await table.cardAction(table.blaster, action), action).toBe("notYours");
    expect(await table.cardAction(table.blaster, "throwAway", { spot: { x: 1, y: 1 } })).toBe("notYours");
    expect(await table.cardAction(table.brick, "hold")).toBe("done");
    expect(await table.cardAction(table.brick, "squeeze")).toBe("notOpen");
  });

  test("of which one half is written by hand holds and drags nobody", async () => {
    const table = await brickHoldsAMook();
    const cell = table.cellOf("Mook 1");
    const [grip] = table.actor("Brick").system.lastingEffects;
    await table.change("Blaster", { lastingEffects: [{ ...grip, other: table.token("Mook 1").uuid }] });
    await table.setStatus("Blaster", "holding");
    await table.blaster.move("Blaster", 12, 3);
    expect(table.cellOf("Mook 1")).toEqual(cell);
    expect(table.vitals("Mook 1").statuses).toEqual([]);
    expect(table.vitals("Blaster").statuses).toEqual([]);
  });
});

test("a player changes only their own figure", async () => {
  const table = new Table();
  await table.blast();
  const rest = (name: string) => ({ kind: "figure", actor: table.actor(name).uuid, change: { kind: "rest" } });
  expect(await table.ask(table.brick, rest("Blaster"))).toBe("notYourFigure");
  expect(table.vitals("Blaster").end).toBe(45);
  expect(await table.ask(table.blaster, rest("Blaster"))).toBe("done");
  expect(table.vitals("Blaster").end).toBe(50);
});

test("only whoever made a PER roll has it tell a tier, and only once", async () => {
  const table = new Table();
  const { blaster, brick } = table;
  blaster.target("Bank Clerk");
  await blaster.sheet("Blaster").click(/^PER /);
  await blaster.prompt.click("Roll", HIT);
  brick.lastCard.shows("Bank Clerk");
  await table.change("Bank Clerk", { tierUnclear: true });

  await table.ask(blaster, { kind: "reveal" });
  await table.forge(brick, (system) => (system.tier = ""));
  expect(await table.ask(brick, { kind: "reveal" })).toBe("notYours");
  await table.forge(blaster, ({ check }) => (check.faces = [6, 6, 6]));
  expect(await table.ask(blaster, { kind: "reveal" })).toBe("cardGone");
  expect(table.actor("Bank Clerk").system.tierUnclear).toBe(true);
});

describe("while a villain is up, a player", () => {
  async function assassinIsUp() {
    const table = new Table();
    await table.blast();
    await table.gm.begin("Assassin", "Blaster");
    const combat = table.store.combats[0]!;
    const command = (what: unknown) => table.ask(table.blaster, { kind: "clock", command: what });
    const act = (name: string, kind: string) => {
      const { id } = combat.combatants.find(({ token }) => token.name === name)!;
      return command({ id, action: { kind }, overrule: true });
    };
    return { table, combat, command, act };
  }

  test("cannot move the clock", async () => {
    const { command } = await assassinIsUp();
    for (const move of ["next", "back", "undo", "nextTurn", "backTurn"])
      expect(await command(move), move).toBe("notYourPhase");
  });

  test("cannot act for him, act out of turn or overrule", async () => {
    const { act } = await assassinIsUp();
    expect(await act("Assassin", "recover")).toBe("notYourPhase");
    expect(await act("Blaster", "loseHold")).toBe("notYourPhase");
    expect(await act("Blaster", "recover")).toBe("notNow");
    expect(await act("Blaster", "abortToDodge")).toBe("done");
    expect(await act("Blaster", "abortToBlock")).toBe("barred");
  });

  test("cannot spend his Phase or his DCV with a message", async () => {
    const { table, combat } = await assassinIsUp();
    const before = table.gm.row("Assassin").html;
    const { up, combatants } = combat.fight.clock;
    const { id, phase } = combatants.find((seat) => seat.id === up!.ids[0])!;
    await table.forge(table.blaster, ({ result }) => {
      const maneuver = { name: "Off guard", dcv: -9, multiple: false };
      result.phaseUses = [{ combat: combat.id, combatant: id, phase, halves: null, risked: 0, maneuver }];
    });
    await table.store.settle();
    expect(table.gm.row("Assassin").html).toBe(before);
  });
});
