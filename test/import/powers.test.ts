/** Powers that are switched on, and the lists and frameworks that they are in. */
import { describe, expect, test } from "vitest";
import { POWER_KINDS } from "../../src/rules/powers/power-kinds";
import { definePower } from "../../src/rules/powers/power-kinds/define";
import { choice, levels } from "../../src/rules/powers/fields";
import { adder, group, imported, itemOf, lineOf, modifier, OAF, power, SIXTH, stat } from "./hdc";
import { defenseOf, played, standing } from "./standing";

const inEdition = (edition: number) => (edition === 6 ? { template: SIXTH } : {});
const limited = (OPTION_ALIAS: string) => modifier("LIMITEDPOWER", { BASECOST: -0.5, ALIAS: "Limited", OPTION_ALIAS });

// prettier-ignore
test.each<[string, number, string, object, number, number]>([
  ["characteristic", 5, stat("DEX", 6), { characteristic: "dex", levels: 6 }, 18, 0],
  ["characteristic", 6, stat("STR", 20, { ADD_MODIFIERS_TO_BASE: "Yes" }), { characteristic: "str", includesBase: true }, 20, 0],
  ["characteristic", 5, stat("RUNNING", 4), { characteristic: "running", levels: 8 }, 8, 0],
  ["damageResistance", 5, power("DAMAGERESISTANCE", { LEVELS: 20, PDLEVELS: 12, EDLEVELS: 8 }), { pd: 12, ed: 8 }, 10, 0],
  ["densityIncrease", 5, power("DENSITYINCREASE", { LEVELS: 4 }, modifier("NOSTRINCREASE", { BASECOST: -0.5 })), { levels: 4, noStr: true, noPd: false }, 20, 2],
  ["densityIncrease", 6, power("DENSITYINCREASE", { LEVELS: 4 }, modifier("NODEFINCREASE", { BASECOST: -0.25, OPTIONID: "ED" })), { noStr: false, noPd: false, noEd: true }, 16, 2],
  ["growth", 5, power("GROWTH", { LEVELS: 6 }), { levels: 6 }, 30, 3],
  ["growth", 6, power("GROWTH", { OPTIONID: "HUGE", BASECOST: 90 }), { levels: 3 }, 90, 9],
  ["growth", 6, power("GROWTH", { OPTIONID: "LARGE", BASECOST: 30 }), { levels: 1 }, 30, 3],
  ["shrinking", 5, power("SHRINKING", { LEVELS: 2 }), { levels: 2 }, 20, 2],
  ["shrinking", 6, power("SHRINKING", { LEVELS: 2 }), { levels: 2 }, 12, 1],
  ["stretching", 5, power("STRETCHING", { LEVELS: 4 }), { levels: 4 }, 20, 2],
  ["stretching", 6, power("STRETCHING", { LEVELS: 8 }), { levels: 8 }, 8, 1],
  ["desolidification", 6, power("DESOLIDIFICATION", { BASECOST: 40, INPUT: "wind" }), { affectedBy: "wind" }, 40, 4],
  ["absorption", 5, power("ABSORPTION", { LEVELS: 3, OPTIONID: "PHYSICAL", INPUT: "Strength" }, adder("INCREASEDMAX", { LEVELS: 8, LVLCOST: 1, LVLVAL: 2 })), { levels: 3, against: "pd", affects: "str", increasedMax: 8 }, 19, 0],
  ["absorption", 6, power("ABSORPTION", { LEVELS: 20, OPTIONID: "ENERGY", INPUT: "END" }, modifier("INCREASEDMAX", { BASECOST: 0, LEVELS: 2 })), { against: "ed", affects: "end", increasedMax: 2 }, 30, 0],
  ["enduranceReserve", 5, power("ENDURANCERESERVE", { LEVELS: 60 }, power("ENDURANCERESERVEREC", { LEVELS: 6 })), { end: 60, rec: 6 }, 12, 0],
  ["enduranceReserve", 6, power("ENDURANCERESERVE", { LEVELS: 60 }, power("ENDURANCERESERVEREC", { LEVELS: 6 })), { end: 60, rec: 6 }, 19, 0],
  ["lifeSupport", 6, power("LIFESUPPORT", {}, adder("IMMUNITY", { BASECOST: 5 }), adder("INTENSECOLD", { BASECOST: 2 })), { immunity: true, cold: true, breathing: false }, 7, 0],
])("%s in edition %i: %#", (kind, edition, entry, values, activePoints, end) => {
  const result = imported({ ...inEdition(edition), POWERS: [entry] });
  expect(played(result)).toMatchObject({ type: "power", kind, values, activePoints, end, active: end === 0 });
  expect(result.report.map(({ verdict }) => verdict)).toEqual(["automated", "automated"]);
});

