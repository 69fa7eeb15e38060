/** What each named modifier does to one attack between two characters. */
import { describe, expect, test } from "vitest";
import { assumptionsOf } from "../../src/rules/attack/assumptions";
import { powerState } from "../../src/rules/character/current";
import { leftToGm } from "../../src/rules/character/left-to-gm";
import { formatDice } from "../../src/rules/dice/dice";
import { readCardDiceKey } from "../../src/rules/dice/keys";
import { oddsOf, prospectOf } from "../../src/rules/odds/odds";
import { resolveAttacks } from "../../src/rules/resolve/resolve";
import { planDuel } from "../../tools/adjudicate/duel";
import { character, otherPower } from "./characters";

/** An 8d6 Blast at a target with PD and ED 2, unless `given` says otherwise. */
function planned({
  edition = 5,
  attack = {},
  modifiers = {},
  owns = {},
  has = {},
  metres = 2,
  str = 10,
  ...rest
}: any) {
  const items = { Bolt: { type: "attack", active: false, ...attack, modifiers }, ...owns };
  const attacker = character({ edition, characteristics: { str }, items, ...rest });
  return planDuel(attacker, "Bolt", character({ edition, items: has }), metres);
}

/** Damage dice show 4, so 8d6 is 32 STUN and 8 BODY. Every other die shows 1, unless `faces` names its purpose. */
function resolved({ faces = {}, actions = [], ...given }: any) {
  const shown = { damage: 4, shot: 4, multiplier: 4, ...faces };
  const dice = (key, count) => Array(count).fill(shown[readCardDiceKey(key).purpose] ?? 1);
  return resolveAttacks([planned(given)], dice, actions);
}

function taken(given) {
  const { stun, body, forcedMove } = resolved(given).rows[0].result;
  return [stun, body, forcedMove?.metres ?? 0];
}

const restrictions = (given) => planned(given).restrictions.map(({ code }) => code);
const needs = (given) => planned(given).targets[0].needs;
const armor = (points: number, modifiers = {}) => ({ type: "defense", pd: points, ed: points, modifiers });
const KILLING = { kind: "killing", dice: "2d6" };

test.each<[string, any, [stun: number, body: number, metres: number]]>([
  ["no modifier", {}, [30, 6, 12]],
  ["STUN Only", { modifiers: { stunOnly: {} } }, [30, 0, 0]],
  ["No Knockback", { modifiers: { noKnockback: {} } }, [30, 6, 0]],
  ["Double Knockback", { modifiers: { doubleKnockback: {} } }, [30, 6, 28]],
  ["1½ Knockback", { attack: { dice: "7d6" }, modifiers: { doubleKnockback: { times: 1.5 } } }, [26, 5, 18]],
  ["an NND", { modifiers: { nnd: {} } }, [32, 0, 0]],
  ["an NND that Does BODY", { modifiers: { nnd: {}, doesBody: {} } }, [32, 8, 12]],
  ["an NND that Does Knockback", { modifiers: { nnd: {}, doesKnockback: {} } }, [32, 0, 12]],
  ["a Flash that Does Knockback", { attack: { kind: "flash" }, modifiers: { doesKnockback: {} } }, [0, 0, 12]],
  ["a killing attack", { attack: KILLING }, [24, 8, 10]],
  ["+2 STUN Multiplier", { attack: KILLING, modifiers: { increasedStunMultiplier: { levels: 2 } } }, [40, 8, 10]],
  ["−5 STUN Multiplier", { attack: KILLING, modifiers: { decreasedStunMultiplier: { levels: 5 } } }, [8, 8, 10]],
  ["Reduced Penetration", { attack: { dice: "7d6" }, modifiers: { reducedPenetration: {} } }, [26, 3, 10]],
  ["Standard Effect", { attack: { dice: "4½d6" }, modifiers: { standardEffect: {} } }, [11, 2, 4]],
  ["Armor Piercing", { modifiers: { armorPiercing: {} }, has: { Plate: armor(9) } }, [26, 2, 12]],
  [
    "Armor Piercing against Hardened",
    { modifiers: { armorPiercing: {} }, has: { Plate: armor(9, { hardened: {} }) } },
    [22, 0, 12],
  ],
  [
    "double Armor Piercing against Hardened",
    { modifiers: { armorPiercing: { levels: 2 } }, has: { Plate: armor(9, { hardened: {} }) } },
    [26, 2, 12],
  ],
  ["Penetrating", { modifiers: { penetrating: {} }, has: { Plate: armor(40) } }, [8, 0, 12]],
  [
    "Penetrating against a little Hardened armor",
    { modifiers: { penetrating: {} }, has: { Plate: armor(40), Mail: armor(3, { hardened: {} }) } },
    [5, 0, 12],
  ],
  [
    "Penetrating against Hardened in 6th edition",
    { edition: 6, modifiers: { penetrating: {} }, has: { Plate: armor(40, { hardened: {} }) } },
    [8, 0, 12],
  ],
  [
    "Penetrating against Impenetrable",
    { edition: 6, modifiers: { penetrating: {} }, has: { Plate: armor(40, { impenetrable: {} }) } },
    [0, 0, 12],
  ],
  ["a dense target", { has: { Heavy: otherPower("densityIncrease", { levels: 4 }) } }, [26, 2, 4]],
  ["a shrunken target", { has: { Tiny: otherPower("shrinking", { levels: 1 }) } }, [30, 6, 18]],
])("%s", (_name, given, expected) => {
  expect(taken(given)).toEqual(expected);
});

