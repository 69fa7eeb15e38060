import { describe, expect, test } from "vitest";
import { MONTH } from "../../src/rules/state/push-recovery";
import { passTime } from "../../src/rules/state/downtime";
import { presetRuleset } from "../../src/rules/core/ruleset";
import { TestFight, power, stateWith } from "./fight";
import { named } from "./modifiers";

/** A hero of SPD 4, REC 8 and CON 18, and a villain of SPD 6 who goes first. */
const withHero = (hero, switches = {}) => new TestFight({ villain: { spd: 6, dex: 27 }, hero }, switches);
const down = (stun, rest = {}) => ({ stun, statuses: ["knockedOut"], ...rest });
const pools = (bout) => bout.state("hero").pools;

describe("stepping back", () => {
  test("across post-12 and forward again gives one Recovery, and rolls no die twice", () => {
    const bout = new TestFight({ hero: { stun: 10 }, npc: down(-3, { spd: 1 }) }).until("12 hero");
    bout.dice = [2, 2, 2];
    bout.next();
    expect([pools(bout).stun, bout.state("npc").pools.stun]).toEqual([18, 5]);
    expect([pools(bout.back()).stun, bout.state("npc")]).toEqual([10, stateWith(down(-3))]);
    bout.dice = [6, 6, 6];
    bout.next();
    expect([pools(bout).stun, bout.state("npc").pools.stun, bout.rollsMade]).toEqual([18, 5, 1]);
  });

  test("keeps a blow that landed since", () => {
    const bout = withHero({ stun: 20 }).until("2 villain");
    bout.hit("hero", 5);
    expect(pools(bout.back()).stun).toBe(15);
  });

  test.each([true, false])("and undoing a wrong hit restore everything, whichever comes first", (undoFirst) => {
    const bout = withHero({}).until("12 hero");
    const undo = bout.hit("hero", 19);
    bout.until("3 hero");
    if (undoFirst) undo();
    bout.back().back();
    if (!undoFirst) undo();
    expect([bout.up, bout.state("hero")]).toEqual(["12 hero", stateWith()]);
  });

  test("restores everything even when another step comes between the undo and the steps back", () => {
    const bout = withHero({
      movement: [power("field", { modifiers: named({ typedEnd: { end: 2 } }) })],
      activePowers: ["field"],
    }).until("12 hero");
    const undo = bout.hit("hero", 15);
    bout.until("3 hero");
    undo();
    bout.next();
    expect(pools(bout.back().back().back())).toEqual({ stun: 40, body: 10, end: 40 });
  });

  test("replays a player's knockout roll without asking again", () => {
    const bout = withHero(down(-20, { pc: true })).until("12 hero");
    bout.act("hero", "wake", { faces: [1, 1, 2] });
    expect(pools(bout.back()).stun).toBe(-20);
    bout.next();
    expect([pools(bout).stun, bout.combatantState("hero").owed]).toEqual([-12, []]);
  });

  test("remembers a bounded number of steps", () => {
    const bout = withHero({});
    bout.next(100);
    const size = JSON.stringify(bout.fight).length;
    bout.next(100);
    expect(JSON.stringify(bout.fight).length).toBeLessThan(size * 1.05);
  });
});

describe("Stunned", () => {
  test("outlasts post-12, and takes half a Phase to shake off, or a whole one by the book", () => {
    const halves = [true, false].map((stunned) => {
      const bout = withHero({}, { stunned }).until("12 hero");
      bout.hit("hero", 19);
      expect(bout.until("2 villain").state("hero").statuses).toEqual(["stunned"]);
      expect(bout.until("3 hero").state("hero").statuses).toEqual([]);
      return [bout.combatantState("hero").halves, bout.act("hero", "recover")];
    });
    expect(halves).toEqual([
      [1, "needsFullPhase"],
      [2, "needsFullPhase"],
    ]);
  });
});

describe("Knocked Out", () => {
  test("an NPC rolls by itself with no stop, and has stops again once awake", () => {
    const bout = withHero(down(-3));
    bout.dice = [6, 6, 5, 5, 5, 4];
    expect(bout.next(3)).toEqual(["12 villain", "2 villain", "3 hero"]);
    expect(pools(bout)).toMatchObject({ stun: 5, end: 5 });
  });

  test("an NPC at -30 rolls only if the GM says so", () => {
    const rolls = [false, true].map(
      (keepsRolling) => withHero(down(-30, { arrangement: { keepsRolling } })).until("2 villain").rollsMade,
    );
    expect(rolls).toEqual([0, 2]);
  });

  test("a PC's rolls wait for the player, however many fall due", () => {
    const bout = withHero(down(-40, { pc: true })).until("3 hero");
    expect([bout.combatantState("hero").owed.length, bout.rollsMade]).toEqual([3, 0]);
  });

  test("by the book the chart applies in combat too", () => {
    const bout = withHero(down(-15, { pc: true }), { knockout: false }).until("2 villain");
    expect([pools(bout).stun, bout.rollsMade]).toEqual([-7, 0]);
    expect(pools(bout.until("4 villain")).stun).toBe(1);
  });

  test("Regeneration brings STUN however deep, under the house rule only", () => {
    const after = [true, false].map((knockout) =>
      pools(withHero(down(-50, { body: 5, regeneration: 2 }), { knockout }).until("2 villain")),
    );
    expect(after).toMatchObject([
      { stun: -48, body: 7 },
      { stun: -50, body: 7 },
    ]);
  });

  test("the dying lose 1 BODY a Turn, to death, unless the status is cleared", () => {
    expect(
      withHero({ body: -9, statuses: ["dying"] })
        .until("2 villain")
        .state("hero").statuses,
    ).toEqual(["dead"]);
    expect(pools(withHero({ body: -9 }).until("2 villain")).body).toBe(-9);
  });
});

