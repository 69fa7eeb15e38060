/** Attack powers with fields of their own, and the automatons that some of them cannot touch. */
import { expect, test } from "vitest";
import { builtFields } from "../../src/import/reimport-character";
import { coverageReport } from "../../tools/sample-coverage";
import { adder, imported, modifier, power, SIXTH } from "./hdc";
import { played } from "./standing";

const blast = (area: string) => power("ENERGYBLAST", { LEVELS: 8, INPUT: "ED" }, area);
const explosion = (OPTIONID: string, LEVELS: number) =>
  blast(modifier("EXPLOSION", { BASECOST: 0.5, OPTIONID, LEVELS }));
const more = (xmlid: string, LEVELS: number, LVLCOST: number, LVLVAL = 1) => adder(xmlid, { LEVELS, LVLCOST, LVLVAL });

// prettier-ignore
test.each<[string, number, string, object]>([
  ["Transform", 5, power("TRANSFORM", { LEVELS: 2, OPTIONID: "MINOR", INPUT: "a frog" }, adder("HEALEDBY", { OPTIONID: "METHOD", OPTION_ALIAS: "a kiss" })), { values: { degree: "minor", into: "a frog", healedBy: "a kiss" }, activePoints: 20, end: 2 }],
  ["Dispel", 6, power("DISPEL", { LEVELS: 10, INPUT: "Flight" }), { kind: "dispel", affects: "Flight", activePoints: 30, end: 3 }],
  ["Suppress", 5, power("SUPPRESS", { LEVELS: 4, INPUT: "STR" }), { kind: "suppress", affects: "str", maintained: true, activePoints: 20, end: 2 }],
  ["a maintained Drain", 6, power("DRAIN", { LEVELS: 2, INPUT: "DEX" }, modifier("COSTSENDTOMAINTAIN", { BASECOST: -0.5 })), { maintained: true, activePoints: 20 }],
  ["Transfer", 5, power("TRANSFER", { LEVELS: 1, INPUT: "STR -> CON" }, adder("MINUSONEPIP", { BASECOST: 10 }), more("INCREASEDMAX", 20, 1, 2)), { affects: "str", values: { to: "con", increasedMax: 20 }, ranged: false, activePoints: 35 }],
  ["Healing of END", 6, power("HEALING", { LEVELS: 2, INPUT: "END" }), { affects: "end", activePoints: 20 }],
  ["a bought Entangle", 5, power("ENTANGLE", { LEVELS: 3 }, more("ADDITIONALBODY", 1, 5), more("ADDITIONALDEF", 2, 5)), { values: { extraBody: 1, extraPd: 2, extraEd: 2 }, activePoints: 45 }],
  ["an explosion", 5, explosion("NORMAL", 1), { shape: "explosion", size: 16, activePoints: 60 }],
  ["an exploding cone", 5, explosion("CONE", 2), { shape: "cone", explodes: true, size: 32, activePoints: 60 }],
  ["an exploding line", 5, explosion("LINE", 0), { shape: "line", explodes: true, size: 48, activePoints: 60 }],
  ["a slow exploding line", 5, explosion("LINE", 4), { shape: "line", size: 64, activePoints: 70 }],
  ["an exploding cone, 6th", 6, blast(modifier("AOE", { BASECOST: 0, OPTIONID: "CONE", LEVELS: 32 }, adder("EXPLOSION", { BASECOST: -0.5 }))), { shape: "cone", explodes: true, size: 32, activePoints: 50 }],
])("%s is wholly played, at its price", (_, edition, entry, expected) => {
  const result = imported({ POWERS: [entry], ...(edition === 6 && { template: SIXTH }) });
  expect(played(result)).toMatchObject({ ...expected, extraPoints: 0 });
  expect(result.report[1]).toMatchObject({ verdict: "automated", remarks: [] });
});

test("an Entangle's adders are held within their limits", () => {
  const result = imported({ POWERS: [power("ENTANGLE", { LEVELS: 1 }, more("ADDITIONALBODY", 150, 5))] });
  expect(played(result).values.extraBody).toBe(99);
  expect(result.report[1].remarks).toContain("150 is beyond what can be stored, and became 99.");
});

test("Telekinesis too weak for any dice is the weakest that has some", () => {
  const result = imported({ POWERS: [power("TELEKINESIS", { LEVELS: 2 })] });
  expect(played(result)).toMatchObject({ kind: "telekinesis", dice: "½d6", activePoints: 3 });
  expect(result.report[1].remarks).toEqual(["STR 2 is too little for any dice, so it has STR 3."]);
});

test.each([
  ["Automaton", "CANNOTBESTUNNED", { automaton: true, unstunnable: true, takesNoStun: false }],
  ["Automaton6E", "NOSTUN1", { automaton: true, unstunnable: false, takesNoStun: true }],
  ["Superheroic", "NOSTUN2", { automaton: false, unstunnable: false, takesNoStun: true }],
])("the template %s with %s sets its flags, also when it is imported again", (name, OPTIONID, flags) => {
  const result = imported({ template: `builtIn.${name}.hdt`, POWERS: [power("AUTOMATON", { OPTIONID })] });
  expect(builtFields(result.system)).toMatchObject({ ...flags, inanimate: false });
});

test("the samples' report has the share that is played, and the rest by frequency", () => {
  const sticky = modifier("STICKY", { ALIAS: "Sticky", BASECOST: 0.5 });
  const POWERS = [
    power("LUCK", { LEVELS: 1 }),
    blast(sticky),
    ...["FTL", "IMAGES", "IMAGES"].map((each) => power(each)),
  ];
  expect(coverageReport(imported({ POWERS }).coverage).split("\n")).toEqual([
    "1 of 5 powers (20%) are wholly played.",
    "1 are played except for:",
    "    1  Sticky",
    "3 are left to the GM:",
    "    2  IMAGES",
    "    1  FTL",
  ]);
});
