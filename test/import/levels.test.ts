/** Levels, and the talents that are bought for some attacks only. */
import { describe, expect, test } from "vitest";
import { readOrigin } from "../../src/import/origin";
import { itemChanges } from "../../src/import/reimport";
import { asCharacter } from "../../src/import/standing";
import { attacksNamedBy, levelsWarnings, namesWarnings } from "../../src/rules/character/item-warnings";
import { adder, group, imported, itemOf, lineOf, maneuver, OAF, power, SIXTH, skill, talent } from "./hdc";
import { played } from "./standing";

const ARSENAL = {
  MARTIALARTS: [
    group("LIST", { ID: 1, ALIAS: "Karate" }),
    maneuver("Martial Strike", "[NORMALDC] Strike", { PARENTID: 1, DC: 2 }),
    maneuver("Legsweep", "[NORMALDC] Strike, Target Falls", { PARENTID: 1, DC: 1 }),
  ],
  POWERS: [
    group("MULTIPOWER", { ID: 2, NAME: "Storm Powers", BASECOST: 40 }),
    power("ENERGYBLAST", { PARENTID: 2, NAME: "Bolt", LEVELS: 8, INPUT: "ED" }),
    power("EGOATTACK", { NAME: "Mind Spike", LEVELS: 2 }),
    power("HKA", { NAME: "Bronze Battle Axe", LEVELS: 1, INPUT: "PD" }),
    power("RKA", { NAME: "Light Pistol", LEVELS: 1, INPUT: "PD" }),
    power("RKA", { NAME: "Pistol, Heavy", LEVELS: 2, INPUT: "PD" }),
    power("RKA", { NAME: "Old Pistol", LEVELS: 1, INPUT: "PD" }),
  ],
};

function levelsOf(xmlid: string, attributes: object, ...children: string[]) {
  const result = imported({ SKILLS: [skill(xmlid, { LEVELS: 2, ...attributes }, ...children)], ...ARSENAL });
  const [{ type, system }] = result.items as any[];
  const warnings = type === "levels" ? levelsWarnings(system, asCharacter(result.system, result.items)) : [];
  return { type, ...system, ...result.report[1], warnings: warnings.map(({ code }) => code) };
}

const custom = (ALIAS: string) => adder("GENERIC_OBJECT", { ALIAS });

// prettier-ignore
test.each([
  ["COMBAT_LEVELS", "SINGLE", "with Bolt", "named", "Bolt", "ocv"],
  ["COMBAT_LEVELS", "SINGLESINGLE", "Pistol, Heavy", "named", "Pistol, Heavy", "ocv"],
  ["COMBAT_LEVELS", "TIGHT", "with Strike, Grab, Throw", "named", "Strike, Grab, Throw", "any"],
  ["COMBAT_LEVELS", "TIGHT", "with Block, Move By and bolt", "named", "Block, Move By, Bolt", "any"],
  ["COMBAT_LEVELS", "TIGHT", "with Karate", "named", "Martial Strike, Legsweep", "any"],
  ["COMBAT_LEVELS", "TIGHT", "with martial arts", "martial", "", "any"],
  ["COMBAT_LEVELS", "TIGHT", "with Mental Powers", "mental", "", "any"],
  ["COMBAT_LEVELS", "BROAD", "with Storm Powers", "named", "Storm Powers", "any"],
  ["COMBAT_LEVELS", "BROAD", "with Bolt and Mental Powers", "named", "Bolt, Mind Spike", "any"],
  ["COMBAT_LEVELS", "MARTIAL", "", "martial", "", "any"],
  ["COMBAT_LEVELS", "HTH", "", "melee", "", "any"],
  ["COMBAT_LEVELS", "RANGED", "", "ranged", "", "any"],
  ["COMBAT_LEVELS", "MENTAL", "", "mental", "", "any"],
  ["COMBAT_LEVELS", "HTHRANGED", "", "physical", "", "any"],
  ["COMBAT_LEVELS", "HTHMENTAL", "", "meleeMental", "", "any"],
  ["COMBAT_LEVELS", "MENTALRANGED", "", "rangedMental", "", "any"],
  ["COMBAT_LEVELS", "ALL", "", "combat", "", "any"],
  ["COMBAT_LEVELS", "DCV", "with DCV", "physical", "", "dcv"],
  ["COMBAT_LEVELS", "DECV", "", "mental", "", "dcv"],
  ["COMBAT_LEVELS", "HTHDCV", "DCV with Ranged Combat", "ranged", "", "dcv"],
  ["COMBAT_LEVELS", "TWODCV", "DCV with Mental and HTH combat", "meleeMental", "", "dcv"],
  ["COMBAT_LEVELS", "TWOOCV", "OCV with Mental and Ranged", "rangedMental", "", "ocv"],
  ["MENTAL_COMBAT_LEVELS", "SINGLE", "with Mind Spike", "named", "Mind Spike", "any"],
  ["MENTAL_COMBAT_LEVELS", "BROAD", "with all Mental Powers", "mental", "", "any"],
  ["PENALTY_SKILL_LEVELS", "SINGLE", "to offset the Range Modifier with Bolt", "named", "Bolt", "range"],
  ["PENALTY_SKILL_LEVELS", "THREE", "vs. Hit Location modifiers with ranged attacks", "ranged", "", "location"],
  ["PENALTY_SKILL_LEVELS", "ALL", "to offset hitLocation modifiers with all attacks", "combat", "", "location"],
  ["SKILL_LEVELS", "OVERALL", "Overall", "overall", "", "any"],
])("%s %s “%s”", (xmlid, OPTIONID, OPTION_ALIAS, scope, covers, buys) => {
  const expected = { type: "levels", scope, covers, buys, count: 2, verdict: "automated", warnings: [] };
  expect(levelsOf(xmlid, { OPTIONID, OPTION_ALIAS })).toMatchObject(expected);
});