test.each([
  ["multiform", power("MULTIFORM", { LEVELS: 200 }), { points: 200 }, 40],
  ["duplication", power("DUPLICATION", { POINTS: 150, NUMBER: 4 }), { points: 150, copies: 4 }, 40],
  ["summon", power("SUMMON", { LEVELS: 100 }), { points: 100 }, 20],
])("%s asks for its actor", (kind, entry, values, activePoints) => {
  const result = imported({ POWERS: [entry] });
  expect(played(result)).toMatchObject({ kind, values, activePoints });
  expect(result.report[1]).toMatchObject({
    verdict: "guessed",
    remarks: [expect.stringContaining("Choose the actor")],
  });
});

test("a new kind of power is imported with no change to the importer", () => {
  POWER_KINDS.glow = definePower({
    key: "glow",
    heroDesigner: ["GLOW"],
    icon: "flash",
    fields: { levels: levels(1, 9), colour: choice(["red", "blue"], "red") },
    baseCost: ({ levels }) => 7 * levels,
    costsEnd: () => true,
    whileOn: () => [],
  });
  try {
    const result = imported({ POWERS: [power("GLOW", { LEVELS: 3, OPTIONID: "BLUE" })] });
    expect(played(result)).toMatchObject({
      values: { levels: 3, colour: "blue" },
      extraPoints: 0,
      activePoints: 21,
      end: 2,
    });
    expect(result.report[1].verdict).toBe("automated");
  } finally {
    delete POWER_KINDS.glow;
  }
});

describe("an unknown power", () => {
  test("that costs END has a switch and its points, and is no attack", () => {
    const result = imported({ POWERS: [power("SHAPESHIFT", { BASECOST: 20 }, adder("IMITATION", { BASECOST: 10 }))] });
    expect(played(result)).toMatchObject({ type: "power", kind: "other", activePoints: 30, end: 3, active: false });
    expect(result.report[1].verdict).toBe("text");
  });

  test("that is a slot counts in its reserve, and costs no END if it cost none", () => {
    const POWERS = [group("MULTIPOWER", { BASECOST: 20 }, power("MINDLINK", { BASECOST: 10 }))];
    expect(played(imported({ POWERS }), "MINDLINK")).toMatchObject({ framework: "0", activePoints: 10, end: 0 });
  });

  test("that is never switched is text", () => {
    expect(imported({ POWERS: [power("MINDLINK", { BASECOST: 5 })] }).items[0].type).toBe("trait");
  });
});

describe("characteristics as powers", () => {
  test("leave the base alone, and have a switch", () => {
    const sheet = { POWERS: [stat("STR", 20, { NAME: "Might" })] };
    expect(imported(sheet).system).toMatchObject({
      characteristics: { str: 10 },
      stun: { value: 30 },
      poolBonus: { stun: 10 },
    });
    expect([standing(sheet).values.str, standing(sheet, "Might").values.str]).toEqual([30, 10]);
  });

  test("start on under a limitation, and in an Elemental Control, and off if they cost END", () => {
    const POWERS = [
      stat("STR", 20, {}, limited("Not at night")),
      group("ELEMENTAL_CONTROL", { BASECOST: 10 }, stat("CON", 10), stat("ED", 20)),
      stat("DEX", 10, {}, modifier("COSTSEND", { BASECOST: -0.5 })),
    ];
    expect(imported({ POWERS }).printed.total).toMatchObject({ str: 30, con: 20, ed: 24, dex: 10 });
  });

  test("are made of the points that have a modifier among the characteristics", () => {
    const sheet = { CHARACTERISTICS: [stat("DEX", 13, {}, modifier("OIHID", { BASECOST: -0.25 }))] };
    expect(played(imported(sheet))).toMatchObject({ values: { levels: 13 }, heroIdentityOnly: true });
    expect([imported(sheet).system.characteristics.dex, standing(sheet).values.dex]).toEqual([10, 23]);
  });

  test("make the base resistant or Hardened too with ADD_MODIFIERS_TO_BASE", () => {
    const sheet = (levels: number, what: string) => ({
      template: SIXTH,
      stats: { PD: 8 },
      POWERS: [stat("PD", levels, { ADD_MODIFIERS_TO_BASE: "Yes" }, modifier(what))],
    });
    expect(defenseOf(sheet(5, "RESISTANT"), "pd")).toEqual({ total: 15, resistant: 15 });
    expect(defenseOf(sheet(0, "RESISTANT"), "pd")).toEqual({ total: 10, resistant: 10 });
    expect(imported(sheet(0, "RESISTANT")).system.characteristics.pd).toBe(10);
    expect(standing(sheet(5, "HARDENED")).layers).toMatchObject([{ defense: { pd: 15 }, hardened: 1 }]);
    expect(defenseOf(sheet(5, "HARDENED"), "pd")).toEqual({ total: 15, resistant: 0 });
  });
});

