/** Imported powers and modifiers in combination, through `adjudicate`'s duels and characters. */
import { describe, expect, test } from "vitest";
import { modifierValues } from "../../src/rules/powers/build";
import { readModifiers } from "../../src/rules/powers/modifiers/stored";
import { frameworkCost } from "../../src/rules/powers/price";
import { answer } from "../../tools/adjudicate/answer";
import { adder, group, hdc, imported, itemOf, lineOf, modifier, power, SIXTH, skill, stat } from "./hdc";
import { played } from "./standing";

const figure = (POWERS: string[], on: string[] = []) => ({ hdc: hdc({ template: SIXTH, POWERS }), on });

const character = (powers: string[], ...on: string[]) =>
  answer({ rule: "character", given: { preset: "book6", ...figure(powers, on) } });

/** The attack named Bolt hits with threes, and each knockback die is a 1. */
function duel(attacker: object, target = figure([]), changes = {}) {
  const faces = { toHit: 3, damage: Array(12).fill(3), multiplier: 1, knockback: [1, 1, 1] };
  return answer({ rule: "duel", given: { preset: "book6", attacker, target, attack: "Bolt", faces, ...changes } });
}

const bolt = (attributes = {}, ...modifiers: string[]) =>
  power("ENERGYBLAST", { NAME: "Bolt", LEVELS: 10, INPUT: "ED", ...attributes }, ...modifiers);
const onlyAgainst = (sfx: string) => modifier("LIMITEDPOWER", { BASECOST: -0.5, OPTION_ALIAS: `Only vs ${sfx}` });
const linkedTo = (LINKED_ID: number) => modifier("LINKED", { BASECOST: -0.5, LINKED_ID });
const FOUR_CHARGES = modifier("CHARGES", { BASECOST: -1, OPTION_ALIAS: 4 });
const MIST = power("DESOLIDIFICATION", { NAME: "Mist", BASECOST: 40 });

describe("a defense that counts only against some attacks", () => {
  test("may be Knockback Resistance", () => {
    const roots = power("KBRESISTANCE", { LEVELS: 6 }, onlyAgainst("Wind"));
    expect(character([roots])).toMatchObject({ knockbackResistance: 0 });
    expect(duel(figure([bolt()]), figure([roots]))).toMatchObject({ knockbackMetres: 16 });
    expect(duel(figure([bolt({ SFX: "Air/Wind" })]), figure([roots]))).toMatchObject({ knockbackMetres: 10 });
  });

  test("may be Damage Resistance", () => {
    const hide = power("DAMAGERESISTANCE", { LEVELS: 2, EDLEVELS: 2 }, onlyAgainst("Fire"));
    const shot = (SFX: string) => figure([power("RKA", { NAME: "Bolt", LEVELS: 2, INPUT: "ED", SFX })]);
    expect(character([hide])).toMatchObject({ ed: { total: 2, resistant: 0 } });
    expect(["Ice", "Fire"].map((sfx) => duel(shot(sfx), figure([hide])))).toMatchObject([{ body: 6 }, { body: 4 }]);
  });

  test("is left to the GM if it is a wall", () => {
    const result = imported({ POWERS: [power("FORCEWALL", { NAME: "Wall", EDLEVELS: 6 }, onlyAgainst("Fire"))] });
    expect(lineOf(result, "Wall").remarks.join()).toContain("Only vs Fire");
  });
});

test("Ablative is left to the GM on a wall", () => {
  const wall = power("FORCEWALL", { NAME: "Wall", EDLEVELS: 6 }, modifier("ABLATIVE", { BASECOST: -1 }));
  expect(lineOf(imported({ POWERS: [wall] }), "Wall").verdict).toBe("partial");
});

test("the dice that Damage Negation removes knock nobody back", () => {
  const damping = power("DAMAGENEGATION", {}, adder("ENERGY", { LEVELS: 4 }));
  expect(duel(figure([bolt()]), figure([damping]))).toMatchObject({ stun: 16, knockbackMetres: 8 });
});