describe("powers that stay on", () => {
  const movement = [
    power("hover", { modifiers: named({ typedEnd: { end: 1 } }), minimal: true }),
    power("field", { modifiers: named({ typedEnd: { end: 3 } }) }),
  ];
  const flying = (end, switches = {}) =>
    withHero({ end, movement, activePowers: ["hover", "field"] }, switches).until("3 hero");

  test("cost END each Phase, and STUN when it runs out", () => {
    const bout = flying(4);
    bout.until("8 villain");
    expect(pools(bout)).toMatchObject({ end: 0, stun: 40 });
    expect(pools(bout.until("10 villain"))).toMatchObject({ end: 0, stun: 34 });
  });

  test("go off for a Recovery, except minimal ones under the house rule", () => {
    const after = [true, false].map((recovering) => {
      const bout = flying(10, { recovering });
      bout.act("hero", "recover");
      return [bout.state("hero").activePowers, pools(bout).end, bout.back().state("hero").activePowers.length];
    });
    expect(after).toEqual([
      [["hover"], 21, 2],
      [[], 22, 2],
    ]);
  });
});

describe("pushes in one Phase", () => {
  const pushes = [
    { item: "str", by: 10 },
    { item: "running", by: 10 },
  ];

  test("share one risk roll, and a push in segment 12 gains nothing from that post-12", () => {
    const bout = withHero({}).until("12 hero");
    bout.act("hero", "push", { pushes });
    expect([pools(bout).end, bout.act("hero", "push", { pushes })]).toEqual([20, "pushedAlready"]);
    bout.dice = [2, 3, 4, 5, 6, 1];
    const regained = () => bout.state("hero").losses.map((loss) => `${loss.item} ${loss.regained}`);
    bout.next();
    expect([regained(), bout.rollsMade]).toEqual([["str 0", "running 0"], 1]);
    bout.until("3 hero").act("hero", "recover");
    expect(regained()).toEqual(["str 8", "running 8"]);
    bout.until("2 villain");
    expect(regained()).toEqual([]);
  });

  test.each(["haymaker", "hold"])("are not risked until the %s has been used", (action) => {
    const bout = withHero({}).until("3 hero");
    bout.act("hero", "push", { pushes });
    bout.dice = [1];
    if (action === "hold") expect([bout.hold("hero"), bout.act("hero", "actNext")]).toEqual(["4 villain", "4 villain"]);
    else bout.act("hero", action);
    expect([bout.next()[0], bout.state("hero").losses]).toEqual([expect.stringContaining("4 hero"), []]);
    bout.next();
    expect([bout.state("hero").losses.length, bout.rollsMade]).toEqual([2, 1]);
  });

  test("are risked when a hold lapses", () => {
    const bout = withHero({}).until("3 hero");
    bout.act("hero", "push", { pushes });
    bout.hold("hero");
    expect([bout.rollsMade, bout.until("6 hero").rollsMade]).toEqual([0, 1]);
  });

  test("by the book stop at 10 and risk nothing", () => {
    const bout = withHero({}, { pushing: false }).until("12 hero");
    expect(bout.act("hero", "push", { pushes: [{ item: "str", by: 11 }] })).toBe("pushLimit");
    bout.act("hero", "push", { pushes });
    expect([bout.until("3 hero").rollsMade, bout.state("hero").losses]).toEqual([0, []]);
  });
});

describe("off the speed chart", () => {
  const after = (seconds, state, preset: any = "house") =>
    passTime(stateWith(state), 4, 0, seconds, presetRuleset(preset));

  test.each([
    [-16, 3, 0],
    [-17, 11, -17],
    [-17, 12, -1],
    [-33, 59, -33],
    [-33, 60, -17],
    [-49, 1e9, -49],
  ])("with REC 16, STUN %i after %i seconds is %i", (stun, seconds, expected) => {
    expect(after(seconds, down(stun, { rec: 16 })).pools.stun).toBe(expected);
  });

  test("the book's bands are 10 wide whatever the REC", () => {
    expect(after(3, down(-16, { rec: 16 }), "book6").pools.stun).toBe(-16);
  });

  test("BODY heals REC a month, and those taken out stay out", () => {
    expect(after(MONTH / 2, { body: 2, stun: 5 }).pools).toEqual({ body: 6, stun: 40, end: 40 });
    expect(after(MONTH, { statuses: ["takenOut"] }).statuses).toEqual(["takenOut"]);
  });
});
