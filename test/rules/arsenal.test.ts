/** Powers, defenses and card actions where they meet one another. */
import { expect, test } from "vitest";
import { partialArmor, sureDefense } from "../../src/rules/character/defenses";
import { resolveAttacks } from "../../src/rules/resolve/resolve";
import { planMultipleAttack, planVolley } from "../../src/rules/attack/multiple-attack";
import { NO_DEFENSE } from "../../src/rules/powers/defenses";
import { chanceThat, succeeds } from "../../src/rules/dice/success";
import { oddsOf, prospectOf, withDamageIfQuick } from "../../src/rules/odds/odds";
import { multipleAttackProspects } from "../../src/rules/odds/multiple-attack";
import { hit, plan, power } from "./support";
import { named } from "./modifiers";
import { character } from "./characters";

const threes = (_key: string, count: number) => Array(count).fill(3);
const rowsOf = (plans, actions = [], volley = false) => resolveAttacks(plans, threes, actions, volley).rows;
const resultOf = (given, actions = []) => rowsOf([plan(given)], actions)[0].result;
const granting = (defense: number) => [
  { target: 0, kind: "amend", amend: { verdict: "dice", surprised: "none", defense, vulnerability: 1 } },
];
const entangle = { kind: "entangled", id: "e", name: "", body: 5, def: 5 };

test("a Set is +1 OCV, once", () => {
  expect(plan({ attacker: { aimed: true } }).targets[0].ocv.value).toBe(9);
});

test("nobody is taken down through a Force Wall", () => {
  const target = { tier: "mook", dcv: 4, wall: "Force Wall", defense: { total: 17 } };
  expect(resultOf({ target, choices: { takedown: true } })).toMatchObject({ takenOut: false, stun: 7, body: 0 });
});

test("more BODY than a Force Wall stops breaches it, whatever its figure takes", () => {
  const notes = (total) => {
    const target = { wall: "Force Wall", wallDefense: { ...NO_DEFENSE, total }, defense: { total: 30 } };
    return resultOf({ target }).notes.map(({ code }) => code);
  };
  expect([notes(8), notes(7)]).toEqual([["wall"], ["wall", "breached"]]);
});

test("a granted defense counts against a takedown's pulled dice, an Entangle and a Presence attack", () => {
  const mook = { target: { tier: "mook", dcv: 4 }, choices: { takedown: true } };
  expect(resultOf(mook, granting(0)).takenOut).toBe(true);
  expect(resultOf(mook, granting(2))).toMatchObject({ takenOut: false, stun: 16, body: 1 });
  expect(resultOf({ attack: { kind: "entangle" } }, granting(3)).lastingEffects).toMatchObject([{ body: 5 }]);
  const awed = (defense) =>
    resultOf({ attack: { kind: "presence" } }, granting(defense)).notes.find(({ code }) => code === "awed").values;
  expect([awed(0), awed(5)]).toMatchObject([{ level: 1 }, { level: 0 }]);
});

test("each further Deflection on one card is at −2, in the order that they are tried", () => {
  const shot = (token) => plan({ target: { token, deflection: { ocv: 8, reflects: false } } });
  const plans = planVolley(shot("A"), [shot("A"), shot("A"), shot("B")]);
  const tries = [1, 0].map((target) => ({ target, kind: "deflect" }));
  expect(rowsOf(plans, tries, true).map(({ targetPlan }) => targetPlan.deflectNeeds)).toEqual([9, 11, 7, 11]);
});

test.each([
  ["an area", { modifiers: { areaOfEffect: { shape: "radius", metres: 2 } }, choices: { spot: { x: 2, y: 0 } } }],
  ["one's own Entangle", { attacker: { token: "A" }, target: { token: "A", entangle } }],
])("every shot of a burst at %s can hit", (_name, { modifiers, choices, ...rest }: any) => {
  const attack = { dice: "2d6", modifiers: named({ autofire: { shots: 3 }, ...modifiers }) };
  const given = { ...rest, attack, choices: { shots: 3, ...choices } };
  expect(resultOf(given).hits).toBe(3);
});

test("the odds of a burst of areas count its further hits", () => {
  const meanStun = (shots) => {
    const attack = {
      dice: "2d6",
      modifiers: named({ autofire: { shots: 2 }, areaOfEffect: { shape: "radius", metres: 2 } }),
    };
    const planned = plan({ attack, choices: { shots, spot: { x: 2, y: 0 } }, attacker: { ocv: 30 } });
    return oddsOf(prospectOf(planned, planned.targets[0]), planned.targets[0].target).meanStun;
  };
  // An 18 misses, and its one shot cannot scatter off the next hex.
  expect(meanStun(2)).toBeCloseTo(meanStun(1) + (7 * 215) / 216);
});