describe("Desolidification", () => {
  test("stops a blast that only meets Flash Defense", () => {
    const glare = bolt({}, modifier("AVAD", { BASECOST: 1, INPUT: "Flash Defense" }));
    expect(duel(figure([glare]), figure([MIST], ["Mist"]))).toMatchObject({ stun: 0 });
  });

  test("leaves a punch only the STR that affects the physical world", () => {
    const solid = modifier("AFFECTSPHYSICALWORLD", { BASECOST: 2 });
    const punch = (attributes: Record<string, string>, ...on: string[]) =>
      duel(figure([MIST, stat("STR", 20, attributes, solid)], on), figure([]), { attack: "Punch" });
    expect([punch({}), punch({}, "Mist"), punch({ ADD_MODIFIERS_TO_BASE: "Yes" }, "Mist")]).toMatchObject([
      { dice: "6d6", stun: 16 },
      { dice: "4d6", stun: 10 },
      { dice: "6d6", stun: 16 },
    ]);
  });
});

describe("a bought characteristic", () => {
  test("that is STR with Charges costs no END", () => {
    const surge = figure([stat("STR", 30, { NAME: "Surge" }, FOUR_CHARGES)], ["Surge"]);
    expect(duel(surge, figure([]), { attack: "Punch" })).toMatchObject({ dice: "8d6", end: 1 });
  });

  test("that costs END may draw on a reserve", () => {
    const quick = stat("DEX", 10, { NAME: "Quick", USE_END_RESERVE: "Yes" }, modifier("COSTSEND", { BASECOST: -0.5 }));
    const battery = power("ENDURANCERESERVE", { LEVELS: 40 });
    expect(character([quick, battery], "Quick")).toMatchObject({ characteristics: { dex: 20 }, endPerPhase: 0 });
  });

  test("that is PD counts as one", () => {
    expect(character([stat("PD", 10)])).toMatchObject({ characteristics: { pd: 12 }, pd: { total: 12 } });
  });
});

describe("Linked", () => {
  test("holds all along a chain", () => {
    const chain = [
      power("DENSITYINCREASE", { ID: 1, NAME: "Stone", LEVELS: 2 }),
      stat("CON", 10, { ID: 2 }, linkedTo(1)),
      stat("PRE", 10, {}, linkedTo(2)),
    ];
    expect(character(chain)).toMatchObject({ characteristics: { con: 10, pre: 10 } });
    expect(character(chain, "Stone")).toMatchObject({ characteristics: { con: 20, pre: 20 } });
  });

  test("is left to the GM from a switch to an attack", () => {
    const result = imported({ POWERS: [bolt({ ID: 1 }), stat("PRE", 10, { NAME: "Awe" }, linkedTo(1))] });
    expect(lineOf(result, "Awe").verdict).toBe("partial");
  });
});

describe("range", () => {
  test.each([
    ["20m", 20],
    ['10"', 20],
    ["10", 20],
    ["1.5 km", 1500],
    ["100 feet", 30],
  ])("that is limited to %s is %i m", (COMMENTS, maxRange) => {
    const result = imported({ POWERS: [bolt({}, modifier("LIMITEDRANGE", { BASECOST: -0.25, COMMENTS }))] });
    expect(played(result)).toMatchObject({ maxRange });
  });

  test("is halved by the Limited Range option of Ranged", () => {
    const ranged = modifier("RANGED", { BASECOST: 0.25, OPTIONID: "LIMITEDRANGE" });
    const result = imported({ template: SIXTH, POWERS: [power("HKA", { LEVELS: 2, INPUT: "PD" }, ranged)] });
    expect(played(result)).toMatchObject({ ranged: true, maxRange: 150, activePoints: 37 });
  });

  test("that is limited to no distance is left to the GM on a mental power", () => {
    const ache = power("EGOATTACK", { NAME: "Ache", LEVELS: 2 }, modifier("LIMITEDRANGE", { BASECOST: -0.25 }));
    expect(lineOf(imported({ POWERS: [ache] }), "Ache").verdict).toBe("partial");
  });

  test("is its radius for an area with No Range", () => {
    const burst = bolt({}, modifier("NORANGE", { BASECOST: -0.5 }), modifier("AOE", { OPTIONID: "RADIUS", LEVELS: 8 }));
    const at = (metres: number) => duel(figure([burst]), figure([]), { metres });
    expect([at(8), at(10)]).toMatchObject([{ stun: 28 }, { stun: 0 }]);
  });
});