test("a shrunken figure flies further, and lands no harder", () => {
  const landing = (has) =>
    resolved({ has, actions: [{ target: 0, kind: "knockback" }] }).rows[0].result.landedBlows[1].blow.dice.whole;
  expect([landing({}), landing({ Tiny: otherPower("shrinking", { levels: 2 }) })]).toEqual([3, 3]);
});

describe("range", () => {
  test.each<[string, any, number]>([
    ["10 m an active point in 5th edition", { modifiers: { armorPiercing: {} } }, 600],
    ["10 m a base point in 6th edition", { edition: 6, modifiers: { armorPiercing: {} } }, 400],
    ["a typed Limited Range", { modifiers: { limitedRange: { metres: 30 } } }, 30],
    ["any other Limited Range", { modifiers: { limitedRange: {} } }, 200],
    ["Range Based On STR", { str: 13, modifiers: { rangeBasedOnStr: {} } }, 20],
    ["a thrown blade", { str: 20, attack: { ranged: false }, modifiers: { ranged: { thrown: true } } }, 32],
  ])("ends at %s", (_name, given, metres) => {
    expect(restrictions({ ...given, metres })).toEqual([]);
    expect(restrictions({ ...given, metres: metres + 1 })).toEqual(["outOfRange"]);
  });

  test("costs all, half or none of its penalty", () => {
    const penalty = (modifiers) => needs({ modifiers, metres: 60 }) - needs({});
    expect([{}, { halfRangeModifier: {} }, { noRangeModifier: {} }].map(penalty)).toEqual([-6, -3, 0]);
  });

  test("takes DCs from an attack that is Reduced By Range", () => {
    const dice = (metres) => formatDice(planned({ modifiers: { reducedByRange: {} }, metres }).targets[0].dice);
    expect([8, 16, 60].map(dice)).toEqual(["8d6", "6d6", "2d6"]);
  });

  test("is reach with No Range, and Stretching adds to that at no penalty", () => {
    const given = { modifiers: { noRange: {} }, metres: 10 };
    const stretched = { ...given, owns: { Arms: otherPower("stretching", { levels: 4 }) } };
    expect(planned(given).warnings).toMatchObject([{ code: "outOfReach" }]);
    expect([planned(stretched).warnings, needs(stretched)]).toEqual([[], needs({})]);
  });
});

describe("a desolid figure", () => {
  const Mist = otherPower("desolidification", { affectedBy: "wind, magic" });

  test.each<[string, any, number]>([
    ["a blast", {}, 0],
    ["a blast that Affects Desolidified", { modifiers: { affectsDesolid: {} } }, 30],
    ["its own weakness", { attack: { sfx: "Magic bolt" } }, 30],
    ["a mental blast", { attack: { kind: "mentalBlast" } }, 32],
  ])("takes from %s", (_name, given, stun) => {
    const plan = planned({ ...given, has: { Mist } });
    expect(taken({ ...given, has: { Mist } })[0]).toBe(stun);
    expect(oddsOf(prospectOf(plan, plan.targets[0]), plan.targets[0].target).meanStun > 0).toBe(stun > 0);
  });

  test("is Flashed", () => {
    const { lastingEffects } = resolved({ attack: { kind: "flash" }, has: { Mist } }).rows[0].result;
    expect(lastingEffects).toMatchObject([{ kind: "flashed", until: 8 }]);
  });

  test("hurts nobody, unless its attack Affects Physical World", () => {
    expect(taken({ owns: { Mist } })).toEqual([0, 0, 0]);
    expect(taken({ owns: { Mist }, modifiers: { affectsPhysicalWorld: {} } })).toEqual([30, 6, 12]);
  });
});