describe("what levels are for", () => {
  test("may be in custom adders, or in their name", () => {
    const stock = { OPTIONID: "TIGHT", OPTION_ALIAS: "with a small group of attacks" };
    expect(levelsOf("COMBAT_LEVELS", stock, custom("Bolt"), custom("Legsweep")).covers).toBe("Bolt, Legsweep");
    expect(levelsOf("COMBAT_LEVELS", { ...stock, NAME: "BattleAxe +2" })).toMatchObject({
      covers: "Bronze Battle Axe",
      remarks: ["Taken to be for Bronze Battle Axe."],
    });
  });

  test("may be a plural, of which levels for one attack get the first", () => {
    const covers = (OPTIONID: string) => levelsOf("COMBAT_LEVELS", { OPTIONID, OPTION_ALIAS: "with pistols" }).covers;
    expect(["TIGHT", "SINGLE"].map(covers)).toEqual(["Light Pistol, Old Pistol", "Light Pistol"]);
  });

  test.each([
    ["with Swords", "Swords", "Swords"],
    ["with Bolt or Swords", "Bolt, Swords", "Swords"],
  ])("is asked for where “%s” is not found", (OPTION_ALIAS, covers, missing) => {
    expect(levelsOf("COMBAT_LEVELS", { OPTIONID: "TIGHT", OPTION_ALIAS })).toMatchObject({
      scope: "named",
      covers,
      verdict: "guessed",
      remarks: [`Its owner has no attack called “${missing}”. Name the right ones on its sheet.`],
      warnings: ["unmatchedNames"],
    });
  });

  test("is never a punch, for mental levels", () => {
    const { covers, warnings } = levelsOf("MENTAL_COMBAT_LEVELS", { OPTIONID: "SINGLE", OPTION_ALIAS: "with Strike" });
    expect([covers, warnings]).toEqual(["", ["coversNothing"]]);
  });

  test("is a guess where a label names too many kinds of combat", () => {
    const levels = levelsOf("COMBAT_LEVELS", { OPTIONID: "HTHDCV", OPTION_ALIAS: "DCV with HTH or Ranged combat" });
    expect(levels).toMatchObject({ scope: "melee", verdict: "guessed" });
  });

  test("stays as its owner answered, when the file is imported again", () => {
    const SKILLS = ["Swords", "Bolt"].map((NAME) => skill("COMBAT_LEVELS", { NAME, OPTIONID: "TIGHT", LEVELS: 1 }));
    const TALENTS = [talent("LIGHTNING_REFLEXES_SINGLE", { LEVELS: 2, INPUT: "Quick Draw" })];
    const result = imported({ SKILLS, TALENTS, POWERS: ARSENAL.POWERS });
    let lastId = 0;
    const newId = () => `id${++lastId}`;
    const { create, items } = itemChanges(result, [], null, newId);
    const held: any[] = structuredClone(create);
    held[0].system.covers = held[1].system.covers = held[2].system.values.only = "Old Pistol";
    const [swords, bolt, reflexes]: any[] = itemChanges(result, held, readOrigin({ items }), newId).update;
    expect([swords.system.covers, bolt.system.covers]).toEqual(["Old Pistol", "Old Pistol"]);
    expect(reflexes.system.values.only).toBe("Old Pistol");
  });
});

