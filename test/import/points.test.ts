import { describe, expect, test } from "vitest";
import { asCharacter } from "../../src/import/standing";
import { pointsOf } from "../../src/rules/character/points";
import {
  adder,
  disad,
  element,
  group,
  hdc,
  imported,
  itemOf,
  maneuver,
  modifier,
  OAF,
  perk,
  power,
  read,
  saved,
  type Sheet,
  SIXTH,
  skill,
  talent,
} from "./hdc";

const pointsIn = ({ system, items }: any) => pointsOf(asCharacter(system, items));
const costs = (sheet: Sheet) =>
  Object.fromEntries(pointsIn(imported(sheet)).items.map(({ name, points }) => [name, points]));
const option = (XMLID: string, OPTIONID: string, BASECOST = 0) => adder(XMLID, { OPTIONID, BASECOST });

function withBudget(attributes: Record<string, number>, sheet: Sheet): any {
  return read(saved(hdc(sheet).replace("<CHARACTER_INFO", `${element("BASIC_CONFIGURATION", attributes)}$&`)));
}

describe("a complication's roll", () => {
  const rollOf = (entry: string) => Object.values((imported({ DISADVANTAGES: [entry] }).items[0].system as any).roll);

  test.each([
    ["HUNTED", [option("APPEARANCE", "EIGHT")], ["hunted", 8, 0, 0]],
    ["HUNTED", [option("APPEARANCE", "FOURTEEN")], ["hunted", 14, 0, 0]],
    ["DEPENDENTNPC", [option("APPEARANCE", "11ORLESS")], ["dnpc", 11, 0, 0]],
    ["REPUTATION", [option("RECOGNIZED", "SOMETIMES")], ["reputation", 8, 0, 0]],
    ["REPUTATION", [option("RECOGNIZED", "ALWAYS")], ["reputation", 14, 0, 0]],
    ["ENRAGED", [option("CHANCETORECOVER", "14-"), option("CHANCETOGO", "8-")], ["enraged", 8, 14, 0]],
    ["ACCIDENTALCHANGE", [option("CHANCETOCHANGE", "INFREQUENT")], ["accidentalChange", 8, 0, 0]],
    ["ACCIDENTALCHANGE", [option("CHANCETOCHANGE", "VERYFREQUENT")], ["accidentalChange", 14, 0, 0]],
    ["ACCIDENTALCHANGE", [option("CHANCETOCHANGE", "ALWAYS")], ["accidentalChange", 0, 0, 0]],
    ["SUSCEPTIBILITY", [option("DICE", "3D6")], ["susceptibility", 0, 0, 3]],
    ["DEPENDENCE", [option("EFFECT", "DAMAGE2D6")], ["dependence", 0, 0, 2]],
    ["SOCIALLIMITATION", [option("OCCUR", "FREQUENTLY")], ["other", 11, 0, 0]],
    ["PSYCHOLOGICALLIMITATION", [option("SITUATION", "COMMON")], ["", 0, 0, 0]],
  ])("is read from the adders of %s", (xmlid, adders, roll) => {
    expect(rollOf(disad(xmlid, { INPUT: "Unit 12-" }, ...adders))).toEqual(roll);
  });

  test.each([
    ["HUNTED", "Hunted: Section 9, 11- (More Powerful)", ["hunted", 11, 0, 0]],
    ["HUNTED", "Hunted by B-52 crews on 8 or less", ["hunted", 8, 0, 0]],
    ["HUNTED", "Hunted: the Navy (Very Frequently; As Pow)", ["hunted", 14, 0, 0]],
    ["DEPENDENTNPC", "DNPC: 9-year-old niece 14-", ["dnpc", 14, 0, 0]],
    ["ENRAGED", "Enraged when bleeding, go 11-, recover 14-", ["enraged", 11, 14, 0]],
    ["ENRAGED", "Berserk in combat 14-/8-", ["enraged", 14, 8, 0]],
    ["SUSCEPTIBILITY", "Susceptibility: 2d6 a Turn from salt", ["susceptibility", 0, 0, 2]],
    ["HUNTED", "Hunted: somebody", ["hunted", 0, 0, 0]],
  ])("is read from the words of %s: %s", (xmlid, NAME, roll) => {
    expect(rollOf(disad(xmlid, { NAME }))).toEqual(roll);
  });
});

