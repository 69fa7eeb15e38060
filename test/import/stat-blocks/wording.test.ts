import { describe, expect, test } from "vitest";
import { importPowerLine } from "../../../src/import/text/one-line";
import { DEFAULT_CHARACTER } from "../../../src/rules/character/stored";
import { say } from "../../../tools/texts";
import { played } from "../standing";
import { attacksOf, boughtLines, pasted, SAMPLES, withRows } from "./read";

const understood = (row: string, edition: 5 | 6 = 5, heading?: string) =>
  boughtLines(withRows([row], edition, heading))
    .map((line) => line.understood.replace(" active points", ""))
    .join(" | ");
const remarks = (...rows: string[]) =>
  boughtLines(withRows(rows))
    .flatMap((line) => line.remarks)
    .join(" ");

test.each([
  ["12d6 EB v PD", "Blast 12d6 (vs. PD) · 60 · 6 END"],
  ["2 1/2d6 RKA vs ED; AP, +1/2", "RKA 2½d6 (vs. ED), Armor Piercing (+½) · 60 · 6 END"],
  ["EB 10 1/2 d6", "Blast 10½d6 (vs. ED) · 53 · 5 END"],
  ["HKA 1.5d6", "HKA 1½d6 (vs. PD) · 25 · 2 END"],
  ["Claws: HKA 2d6-1 (3d6 w/STR), 0 END", "Claws: HKA 2d6-1 (vs. PD), Reduced END (0 END; +½) · 37"],
  ["AP EB 8d6", "Blast 8d6 (vs. ED), Armor Piercing (+½) · 60 · 6 END"],
  ["8d6 EB AF OAF 32 shots", "Blast 8d6 (vs. ED), Autofire (5 shots; +½); OAF (-1), 32 Charges (+¼) · 70"],
  ["Flash grenade 6d6 EB", "Flash grenade: Blast 6d6 (vs. ED) · 30 · 3 END"],
  ["Fire Blast: 10d6", "Fire Blast: Blast 10d6 (vs. ED) · 50 · 5 END"],
  ["Suppress Energy Blast 8d6", "Suppress 8d6 Energy Blast · 40 · 4 END"],
  ["3d6 STR Drain", "Drain 3d6 STR · 30 · 3 END"],
  ["Entangle 6d6, 4 DEF", "Entangle 6d6, 4 PD/4 ED · 50 · 5 END"],
  ["Blast 8d6 Sunlight Needed (-1/2)", "Blast 8d6 (vs. ED); Sunlight Needed (-½) · 40 · 4 END"],
  ['EB 6d6, Area Effect (12" Radius; +1 1/4)', 'Blast 6d6 (vs. ED), Area Of Effect (12" Radius; +1¼) · 67 · 7 END'],
  ["TK 30 STR", "Telekinesis (30 STR) · 45 · 4 END"],
  ["Armor 3/4, 0 END", "Armor (3 PD/4 ED) · 11"],
  ["Battle Armor: +20 STR", "Battle Armor: +20 STR · 20"],
  ["+10 PD/+10 ED", "+10 PD · 10; +10 ED · 10 active points"],
  ["Flash Defense 5", "Flash Defense (5 points, Sight Group) · 5"],
  ["Mental Defense (13 points total)", "Mental Defense (10 points) · 10"],
  [
    "25% Physical & Energy Damage Reduction, Resistant",
    "Damage Reduction 25%, Physical, Resistant · 15; Damage Reduction 25%, Energy, Resistant · 15 active points",
  ],
  ["Flight 20m", 'Flight 10" · 20 · 2 END'],
  ["15 Body Armor: Armor (5 PD/5 ED)", "Body Armor: Armor (5 PD/5 ED) · 15"],
  ["30 Stun Baton 6d6 EB 3", "Stun Baton: Blast 6d6 (vs. ED) · 30 · 3 END"],
  ["10 Martial Kick: HA +2d6", "Martial Kick: Hand-To-Hand Attack +2d6 · 10 · 1 END"],
  ["10 DCV Levels: +2 with DCV", "+2 with DCV"],
  ["50 8d6 EB, 1/2 END 2", "Blast 8d6 (vs. ED), Reduced END (½ END; +¼) · 50 · 2 END"],
  ["20d) 8D6 Suppress,Armor 4", "Suppress 8d6 Armor · 40 · 4 END"],
  ["2d6 HKA, bite", "bite: HKA 2d6 (vs. PD) · 30 · 3 END"],
  ["6d6 Entagle", "Entangle 6d6 · 60 · 6 END"],
  ["TK 30 STR, Fine Manipulation", "Telekinesis (30 STR), Fine Manipulation (+0) · 55 · 5 END"],
  ["Punch 4d6", "Power, as text"],
  ["Reputation +2/+2d6", "Perk"],
  ["2d6 Unluck", "Complication"],
])("%s", (row, expected) => {
  expect(understood(row)).toBe(expected);
});