describe("lists and frameworks", () => {
  const suit = group(
    "LIST",
    { NAME: "Suit" },
    limited("Not in a magnetic field"),
    stat("STR", 20),
    power("ARMOR", { PDLEVELS: 10 }),
    group("MULTIPOWER", { NAME: "Guns", BASECOST: 30 }, OAF, power("RKA", { NAME: "Laser", LEVELS: 2, INPUT: "ED" })),
  );

  test("a list with a limitation is one switch, which starts on", () => {
    const sheet = { POWERS: [suit] };
    expect(itemOf(imported(sheet), "Suit").system).toMatchObject({ kind: "list", active: true });
    expect(defenseOf(sheet, "pd")).toEqual({ total: 16, resistant: 10 });
    expect(standing(sheet, "Suit").values.str).toBe(10);
    expect(standing(sheet, "Suit").powers.filter(({ working }) => working)).toMatchObject([
      { item: { name: "Punch" } },
    ]);
  });

  test("modifiers are stored once, where they were bought", () => {
    const result = imported({ POWERS: [suit] });
    expect(played(result, "Laser")).toMatchObject({ modifiers: [], keys: ["focus", "custom"], realCost: 12 });
    expect(new Set(result.report.map(({ verdict }) => verdict))).toEqual(new Set(["automated"]));
  });

  test("a Multipower's slots share its one charge", () => {
    const charge = modifier("CHARGES", { BASECOST: -2, OPTIONID: "ONE" });
    const slots = ["A", "B"].map((NAME) => power("RKA", { NAME, LEVELS: 1 }));
    const result = imported({ POWERS: [group("MULTIPOWER", { BASECOST: 15 }, charge, ...slots)] });
    for (const name of "AB") expect(played(result, name)).toMatchObject({ left: { owner: "0", left: 1 }, end: 0 });
  });

  test("a framework with a modifier that is not played is not filed as automated", () => {
    const pool = group("VPP", { NAME: "Pool", LEVELS: 30 }, modifier("ZEROPHASE", { BASECOST: 1 }), limited("Magic"));
    expect(lineOf(imported({ POWERS: [pool] }), "Pool")).toMatchObject({
      verdict: "partial",
      remarks: ["Left to you: Limited: Magic; ZEROPHASE."],
    });
  });

  test("lists within lists end at some depth", () => {
    const lists = Array.from({ length: 30 }, (_, ID) => group("LIST", { ID, PARENTID: ID - 1 }, limited(`No. ${ID}`)));
    const result = imported({ POWERS: [...lists, power("ARMOR", { PARENTID: 29 })] });
    expect(played(result, "ARMOR").keys.length).toBeLessThan(21);
    expect(result.report.slice(2).flatMap(({ remarks }) => remarks)).toContain(
      "Its list or framework is not in the file.",
    );
  });
});

describe("prices", () => {
  test("a 4d6 slot with 1,000 charges has 40 active points", () => {
    const charges = modifier("CHARGES", { BASECOST: 1.5, OPTION_ALIAS: "1000" });
    const slot = power("ENERGYBLAST", { NAME: "Slot", LEVELS: 4 }, charges);
    const result = imported({ POWERS: [group("MULTIPOWER", { BASECOST: 40 }, slot)] });
    expect([played(result, "Slot").activePoints, result.printed.powers[1].activePoints]).toEqual([40, 40]);
  });

  test("45 points of Resistant Protection have 69", () => {
    const result = imported({
      template: SIXTH,
      POWERS: [power("FORCEFIELD", { LEVELS: 45, PDLEVELS: 25, EDLEVELS: 20 })],
    });
    expect([played(result).activePoints, result.printed.powers[0].activePoints]).toEqual([69, 69]);
  });
});