describe("an assumption", () => {
  const fireproof = { has: { Mitts: armor(10, { onlyAgainst: { sfx: "Only vs. fire" } }) } };
  const gas = { modifiers: { nnd: { defense: "not breathing the gas" } } };
  const sealed = { Helmet: otherPower("lifeSupport", { breathing: true }) };
  const reversed = [{ target: 0, kind: "reverse", which: 0 }];

  test.each<[string, any, boolean, number, number]>([
    ["fire-only armor against a plain blast", fireproof, false, 30, 20],
    ["fire-only armor against fire", { ...fireproof, attack: { sfx: "Fire, magic" } }, true, 20, 30],
    ["Life Support against a gas", { ...gas, has: sealed }, true, 0, 32],
  ])("about %s is said, and can be reversed", (_name, given, applies, stun, otherwise) => {
    expect(assumptionsOf(planned(given).targets[0].target)).toMatchObject([{ applies }]);
    expect([taken(given)[0], taken({ ...given, actions: reversed })[0]]).toEqual([stun, otherwise]);
  });

  test("is not made about Life Support that the NND does not name", () => {
    expect(taken({ ...gas, has: { Coat: otherPower("lifeSupport", { cold: true }) } })[0]).toBe(32);
  });
});

describe("a required roll", () => {
  const skilled = (values) => ({
    modifiers: { requiresRoll: { skill: "Magic", ...values } },
    owns: { Magic: { type: "skill", characteristic: "int", bonus: 6 } },
  });

  test("is the skill less a part of the active points", () => {
    const rolls = [10, 5, 20, 0].map((pointsPerPenalty) => planned(skilled({ pointsPerPenalty })).situation.power);
    expect(rolls.map(({ activation }) => activation)).toEqual([13, 9, 15, 17]);
  });

  test("that fails costs the END and the charge, and does nothing", () => {
    const given = { modifiers: { activationRoll: { needs: 11 }, charges: {}, costsEnd: {} }, faces: { activation: 4 } };
    expect(taken(given)).toEqual([0, 0, 0]);
    expect(planned(given)).toMatchObject({ end: { value: 4 }, charges: [{ item: "Bolt", count: 1 }] });
  });

  test("of a skill that its owner lacks is left to the GM, by name", () => {
    const { leftToGm } = planned({ modifiers: skilled({}).modifiers }).situation.attacker;
    expect(leftToGm).toEqual([{ code: "noSkill", values: { skill: "Magic" } }]);
  });
});

test("Linked powers hit on one roll, cost both ENDs, and each meets the defense", () => {
  const owns = { Jolt: { type: "attack", dice: "4d6", modifiers: { linked: { power: "Bolt" } } } };
  const { rows } = resolved({ owns });
  expect(rows.map(({ role, result }) => [role, result.stun])).toEqual([
    ["target", 30],
    ["linked", 14],
  ]);
  expect(planned({ owns }).end.value).toBe(6);
  expect(resolved({ owns, faces: { toHit: 6 } }).rows).toHaveLength(1);
});

test("a Damage Shield strikes whoever hits its owner by hand, and nobody who shoots or misses", () => {
  const has = { Flames: { type: "attack", dice: "3d6", modifiers: { damageShield: {} } } };
  const onAttacker = (given) =>
    resolved({ has, ...given }).rows.flatMap((row) => (row.onAttacker ? row.result.stun : []));
  expect(onAttacker({ attack: { ranged: false } })).toEqual([10]);
  expect(onAttacker({})).toEqual([]);
  expect(onAttacker({ attack: { ranged: false }, faces: { toHit: 6 } })).toEqual([]);
});

test.each([
  ["a roll of its dice in 5th edition", 5, 2, 2],
  ["its levels in 6th edition", 6, 5, 5],
  ["the BODY that was rolled", 6, 20, 8],
])("Absorption takes no more than %s, and stops nothing", (_name, edition, levels, points) => {
  const has = { Sponge: otherPower("absorption", { levels, against: "ed", affects: "str" }) };
  const [hit, absorbed] = resolved({ edition, has }).rows;
  expect(hit.result.stun).toBe(30);
  expect(absorbed.result.lastingEffects).toContainEqual(expect.objectContaining({ trait: "str", points }));
});

test("Ablative armor is worn by a hit that exceeds it", () => {
  const worn = (points, wornBy) =>
    resolved({ has: { Foam: armor(points, { ablative: { wornBy } }) } }).rows[0].result.charges.length;
  expect([worn(7, "body"), worn(8, "body"), worn(8, "bodyOrStun"), worn(32, "bodyOrStun")]).toEqual([1, 0, 1, 0]);
});

test("an Accurate area strikes one figure at DCV 3, and a Nonselective one rolls against each", () => {
  const has = { Tiny: otherPower("shrinking", { levels: 3 }) };
  expect(planned({ has, modifiers: { areaOfEffect: {}, accurate: {} } })).toMatchObject({
    area: null,
    targets: [{ needs: 11 }],
  });
  const area = (more) => ({ has, metres: 6, modifiers: { areaOfEffect: {}, ...more }, faces: { toHit: 3 } });
  expect([taken(area({}))[0], taken(area({ nonselective: {} }))[0]]).toEqual([30, 0]);
});

