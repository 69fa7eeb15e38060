/**
 * Two tables play the same seeded fight. At the tidy one every card is amended at once. At the other the GM amends late,
 * clears the chat, sets the calendar back, copies tokens and reloads. The two must never differ.
 */
import fc from "fast-check";
import { expect, test } from "vitest";
import { Game, HIT, MISS, threes, type Screen } from "../driver";
import { SEEDED } from "../rules/support";

const TARGETS = ["Bank Clerk", "Assassin", "Agent 5"];
const FIGHTERS = ["Blaster", "Brick", "Assassin", "Agent 5"];
const EVERYONE = [...new Set([...FIGHTERS, ...TARGETS])];

const BOTH = [
  "hit",
  "hit",
  "hit",
  "next",
  "next",
  "next",
  "back",
  "undo",
  "grab",
  "grow",
  "replace",
  "rejoin",
] as const;
const UNTIDY = ["amend", "clearChat", "setBack", "copy", "reload"] as const;

const anyStep = fc.record({
  kind: fc.constantFrom(...BOTH, ...UNTIDY),
  who: fc.nat(5),
  hits: fc.boolean(),
  amendment: fc.record({
    verdict: fc.constantFrom("dice", "hit", "hit", "miss"),
    surprised: fc.constant("none"),
    defense: fc.nat(12),
    vulnerability: fc.constantFrom(1, 1.5),
  }),
});

class Table extends Game {
  readonly cards: string[] = [];
  private readonly unamended: (() => Promise<void>)[] = [];

  /** Nobody can be Stunned or felled, which would change what the others do next. */
  static async begin() {
    const table = new Table();
    table.useRules({ knockback: false });
    for (const name of TARGETS) {
      await table.change(name, { unstunnable: true, tier: "super", "characteristics.stun": 900, "stun.value": 900 });
      await table.change(name, { "characteristics.body": 900, "body.value": 900 });
    }
    await table.change("Blaster", { "characteristics.end": 900, "end.value": 900 });
    for (const name of TARGETS) table.give(name, { name: "Growth", type: "power", system: { kind: "growth" } });
    await table.place("Brick", 12, 8);
    await table.place("Assassin", 12, 7, { hidden: false });
    await table.gm.begin(...FIGHTERS);
    return table;
  }

  private ask(card: string, intent: object) {
    const { revision } = this.store.message(card)!.system;
    return this.gm.client.askReferee({ card, revision, ...intent } as any);
  }

  private async roll(dialog: Promise<{ roll(...faces: number[][]): Promise<Screen> }>, faces: number[]) {
    await (await dialog).roll(faces, threes(20));
    const card = this.store.messages.findLast(({ type }) => type === "attack")!.id;
    this.cards.push(card);
    return card;
  }

  async amendAll() {
    for (const amend of this.unamended.splice(0).reverse()) await amend();
  }

  async play({ kind, who, hits, amendment }) {
    const { gm } = this;
    const target = TARGETS[who % TARGETS.length]!;
    if (kind === "hit") {
      const card = await this.roll(gm.attack("Blaster", "Energy Blast", target), hits ? HIT : MISS);
      this.unamended.push(() => {
        this.store.script([threes(20)]);
        return this.ask(card, { kind: "cardAction", action: { target: 0, kind: "amend", amend: amendment } });
      });
    } else if (kind === "grab" && !this.vitals("Brick").statuses.includes("holding")) {
      await this.roll(gm.attack("Brick", "Grab", "Assassin"), HIT);
    } else if (kind === "grow") {
      await gm.sheet(target).switch("Growth");
    } else if (kind === "next") {
      for (let stop = 0; stop <= who; stop++) await this.moveClock("next");
    } else if (kind === "back" || kind === "undo") {
      // A step back leaves cards standing, so it parts a card from the time at which it was rolled.
      await this.amendAll();
      const card = this.cards.at(-1 - (who % 2));
      if (kind === "undo" && card) await this.ask(card, { kind: "undo" });
      if (kind === "back" && this.store.combats[0]!.fight.history.length > 1) await this.moveClock("back");
    } else if (kind === "replace") {
      await this.amendAll();
      await this.placeAgain("Assassin");
      this.joinCombat("Assassin");
    } else if (kind === "rejoin") {
      await this.leaveCombat("Agent 5");
      this.joinCombat("Agent 5");
    }
  }

  private moveClock(command: "next" | "back") {
    const { id, fight } = this.store.combats[0]!;
    return this.gm.client.askReferee({ kind: "clock", combat: id, step: fight.step, command });
  }

  async makeUntidy(kind: string) {
    if (kind === "amend" || kind === "clearChat") await this.amendAll();
    if (kind === "clearChat") this.clearChat();
    if (kind === "setBack") await this.advanceTime(-3600);
    if (kind === "reload") await this.store.connectGM();
    if (kind === "copy") {
      await this.copyToken("Agent 5", "Copy", 3, 3);
      await this.deleteToken("Copy");
    }
  }

  get reading() {
    const rows = this.gm.tracker.find(".s12-figure .s12-line");
    return {
      figures: EVERYONE.map((name) => this.vitals(name)),
      stop: this.gm.stop,
      rows: rows.html.replace(/\d{16}/g, ""),
    };
  }
}

test("amending late, clearing the chat, setting time back and copying or replacing figures change nothing", async () => {
  const run = fc.asyncProperty(fc.array(anyStep, { minLength: 30, maxLength: 30 }), async (steps) => {
    const tidy = await Table.begin();
    const untidy = await Table.begin();
    for (const step of steps) {
      await tidy.play(step);
      await tidy.amendAll();
      await untidy.play(step);
      await untidy.makeUntidy(step.kind);
      if (step.kind === "clearChat") for (const table of [tidy, untidy]) table.cards.length = 0;

      const has = (name: string, status: string) => untidy.vitals(name).statuses.includes(status);
      expect(has("Brick", "holding"), "a grip has two ends").toBe(has("Assassin", "held"));
      if (step.kind === "clearChat") expect(untidy.reading).toEqual(tidy.reading);
    }
    await untidy.amendAll();
    expect(untidy.reading).toEqual(tidy.reading);
  });
  await fc.assert(run, { ...SEEDED, numRuns: Number(process.env.RUNS ?? 6), endOnFailure: true });
}, 120_000);
