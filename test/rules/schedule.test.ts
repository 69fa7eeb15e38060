import { describe, expect, test } from "vitest";
import { phaseAfterChange } from "../../src/rules/core/speed-chart";
import { TestFight } from "./fight";

const duel = (switches = {}) => new TestFight({ villain: { spd: 6, dex: 27 }, hero: { spd: 4, dex: 18 } }, switches);

test("a fight starts in segment 12 and skips empty segments", () => {
  expect(duel().next(6)).toEqual(["12 villain", "12 hero", "2 villain", "3 hero", "4 villain", "6 villain"]);
});

test("a Turn of six Supers, two squads and six bystanders takes 37 advances", () => {
  const many = (templateName, count, figure) =>
    Array.from({ length: count }, (_, index) => [templateName + index, { templateName, ...figure }]);
  const supers = [
    [6, 26],
    [5, 23],
    [5, 20],
    [4, 18],
    [6, 27],
    [5, 20],
  ].map(([spd, dex], index) => [`super${index}`, { spd, dex }]);
  const extras = [
    ...many("agent", 12, { spd: 3, dex: 15 }),
    ...many("mook", 3, { spd: 3, dex: 12 }),
    ...many("normal", 6, { spd: 2, tier: "normal" }),
  ];
  const bout = new TestFight(Object.fromEntries([...supers, ...extras]));
  const [first, ...rest] = bout.next(38);
  expect([rest.indexOf(first) + 1, bout.fight.clock.tick]).toEqual([37, 24]);
});

test("a member of a squad can act apart from it, or be split off for good", () => {
  const agent = { templateName: "agent", spd: 3, dex: 15 };
  const bout = new TestFight({ a: agent, b: agent, c: { ...agent, arrangement: { split: true } } });
  expect(bout.next()).toEqual(["12 a+b"]);
  expect([bout.act("a", "dodge"), ...bout.next(2)]).toEqual(["12 b", "12 c", "4 a+b"]);
});

test("ties fall the same way whatever order the roster comes in, and after a rewind", () => {
  const one = new TestFight({ x: {}, y: {}, z: {} });
  const other = new TestFight({ z: {}, x: {}, y: {} });
  const order = one.next(6);
  expect(other.next(6)).toEqual(order);
  order.forEach(() => one.back());
  expect(one.next(6)).toEqual(order);
});

test("while DEX 20 acts, a DEX 26 joins and a DEX 23 leaves: DEX 18 is next", () => {
  const bout = new TestFight({ d23: { dex: 23 }, d20: { dex: 20 }, d18: { dex: 18 } }).until("12 d20");
  bout.join("d26", { dex: 26 });
  bout.figures.delete("d23");
  expect([bout.up, ...bout.next(2)]).toEqual(["12 d20", "12 d18", "3 d26"]);
});

describe("a change of SPD", () => {
  test("from 6 to 3 after segment 4 gives the next Phase in 8 and moves nobody else; at 0 there are none", () => {
    const bout = duel().until("4 villain");
    bout.figures.get("villain").spd = 3;
    expect(bout.next(2)).toEqual(["6 hero", "8 villain"]);
    bout.figures.get("villain").spd = 0;
    expect(bout.next(3)).toEqual(["9 hero", "12 hero", "3 hero"]);
  });

  test("that is taken back before it bites costs no Phase", () => {
    const bout = duel().until("2 villain");
    bout.figures.get("villain").spd = 2;
    bout.next();
    bout.figures.get("villain").spd = 6;
    expect(bout.next()).toEqual(["4 villain"]);
  });

  test("with no shared segment waits for the next Turn in edition 5", () => {
    expect([phaseAfterChange(1, 4, 2, 5), phaseAfterChange(1, 4, 2, 6), phaseAfterChange(4, 0, 2, 6)]).toEqual([
      15,
      9,
      null,
    ]);
  });
});