describe("an item's cost", () => {
  test("is stored only where the rules would work out another", () => {
    const character = imported({
      SKILLS: [
        skill("STEALTH", { CHARACTERISTIC: "DEX", BASECOST: 3, LEVELS: 2 }),
        skill("CLIMBING", { CHARACTERISTIC: "DEX", FAMILIARITY: "Yes", EVERYMAN: "Yes" }),
      ],
      POWERS: [power("ENERGYBLAST", { LEVELS: 12 }, OAF)],
    });
    expect(["STEALTH", "CLIMBING", "ENERGYBLAST"].map((name) => itemOf(character, name).system.cost)).toEqual([
      null,
      0,
      null,
    ]);
    expect(pointsIn(character).spent).toBe(7 + 30);
  });

  test("is what the file paid, and not known where the file does not tell", () => {
    expect(
      costs({
        SKILLS: [
          element("SCHOLAR", { XMLID: "SCHOLAR", ALIAS: "Scholar", ID: 9, BASECOST: 3 }),
          skill("KNOWLEDGE_SKILL", { CHARACTERISTIC: "GENERAL", BASECOST: 2, LEVELS: 1, PARENTID: 9 }),
          skill("LANGUAGES", { ALIAS: "Welsh", BASECOST: 4, NATIVE_TONGUE: "Yes" }),
          skill("LANGUAGES", { ALIAS: "Tamil", BASECOST: 2 }),
        ],
        PERKS: [perk("CONTACT", { LEVELS: 2 }), perk("FOLLOWER", { BASEPOINTS: 50 })],
        TALENTS: [talent("EIDETIC_MEMORY", { BASECOST: 5 })],
        MARTIALARTS: [maneuver("Martial Strike", "[NORMALDC] Strike", { BASECOST: 4, DC: 2 })],
        EQUIPMENT: [power("RKA", { LEVELS: 2 }, OAF)],
        DISADVANTAGES: [
          disad("UNLUCK", { LEVELS: 2 }),
          disad(
            "VULNERABILITY",
            { INPUT: "Fire" },
            option("ATTACK", "COMMON", 10),
            modifier("MULTIPLIER", { OPTIONID: "TWICESTUN", BASECOST: 1 }),
          ),
        ],
      }),
    ).toEqual({
      Scholar: 3,
      KNOWLEDGE_SKILL: 2,
      Welsh: 0,
      Tamil: 2,
      CONTACT: 2,
      FOLLOWER: null,
      EIDETIC_MEMORY: 5,
      "Martial Strike": 4,
      RKA: 0,
      UNLUCK: 10,
      "VULNERABILITY: Fire": 20,
      Punch: 0,
    });
  });

  test("counts a compound power in a Multipower as one slot", () => {
    const parts = [power("ENERGYBLAST", { NAME: "Bolt", LEVELS: 3 }), power("RKA", { NAME: "Burn", LEVELS: 1 })];
    const slot = power("COMPOUNDPOWER", { PARENTID: 1, ULTRA_SLOT: "Yes" }, ...parts);
    const POWERS = [group("MULTIPOWER", { ID: 1, NAME: "Storm", BASECOST: 30 }), slot];
    expect(costs({ POWERS })).toEqual({ Storm: 30, Bolt: 3, Burn: 0, Punch: 0 });
  });

  test("has a discount that the attack is played without", () => {
    const POWERS = [power("ENERGYBLAST", { NAME: "Pistol", LEVELS: 12 }, adder("GENERIC_OBJECT", { BASECOST: -60 }))];
    expect(costs({ POWERS }).Pistol).toBe(0);
  });

  test.each([
    [0, 6],
    [5, 11],
  ])("of Leaping that is bought as a power leaves out the usual distance once, with adders of %i", (BASECOST, cost) => {
    const POWERS = [power("LEAPING", { NAME: "Springs", LEVELS: 6 }, adder("POSITIONSHIFT", { BASECOST }))];
    expect(costs({ POWERS }).Springs).toBe(cost);
  });

  test("of a 6th-edition pool has the control cost that was bought", () => {
    const control = adder("CONTROLCOST", { LEVELS: 40, LVLCOST: 1, LVLVAL: 2 });
    expect(costs({ template: SIXTH, POWERS: [group("VPP", { NAME: "Magic", LEVELS: 60 }, control)] }).Magic).toBe(80);
  });
});

test("the total has COM and Leaping in it, and stands against the file's base, disadvantages and experience", () => {
  const character = withBudget(
    { BASE_POINTS: 100, DISAD_POINTS: 20, EXPERIENCE: 7 },
    {
      stats: { STR: 20, DEX: 13, SPD: 2, COM: 8, LEAPING: 4, RUNNING: 1 },
      DISADVANTAGES: [disad("HUNTED", {}, option("APPEARANCE", "ELEVEN", 25))],
    },
  );
  expect(character.system.points).toEqual({ base: 100, complicationLimit: 20, other: 4 });
  expect(pointsIn(character)).toMatchObject({ spent: 20 + 39 + 17 + 4 + 4 + 2, experience: 7, available: 127 });
});

test("a file with no budget has no base", () => {
  const { points, experience } = imported({}).system;
  expect([points, experience]).toEqual([{ base: null, complicationLimit: null, other: 0 }, []]);
});