test("the odds of a Multiple Attack are those of resolving it on every roll", () => {
  const a = { token: "A" };
  const b = { token: "B", dcv: 3 };
  const attack = (needs, ...targets) =>
    plan({ attack: { dice: "1d6", modifiers: named(needs ? { activationRoll: { needs } } : {}) }, targets });
  const plans = planMultipleAttack(attack(11, a, b), [attack(0, a)]);
  const faces = [1, 2, 3, 4, 5, 6];
  // Only whether each roll is made matters, so a 3 and an 18 stand for them all.
  const made = (needs) => chanceThat((roll) => succeeds(roll, needs));
  const rolls = { activation: made(11), "toHit:0": made(10), "toHit:1": made(14), "toHit:2": made(10) };
  let ways: [any, number][] = faces.flatMap((x) => faces.map((y): any => [{ damage: x, "damage/1": y }, 1 / 36]));
  for (const [key, odds] of Object.entries(rolls)) {
    ways = ways.flatMap(([way, chance]): any => [
      [{ ...way, [key]: 1 }, chance * odds],
      [{ ...way, [key]: 6 }, chance * (1 - odds)],
    ]);
  }
  const expected = { hit: 0, meanStun: 0, out: 0 };
  for (const [way, chance] of ways) {
    const [first, , second] = resolveAttacks(plans, (key, count) => Array(count).fill(way[key])).rows;
    const stun = first.result.stun + second.result.stun;
    expected.hit += chance * Number(stun > 0);
    expected.meanStun += chance * stun;
    expected.out += chance * Number(stun >= 9);
  }
  const { result: prospect } = withDamageIfQuick((each, budget) =>
    multipleAttackProspects(plans, each, budget)(({ target }) => target.token === "A"),
  );
  const odds = oddsOf(prospect, { stun: 9, inanimate: false });
  expect(expected.out).toBeGreaterThan(0);
  for (const key in expected) expect(odds[key], key).toBeCloseTo(expected[key], 10);
});

test("Healing works on a user who is Entangled, and not on the dead", () => {
  const attack = { kind: "healing", dice: "2d6" };
  const own = { attack, attacker: { token: "A", entangled: true }, target: { token: "A", entangle, body: 5 } };
  expect(resultOf(own)).toMatchObject({ stun: -6, body: -2 });
  expect(hit({ attack, target: { conditions: ["dead"], body: -10 } }, [6, 6])).toMatchObject({ stun: 0, body: 0 });
});

test("Healing again within a day gives only the BODY by which it beats what was healed", () => {
  const healing = (healed) => hit({ attack: { kind: "healing", dice: "2d6" }, target: { body: 2, healed } }, [6, 6]);
  expect([healing(0), healing(3), healing(5)]).toMatchObject([
    { body: -4, lastingEffects: [{ kind: "healed", body: 4 }] },
    { body: -1, lastingEffects: [{ body: 1 }] },
    { stun: -12, body: 0, lastingEffects: [] },
  ]);
});

test("Autofire is ignored, and costs nothing, where a second shot would add nothing", () => {
  const shots = (kind) => power({ kind, modifiers: named({ autofire: { shots: 3 } }) }).shots;
  expect(["healing", "mindControl", "mentalBlast", "flash"].map(shots)).toEqual([1, 1, 3, 3]);
});

test("an Entangled attacker cannot throw an area by standing in it", () => {
  const { restrictions } = plan({
    attack: { modifiers: named({ areaOfEffect: { shape: "radius", metres: 4 } }) },
    attacker: { token: "A", entangled: true },
    targets: [{ token: "A" }, { token: "B" }],
    choices: { spot: { x: 2, y: 0 } },
  });
  expect(restrictions).toMatchObject([{ code: "entangled" }]);
});

test("an area with no range warns when it is aimed out of reach", () => {
  const warnings = (shape, x) =>
    plan({
      attack: { ranged: false, modifiers: named({ areaOfEffect: { shape, metres: 4 } }) },
      targets: [],
      choices: { spot: { x, y: 0 } },
    }).warnings;
  expect([warnings("radius", 20), warnings("radius", 2), warnings("cone", 20)]).toEqual([[{ code: "farAim" }], [], []]);
});

test("the slots of a Multiple Attack share their reserve, and one that is fired twice counts once", () => {
  const slot = (item) => plan({ attacker: { item, reserve: { name: "Multipower", left: 60, fixed: false } } });
  expect(planMultipleAttack(slot("a"), [slot("a")])[0].restrictions).toEqual([]);
  expect(planMultipleAttack(slot("a"), [slot("b")])[0].restrictions).toMatchObject([
    { code: "overReserve", values: { left: 20, points: 40 } },
  ]);
});

test("a helmet's locations limit its armor, and not its Flash Defense", () => {
  const hero = character({ items: { Helmet: { type: "defense", pd: 6, flash: 5, covers: "head" } } });
  expect([sureDefense(hero, "flash").total, sureDefense(hero, "pd").resistant]).toEqual([5, 0]);
  expect(partialArmor(hero, "flash", {}, "")).toMatchObject([{ defense: { total: 0 }, physical: { total: 6 } }]);
});

test("active points far below the price of the dice do not multiply a Push", () => {
  expect(plan({ attack: { modifiers: named({ typedPoints: { points: 1 } }) }, choices: { push: 10 } }).dice.whole).toBe(
    10,
  );
});
