import { describe, expect, test } from "vitest";
import { lowestTakedownLevel } from "../../src/rules/attack/plan";
import { hexesHolding, bridge, layoutOf } from "../../src/rules/attack/spread-hexes";
import { rangePenalty } from "../../src/rules/attack/to-hit";
import { attackLock, pushableAttack } from "../../src/rules/character/attacks";
import { numberedName } from "../../src/rules/character/tiers";
import { metresPerUnit } from "../../src/rules/core/distance";
import { DEFAULT_ATTACK, PUNCH } from "../../src/rules/powers/defaults";
import { lossesFrom } from "../../src/rules/state/push-loss";
import { plan, power } from "./support";
import { named } from "./modifiers";
import { character } from "./characters";

const spread = { choices: { spreadOcv: 1 } };

test.each([
  [{ ...spread, ruleset: { spreadingAllowed: false } }, ["spreadingOff"]],
  [{ ...spread, attack: { mental: true } }, ["spreadMental"]],
  [{ ...spread, attack: { mental: true }, ruleset: { mentalAvadsSpread: true } }, []],
  [{ ...spread, attack: { kind: "mindControl" }, ruleset: { mentalAvadsSpread: true } }, ["spreadMental"]],
  [{ ...spread, attack: { kind: "flash" } }, []],
  [{ ...spread, attack: { modifiers: named({ autofire: { shots: 5 } }) } }, []],
  [{ attack: { modifiers: named({ autofire: { shots: 5 } }) }, choices: { spreadAreas: 1 } }, ["spreadAutofire"]],
  [{ choices: { spreadAreas: 2, layout: "apart" } }, ["spreadApart"]],
  [{ choices: { spreadAreas: 3, layout: "bent" } }, []],
  [{ targets: [{}, {}] }, ["spreadNeeded"]],
  [{ attack: { modifiers: named({ nnd: {} }) }, choices: { pull: true } }, ["pullNoBody"]],
  [{ attack: { weapon: true }, choices: { pull: true } }, ["pullWeapon"]],
  [{ choices: { push: 21 } }, ["pushLimit"]],
  [{ preset: "book6", choices: { push: 11 } }, ["pushLimit"]],
  [{ attack: { device: true, devicePush: 0 }, choices: { push: 1 } }, ["pushNever"]],
  [{ attacker: { conditions: ["stunned"] } }, ["incapable"]],
  [{ attacker: { chargesLeft: 0 } }, ["noCharges"]],
  [{ attacker: { lock: { grade: "momentary", usablePoints: 20 } } }, ["powerWeakened"]],
  [
    { attacker: { lock: { grade: "momentary", usablePoints: 20 } }, choices: { level: { whole: 4, extra: "none" } } },
    [],
  ],
])("%j is barred by %j", (given, codes) => {
  expect(plan(given).restrictions.map(({ code }) => code)).toEqual(codes);
});

test("range costs nothing to 8 m, then 2 per doubling", () => {
  expect([0, 8, 8.5, 16, 17, 32, 64, 65].map(rangePenalty)).toEqual([0, 0, 2, 2, 4, 4, 6, 8]);
});

test("half DCV applies once, DCV 0 overrides it, and mental DCV is not halved", () => {
  const dcv = (conditions, attack = {}) =>
    plan({ attack, target: { conditions }, choices: { surprised: ["inCombat"] } }).targets[0].dcv.value;
  expect([dcv(["stunned", "prone"]), dcv(["stunned", "knockedOut"]), dcv([], { kind: "mentalBlast" })]).toEqual([
    4, 0, 7,
  ]);
});

test("missing END is burned as 1d6 STUN per 2 or part", () => {
  expect([4, 3, 1, 0, -5].map((end) => plan({ attacker: { end } }).burnDice)).toEqual([0, 1, 2, 2, 2]);
});

test("the lowest level for a takedown allows for what Spread takes, and needs a known tier", () => {
  const lowest = (target, spreadOcv) => {
    const { situation, choices } = plan({ attack: { dice: "12d6" }, target, choices: { takedown: true, spreadOcv } });
    return lowestTakedownLevel(situation, choices)?.dice.whole;
  };
  expect([lowest({ tier: "mook" }, 0), lowest({ tier: "mook" }, 2), lowest({ tier: "agent" }, 4)]).toEqual([
    6,
    8,
    undefined,
  ]);
  expect(lowest({ tier: "mook", tierKnown: false }, 0)).toBeUndefined();
});

describe("a push's loss", () => {
  const attack = (id, system) => ({ id, name: id, img: "", system: { ...DEFAULT_ATTACK, ...system } });
  const blast = attack("blast", { framework: "mp" });
  const owner = (losses = []) => character({ items: { mp: { type: "framework" } }, losses });
  const lose = (pushed, grade, earlierLoss = "none") =>
    lossesFrom(
      [{ pushable: pushableAttack(owner(), pushed, power(pushed.system, 10)), by: 5, earlierLoss } as any],
      grade,
      "k",
      0,
    );
  const lock = (each, losses) => attackLock(owner(losses), each, power(each.system, 10));

  test("covers its class in its framework, and nothing else", () => {
    const others = [
      attack("rka", { framework: "mp", kind: "killing" }),
      attack("flash", { framework: "mp", kind: "flash" }),
      attack("odd", { framework: "mp", kind: "flash", slotClass: "rangedDamage" }),
      attack("gun", {}),
    ];
    expect(others.map((each) => lock(each, lose(blast, "untilRest")) !== null)).toEqual([true, false, true, false]);
  });

  test("from a bare punch covers everything that adds STR", () => {
    const losses = lose(attack("punch", PUNCH), "momentary");
    expect([attack("sword", { addsStr: true }), blast].map((each) => lock(each, losses)?.grade)).toEqual([
      "momentary",
      undefined,
    ]);
  });

  test("starts again from nothing, and the worse grade stands", () => {
    expect(lock(blast, lose(blast, "momentary", "extended"))).toEqual({ grade: "extended", usablePoints: 0 });
  });
});

describe("the areas of a Spread", () => {
  const squares = { pitch: 1, centre: ({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }) };
  const at = (...pairs) =>
    hexesHolding(
      pairs.map(([x, y]) => ({ x, y })),
      squares,
    );

  test("figures who share a space share an area", () => {
    expect(at([0.2, 0], [-0.2, 0], [1, 0])).toHaveLength(2);
  });

  test("lie in a line, bend or lie apart", () => {
    const layouts = [at([0, 0], [2, 2], [1, 1]), at([0, 0], [1, 0], [1, 1]), at([0, 0], [2, 0])];
    expect(layouts.map((areas) => layoutOf(areas, squares))).toEqual(["line", "bent", "apart"]);
  });

  test("a gap is bridged by the fewest areas, or not at all if it is too wide", () => {
    expect(bridge(at([0, 0], [3, 0]), squares, 9)).toEqual(at([1, 0], [2, 0]));
    expect(bridge(at([0, 0], [30, 0]), squares, 9)).toBeNull();
  });
});

test("a scene's units become metres", () => {
  expect(["m", "", '"', "Hexes", " ft "].map(metresPerUnit)).toEqual([1, 1, 2, 2, 0.3048]);
});

test("extras are numbered past the highest in use", () => {
  expect(numberedName("Normal", ["Normal 1", "Normal 7", "Incompetent Normal 9", "Normal Guy 12"])).toBe("Normal 8");
});