test("an Activation Roll is its option's number, whatever its label says", () => {
  const roll = modifier("ACTIVATIONROLL", { BASECOST: -0.5, OPTIONID: 14, OPTION_ALIAS: "Jams 1 time in 10" });
  expect(played(imported({ POWERS: [bolt({}, roll)] }))).toMatchObject({ activation: 14 });
});

describe("prices", () => {
  test("a flat BASECOST is not paid again for LEVELS", () => {
    const large = power("GROWTH", { NAME: "Big", LEVELS: 1, BASECOST: 25, OPTIONID: "LARGE" });
    expect(character([large], "Big")).toMatchObject({ endPerPhase: 2 });
  });

  test("of skills that are bought as powers", () => {
    const POWERS = [
      skill("STEALTH", { BASECOST: 3, LEVELS: 2 }),
      skill("KNOWLEDGE_SKILL", { BASECOST: 2, LEVELS: 2 }),
      skill("SKILL_LEVELS", { OPTIONID: "GROUP", LEVELS: 2 }),
      skill("SKILL_LEVELS", { OPTIONID: "SIMILAR", LEVELS: 2 }),
    ];
    expect(imported({ POWERS }).printed.powers.map(({ activePoints }) => activePoints)).toEqual([7, 4, 8, 10]);
  });

  test("each power of a list has its Charges, and their limitation", () => {
    const POWERS = [group("LIST", { ID: 1, NAME: "Belt" }, FOUR_CHARGES), bolt({ PARENTID: 1 })];
    const result = imported({ POWERS });
    expect(played(result, "Bolt")).toMatchObject({
      realCost: 25,
      left: { owner: itemOf(result, "Bolt").key, left: 4 },
    });
  });

  test("a pool's control cost takes the modifiers that its slots do not inherit", () => {
    const own = [modifier("ZEROPHASE", { BASECOST: 1 }), modifier("LIMITEDPOWER", { BASECOST: -0.5, PRIVATE: "Yes" })];
    const result = imported({
      POWERS: [group("VPP", { ID: 1, NAME: "Pool", LEVELS: 60 }, ...own), bolt({ PARENTID: 1 })],
    });
    const { system } = itemOf(result, "Pool");
    expect(frameworkCost(system, modifierValues(readModifiers(system.modifiers), 5))).toBe(100);
    expect(played(result, "Bolt")).toMatchObject({ activePoints: 50, keys: [] });
  });

  test("a control cost that is not for the whole pool is pointed out", () => {
    const pool = group("VPP", { NAME: "Pool", LEVELS: 60 }, adder("CONTROLCOST", { LEVELS: 30 }));
    expect(lineOf(imported({ template: SIXTH, POWERS: [pool] }), "Pool").remarks.join()).toContain(
      "control cost is for 30",
    );
  });
});

test("an Elemental Control's armor starts off, which the report asks the GM to check", () => {
  const control = group("ELEMENTAL_CONTROL", { ID: 9, BASECOST: 5 });
  const result = imported({ POWERS: [control, power("ARMOR", { NAME: "Hide", PDLEVELS: 8, PARENTID: 9 })] });
  expect(itemOf(result, "Hide").system.active).toBe(false);
  expect(lineOf(result, "Hide").verdict).toBe("guessed");
});