describe("a held action", () => {
  test("is taken once, directly after the villain", () => {
    const bout = duel().until("3 hero");
    expect([bout.hold("hero"), bout.act("hero", "actNext"), bout.act("hero", "actNext")]).toEqual([
      "4 villain",
      "4 villain",
      "closed",
    ]);
    expect(bout.next(3)).toEqual(["4 hero (held)", "6 villain", "6 hero"]);
  });

  // The hero needs 13- and the villain 14-; the villain rolls 9.
  test.each([
    ["wins the DEX contest", [2, 2, 3], ["4 hero (held)", "4 villain"]],
    ["ties it, and so fails", [2, 3, 3], ["4 villain", "4 hero (held)"]],
  ])("%s", (_name, faces, stops) => {
    const bout = duel().until("3 hero");
    bout.hold("hero");
    expect([bout.act("hero", "interrupt", { faces }), ...bout.next(2)]).toEqual([...stops, "6 villain"]);
  });

  test("lapses at the next Phase, and is never a Recovery", () => {
    const bout = duel().until("3 hero");
    bout.hold("hero");
    expect(bout.until("6 hero").combatantState("hero").hold).toBeNull();
    bout.hold("hero");
    bout.act("hero", "actNext");
    bout.next();
    expect(bout.act("hero", "recover")).toBe("heldRecovery");
  });

  test("needs a trigger only under the house rule", () => {
    expect([true, false].map((holding) => duel({ holding }).until("3 hero").hold("hero", " "))).toEqual([
      "needsTrigger",
      "4 villain",
    ]);
  });
});

describe("waiting to act", () => {
  const trio = () => new TestFight({ a: { dex: 30 }, b: { dex: 25 }, villain: { dex: 20 } }).until("12 a");

  test("two holders go in the order that they asked", () => {
    const bout = trio();
    for (const id of ["a", "b"]) bout.hold(id);
    for (const id of ["a", "b"]) bout.act(id, "actNext");
    expect(bout.next(2)).toEqual(["12 a (held)", "12 b (held)"]);
  });

  test("someone who was interrupted may Abort that Phase, and keeps the next", () => {
    const bout = duel().until("3 hero");
    bout.hold("hero");
    bout.act("hero", "interrupt", { faces: [1, 1, 1] });
    expect([bout.act("villain", "abortToDodge"), ...bout.next()]).toEqual(["4 hero (held)", "6 villain"]);
  });

  test("a knockout ends a hold, a Haymaker and a waiting stop, though the figure wakes at once", () => {
    const bout = trio();
    bout.hold("a");
    bout.act("b", "haymaker");
    for (const id of ["a", "b"]) bout.hit(id, 40);
    expect([...bout.next(), bout.state("a").pools.stun, bout.combatantState("a").hold]).toEqual(["3 a", 8, null]);

    const other = duel().until("3 hero");
    other.hold("hero");
    other.act("hero", "interrupt", { faces: [1, 1, 1] });
    other.hit("villain", 80);
    expect(other.next()).toEqual(["6 hero"]);
  });

  test("an NPC who wakes on its Phase has acted in that segment", () => {
    const bout = new TestFight({ npc: { dex: 30, stun: -1 }, hero: {} }).until("12 hero");
    expect(bout.act("npc", "abortToDodge")).toBe("actedThisSegment");
  });
});

describe("an Abort", () => {
  test("in segment 4 at SPD 4 spends segment 6, once, and lasts until 9", () => {
    const bout = duel().until("4 villain");
    bout.act("hero", "abortToDodge");
    expect(bout.next()).toEqual(["6 villain"]);
    expect([bout.act("hero", "abortToBlock"), bout.combatantState("hero").stance]).toEqual([
      "alreadyAborted",
      ["dodge"],
    ]);
    expect([...bout.next(2), bout.combatantState("hero").stance]).toEqual(["8 villain", "9 hero", []]);
  });

  test("spends a held Phase instead of the next", () => {
    const bout = duel().until("3 hero");
    bout.hold("hero");
    bout.act("hero", "abortToDodge");
    expect(bout.next(2)).toEqual(["6 villain", "6 hero"]);
  });

  test("is barred after acting in the segment, and while Stunned", () => {
    const bout = duel().until("12 hero");
    expect(bout.act("villain", "abortToDodge")).toBe("actedThisSegment");
    bout.until("2 villain").hit("hero", 19);
    expect(bout.act("hero", "abortToDodge")).toBe("incapable");
  });
});

describe("a Haymaker", () => {
  test("lands after every Phase of the next segment", () => {
    const bout = duel().until("3 hero");
    expect([bout.act("hero", "haymaker"), ...bout.next(2)]).toEqual(["4 villain", "4 hero (haymaker)", "6 villain"]);
  });

  test("comes to nothing if its owner is Stunned meanwhile", () => {
    const bout = duel().until("3 hero");
    bout.act("hero", "haymaker");
    bout.hit("hero", 19);
    expect([...bout.next(), bout.report.lines[0].code]).toEqual(["6 villain", "haymakerLost"]);
  });
});
