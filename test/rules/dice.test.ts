import { expect, test } from "vitest";
import { figureCharacteristics } from "../../src/rules/character/characteristics";
import { DEFAULT_CHARACTER } from "../../src/rules/character/stored";
import { formatDice, parseDice } from "../../src/rules/dice/dice";
import { fullLevel, powerLevelsOf } from "../../src/rules/powers/level";
import { plan, power } from "./support";
import { named } from "./modifiers";

test.each([
  ...[["8d6"], ["4½d6"], ["½d6"], ["2d6+1"], ["2d6-1"], ["0d6"]].map(([same]) => [same, same]),
  ...Object.entries({ "8": "8d6", " 8 D6 ": "8d6", d6: "1d6", "4.5d6": "4½d6", "4,5d6": "4½d6", "0.5d6": "½d6" }),
  ...Object.entries({ "4 1/2 d6": "4½d6", "1/2d6": "½d6", "2d6 − 1": "2d6-1", "3d": "3d6" }),
])("%j reads as %s", (typed, read) => {
  expect(formatDice(parseDice(typed))).toBe(read);
});

test.each(["", " ", "-3d6", "2d8", "2d6+2", "100d6", "1½d6+1", "0d6-1", "1 2d6", "11/2d6", "1.25d6", "1e1", "<b>"])(
  "%j is not dice",
  (typed) => {
    expect(parseDice(typed)).toBeNull();
  },
);

const punch = { dice: "0d6", addsStr: true };
test.each([
  ["STR 12 has no pip", punch, 12, "2d6", 1],
  ["STR 13 has a half die", punch, 13, "2½d6", 1],
  ["STR 60", punch, 60, "12d6", 6],
  [
    "a club costs END for STR alone",
    { dice: "2d6", addsStr: true, modifiers: named({ reducedEnd: { to: "zero" } }) },
    20,
    "6d6",
    2,
  ],
  [
    "STR at most doubles a blade",
    { kind: "killing", dice: "1d6", addsStr: true, modifiers: named({ reducedEnd: { to: "zero" } }) },
    60,
    "2d6",
    1,
  ],
  ["55.5 points round to 55, so 5 END", { dice: "7d6+1", modifiers: named({ custom: { value: 0.5 } }) }, 0, "7d6+1", 5],
  ["Armor Piercing prices itself", { dice: "8d6", modifiers: named({ armorPiercing: {} }) }, 0, "8d6", 6],
  ["half END rounds down", { dice: "10d6", modifiers: named({ reducedEnd: { to: "half" } }) }, 0, "10d6", 2],
  ["charges replace END", { dice: "10d6", modifiers: named({ charges: { count: 4 } }) }, 0, "10d6", 0],
  ["2d6-1 stays as written", { kind: "killing", dice: "2d6-1" }, 0, "2d6-1", 2],
])("%s", (_name, attack, str, dice, end) => {
  const level = fullLevel(power(attack, str), 5);
  expect([formatDice(level.dice), level.end]).toEqual([dice, end]);
});

test("edition 6 prices Armor Piercing at a quarter, and lets STR add in full", () => {
  expect(fullLevel(power({ modifiers: named({ armorPiercing: {} }) }, 0, 6), 6).activePoints).toBe(50);
  expect(formatDice(fullLevel(power({ kind: "killing", dice: "1d6", addsStr: true }, 45, 6), 6).dice)).toBe("4d6");
});

test("a killing attack can be used at every DC", () => {
  const levels = powerLevelsOf(power({ kind: "killing", dice: "2d6" }), 5).map(({ dice }) => formatDice(dice));
  expect(levels).toEqual(["2d6", "1½d6", "1d6+1", "1d6", "½d6"]);
});

test("Spread counts only advantages that affect damage; a push counts them all", () => {
  const attack = { modifiers: named({ custom: { value: 1 } }) };
  expect(formatDice(plan({ attack, choices: { spreadOcv: 2 } }).dice)).toBe("6d6");
  expect(formatDice(plan({ attack, choices: { push: 10 } }).dice)).toBe("9d6");
});

test.each([
  [{ kind: "laser" }, "unknownKind"],
  [{ dice: "many" }, "unreadableDice"],
  [{ dice: "0d6" }, "noDice"],
  [{ kind: "flash", dice: "2d6+1" }, "noPips"],
])("%j is a problem, not an exception", (attack, problem) => {
  expect(power(attack)).toBe(problem);
});

test("edition 5 figures what is left blank, and always its CVs; edition 6 stores each", () => {
  const stored = { ...DEFAULT_CHARACTER.characteristics, str: 13, dex: 23, con: 23, ego: 14, pd: 9, ocv: 12 };
  expect(figureCharacteristics(5, stored)).toMatchObject({
    pd: 9,
    ed: 5,
    spd: 3,
    rec: 8,
    end: 46,
    stun: 29,
    ocv: 8,
    omcv: 5,
  });
  expect(figureCharacteristics(6, stored)).toMatchObject({ pd: 9, ed: 2, spd: 2, rec: 4, stun: 20, ocv: 12, dcv: 3 });
});