test("END comes from an Endurance Reserve, and an empty one bars the power", () => {
  const given = { modifiers: { usesEndReserve: {} }, owns: { Cell: otherPower("enduranceReserve", { end: 10 }) } };
  expect(planned(given)).toMatchObject({ end: { value: 0 }, reserveEnd: [{ item: "Cell", count: 4 }] });
  expect(restrictions({ ...given, spent: [{ item: "Cell", count: 7 }] })).toEqual(["endReserveLow"]);
});

test("bought STR draws on an Endurance Reserve, after the figure's own STR is used", () => {
  const Servos = otherPower(
    "characteristic",
    { characteristic: "str", levels: 30 },
    { modifiers: { usesEndReserve: {} } },
  );
  const owns = { Servos, Cell: otherPower("enduranceReserve", { end: 10 }) };
  const given = { attack: { dice: "0d6", addsStr: true }, owns };
  expect(planned(given)).toMatchObject({ end: { value: 1 }, reserveEnd: [{ item: "Cell", count: 3 }] });
  expect(restrictions({ ...given, spent: [{ item: "Cell", count: 8 }] })).toEqual(["endReserveLow"]);
  expect(planned({ ...given, owns: { Servos } })).toMatchObject({ end: { value: 4 }, reserveEnd: [] });
});

test("the slots of a Multipower share its charges", () => {
  const owns = { Belt: { type: "framework", modifiers: { charges: { count: 1 } } } };
  const given = { attack: { framework: "Belt" }, owns };
  expect(planned(given)).toMatchObject({ end: { value: 0 }, charges: [{ item: "Belt", count: 1 }] });
  expect(restrictions({ ...given, spent: [{ item: "Belt", count: 1 }] })).toEqual(["noCharges"]);
});

test("Gestures need free hands, and Incantations a voice", () => {
  const held = { lastingEffects: [{ kind: "held", id: "g", other: "x", style: "grab" }] };
  const trouble = (given) => planned(given).situation.attacker.trouble;
  expect(trouble({ modifiers: { gestures: {} }, ...held })).toBe("noGestures");
  expect(trouble({ modifiers: { restrainable: {} }, ...held })).toBe("restrained");
  expect(trouble({ modifiers: { incantations: {} }, ...held })).toBeUndefined();
  expect(trouble({ modifiers: { incantations: {} }, statuses: ["silenced"] })).toBe("noSpeech");
});

describe("what is not played is named", () => {
  const Jolt = (modifiers) => ({ type: "attack", dice: "4d6", modifiers: { linked: { power: "Bolt" }, ...modifiers } });

  test.each<[string, object, object]>([
    ["Hardened on Growth", otherPower("growth", {}, { modifiers: { hardened: {} } }), { values: { key: "hardened" } }],
    ["Ablative with Charges", armor(5, { ablative: {}, charges: {} }), { values: { key: "ablative" } }],
    [
      "Side Effects of a roll for each hit",
      armor(5, { activationRoll: {}, sideEffects: {} }),
      { values: { key: "sideEffects" } },
    ],
    ["Always On on a Blast", { type: "attack", modifiers: { alwaysOn: {} } }, { values: { key: "alwaysOn" } }],
    [
      "a Turn's Extra Time on Summon",
      otherPower("summon", {}, { modifiers: { extraTime: { time: "turn" } } }),
      { values: { key: "extraTime" } },
    ],
    ["Extra Time in each Phase", armor(5, { extraTime: {} }), { code: "extraTimeKeptUp" }],
  ])("%s", (_name, item, remark) => {
    const owner = character({ items: { item } });
    expect(leftToGm(owner, powerState(owner, "item").build)).toMatchObject([remark]);
  });

  test("a roll that only the Linked power needs", () => {
    const owns = { Jolt: Jolt({ activationRoll: {} }) };
    const remarks = (modifiers) => planned({ owns, modifiers }).situation.attacker.leftToGm;
    expect(remarks({})).toEqual([{ code: "linkedModifier", values: { key: "activationRoll", name: "Jolt" } }]);
    expect(remarks({ activationRoll: {} })).toBeUndefined();
  });

  test("and a Linked power keeps its own range and its need for a voice", () => {
    const rows = (modifiers, given) => resolved({ owns: { Jolt: Jolt(modifiers) }, ...given }).rows.length;
    expect([2, 6].map((metres) => rows({ noRange: {} }, { metres }))).toEqual([2, 1]);
    expect([[], ["silenced"]].map((statuses) => rows({ incantations: {} }, { statuses }))).toEqual([2, 1]);
  });
});