test("penalty skill levels take their penalty from INPUT, and stay text for one that is not played", () => {
  const against = (INPUT: string) =>
    levelsOf("PENALTY_SKILL_LEVELS", { OPTIONID: "SINGLE", OPTION_ALIAS: "Bolt", INPUT });
  expect(against("Range Modifier")).toMatchObject({ buys: "range", covers: "Bolt" });
  expect(against("Throwing modifiers")).toMatchObject({ type: "trait", verdict: "text" });
});

test("the levels that are parts of a weapon are for that weapon", () => {
  const rifle = power(
    "COMPOUNDPOWER",
    { NAME: "Rifle" },
    power("RKA", { LEVELS: 2, INPUT: "PD" }, OAF),
    skill("COMBAT_LEVELS", { NAME: "Stock", OPTIONID: "SINGLE", LEVELS: 1 }, OAF),
    skill("PENALTY_SKILL_LEVELS", { NAME: "Scope", OPTIONID: "SINGLE", INPUT: "Range Modifier", LEVELS: 3 }, OAF),
  );
  const result = imported({ template: SIXTH, EQUIPMENT: [rifle] });
  expect([itemOf(result, "Rifle").system.ocv, itemOf(result, "Rifle: Stock").type]).toEqual([1, "trait"]);
  expect(itemOf(result, "Rifle: Scope").system).toMatchObject({ covers: "Rifle", buys: "range", count: 3 });
  expect(result.report.map(({ verdict }) => verdict)).toEqual(Array(4).fill("automated"));
});

test("skill levels and tools add to the skills that they name", () => {
  const result = imported({
    SKILLS: [
      ...["Stealth", "Climbing", "Lockpicking"].map((ALIAS) =>
        skill(ALIAS.toUpperCase(), { ALIAS, CHARACTERISTIC: "DEX" }),
      ),
      skill("SKILL_LEVELS", {
        NAME: "Burglar",
        OPTIONID: "RELATED",
        OPTION_ALIAS: "with Stealth, Climbing and Riding",
        LEVELS: 2,
      }),
    ],
    EQUIPMENT: [skill("LOCKPICKING", { NAME: "Picks", LEVELSONLY: "Yes", LEVELS: 1 })],
  });
  expect(["Stealth", "Climbing", "Lockpicking"].map((name) => itemOf(result, name).system.bonus)).toEqual([2, 2, 1]);
  expect(lineOf(result, "Burglar").remarks).toContain("Left to you: Riding.");
});

test.each([
  ["SINGLE", "Battle Axe", 10, "Bronze Battle Axe"],
  ["GROUP", "Martial Arts", 20, "Martial Strike, Legsweep"],
  ["ALL", "All Attacks", 30, ""],
])("Find Weakness %s with %s", (OPTIONID, OPTION_ALIAS, BASECOST, covers) => {
  const bought = power("FINDWEAKNESS", { NAME: "Eye", OPTIONID, OPTION_ALIAS, BASECOST, LEVELS: 2 });
  const result = imported({ ...ARSENAL, POWERS: [...ARSENAL.POWERS, bought] });
  const expected = { values: { levels: 2, covers }, activePoints: BASECOST + 10, extraPoints: 0, active: true };
  expect(played(result, "Eye")).toMatchObject(expected);
});

test("Lightning Reflexes start on, unless they are for some attacks only", () => {
  const reflexes = (NAME: string, OPTIONID: string, OPTION_ALIAS: string) =>
    talent("LIGHTNING_REFLEXES_ALL", { NAME, OPTIONID, OPTION_ALIAS, LEVELS: 4 });
  const TALENTS = [reflexes("Quick", "ALL", "All Actions"), reflexes("Draw", "ALLRANGED", "All Ranged Attacks")];
  const result = imported({ ...ARSENAL, TALENTS, template: SIXTH });
  expect(played(result, "Quick")).toMatchObject({ values: { levels: 4, only: "" }, active: true, activePoints: 4 });
  const only = attacksNamedBy(itemOf(result, "Draw").system);
  expect(only).toBe("Bolt, Light Pistol, Pistol, Heavy, Old Pistol");
  expect(namesWarnings(asCharacter(result.system, result.items), only)).toEqual([]);
  expect([played(result, "Draw").active, lineOf(result, "Draw").verdict]).toEqual([false, "automated"]);
});