test("the 6th edition has its own prices", () => {
  expect(understood("Blast 8d6, Armor Piercing", 6)).toBe("Blast 8d6 (vs. ED), Armor Piercing (+¼) · 50 · 5 END");
  expect(understood("Blast 8d6, Area Of Effect (8m Radius)", 6)).toBe(
    "Blast 8d6 (vs. ED), Area Of Effect (8m Radius; +½) · 60 · 6 END",
  );
  expect(understood("+2 DCV", 6)).toBe("+2 DCV · 10");
});

test.each([
  [["Power Modifiers Active Real END", "7d6 Energy Blast AP +1/2, OAF -1 52 26 5"], ["7d6 52 5"]],
  [["Slot Name Power Active Real END", "Ruler Multipower 50 pts 50 50", "f Sum RKA 2d6 30 3 3"], ["2d6 30 3"]],
  [["Ability END Cost", "Whisk: EB 6d6 3 30", "Inventor 12- 3"], ["6d6 30 3"]],
  [["30 EB 8d6, Armor Pierc-", "ing (+1/2); OAF (-1) 6"], ["8d6 60 6"]],
  [["30 EB 9d6; no", "range, -1/2"], ["9d6 45 4"]],
  [["Bolt: EB 8d6 (40 Active", "Points) 4"], ["8d6 40 4"]],
  [["50 Entangle 6d6, 4 DEF"], ["6d6 50 5"]],
  [["40 EB 8d6", "Total Cost: 130", "", '"Never roll 3d6 when you can roll 12."'], ["8d6 40 4"]],
])("the rows %j agree with what they print", (rows, attacks) => {
  const read = withRows(rows);
  expect(attacksOf(read)).toEqual(attacks);
  expect(
    boughtLines(read)
      .flatMap((line) => line.remarks)
      .join(" "),
  ).not.toMatch(/prints|Not understood/);
});

test("a value that is said to include a power is reduced by it", () => {
  const read = withRows(["+5 STR, already counted above", "4/3 Armor, already counted above"]);
  expect(read.printed.own).toMatchObject({ str: 15, pd: 4, ed: 5 });
});

test("a skill has the roll that is printed", () => {
  const { items } = withRows(["Stealth 15-, Mechanics 11-, Climbing 8-, KS: Bees 12-, Juggling 13-"], 5, "Skills");
  expect(items.slice(0, 5).map(({ name, system }: any) => `${name} ${system.characteristic} ${system.bonus}`)).toEqual([
    "Stealth dex 2",
    "Mechanics general 0",
    "Climbing general -3",
    "KS: Bees general 1",
    "Juggling general 2",
  ]);
});

test("a maneuver's own DCs are what its dice have beyond STR and extra DCs", () => {
  const { items, system } = withRows(["5 Wheel Kick -2 +1 9d6 Strike", "4 +1 Damage Class"]);
  expect([items[0].system, system.extraDcs]).toMatchObject([{ ocv: -2, dcv: 1, dcs: 4 }, 1]);
});

test("complications keep their points, their rolls and their Vulnerabilities", () => {
  const { items } = withRows(["20 Hunted by the Mint 11-", "10 x2 STUN from cold"], 5, "Disads");
  expect(items[0].system).toMatchObject({ category: "complication", cost: 20, roll: { kind: "hunted", needs: 11 } });
  expect(items[1].system).toMatchObject({ cost: 10, vulnerability: { to: "cold", stun: 2, body: 1 } });
});

describe("frameworks", () => {
  test("a slot is told by its mark, its number or its cost, and a power after them is none", () => {
    const { items } = pasted(SAMPLES["name-below"]);
    const parentOf = (name: string) =>
      items.find(({ key }) => key === (items.find((item) => item.name === name)!.system as any).framework)?.name;
    expect(["Arc", "Field", "Lance", "Spark", "Flare", "Steal"].map(parentOf)).toEqual([
      "Voltaic Powers",
      "Voltaic Powers",
      undefined,
      "Multipower",
      "Multipower",
      undefined,
    ]);
    expect(items.filter(({ system }: any) => system.fixed).map(({ name }) => name)).toEqual(["Spark"]);
  });

  test("a limitation counts once, whether or not a slot repeats it", () => {
    const read = withRows([
      "20 Gun: Multipower, 40-point reserve; all slots OAF (-1)",
      "2u One: EB 8d6; OAF (-1)",
      "2u Two: EB 8d6",
    ]);
    expect(["One", "Two"].map((name) => played(read, name).realCost)).toEqual([20, 20]);
  });
});

describe("printed figures", () => {
  test("that agree raise nothing", () => {
    expect(remarks("30 Blast 12d6 (60 Active Points); OAF (-1) 6")).toBe("");
  });

  test("that differ are flagged, and ours stand", () => {
    const row = "25 Blast 12d6 (50 Active Points); OAF (-1) 5";
    expect(remarks(row)).toBe(
      "It has 60 active points here, where the text prints 50. It costs 6 END here, where the text prints 5. It costs 30 points here, where the text prints 25.",
    );
    expect(played(withRows([row]))).toMatchObject({ activePoints: 60, end: 6 });
  });

  test("are taken where they include something that was not understood", () => {
    const row = '25 Flight 10", x4 Noncombat';
    expect(played(withRows([row])).activePoints).toBe(25);
    expect(remarks(row)).toContain("Not understood: “x4 Noncombat”. Its points are taken from the text");
  });

  test("a characteristic's cost and the character's total are checked", () => {
    const read = pasted(
      SAMPLES["no-line-breaks"].replace("18 DEX 16", "18 DEX 20").replace("Total Cost: 296", "Total Cost: 300"),
    );
    const said = read.report.flatMap((line) => line.remarks).join(" ");
    expect(said).toContain("DEX 18 costs 16 points here, where the text prints 20.");
    expect(said).toContain("The character costs 296 points here, where the text prints 300.");
  });

  test("letters that a file lost are flagged", () => {
    expect(remarks("RKA 2\ufffdd6")).toContain("Some letters could not be read");
  });
});

describe("one line on a sheet", () => {
  const add = (line: string, edition = 5): any => importPowerLine(line, { ...DEFAULT_CHARACTER, edition }, say);

  test("adds that power, at its owner's prices", () => {
    const line = "Blast 10d6, Armor Piercing; OAF";
    expect(add(line).items).toMatchObject([
      {
        type: "attack",
        name: "Blast",
        system: { dice: "10d6", modifiers: [{ key: "armorPiercing" }, { key: "focus" }] },
      },
    ]);
    expect([5, 6].map((edition) => /\d+ active/.exec(add(line, edition).report[0].understood)![0])).toEqual([
      "75 active",
      "62 active",
    ]);
  });

  test.each([
    ["10 Flash Defense", { flash: 10 }],
    ["2 1/2d6 RKA", { dice: "2½d6" }],
    ["40 Blast 8d6", { dice: "8d6" }],
    ["Stealth 13-", { characteristic: "dex", bonus: 2 }],
  ])("reads %s", (line, system) => {
    expect(add(line).items).toMatchObject([{ system }]);
  });

  test("that is no power adds nothing", () => {
    expect(add("a nice hat")).toMatchObject({ cause: "notPower" });
  });

  test("says so where the character's own field must be set", () => {
    expect(add("Regeneration 2 BODY").report[0].remarks[0]).toContain("Build tab");
  });
});
