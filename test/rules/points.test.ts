import { expect, test } from "vitest";
import { characteristicsCost, workedOutCost } from "../../src/rules/character/costs";
import { experienceOf, withImportedExperience } from "../../src/rules/character/experience";
import { pointsOf } from "../../src/rules/character/points";
import { DEFAULT_CHARACTER } from "../../src/rules/character/stored";
import { complementaryBonus } from "../../src/rules/dice/success";
import * as defaults from "../../src/rules/powers/defaults";
import { ITEM_TYPES } from "../../src/rules/powers/stored";
import { marginText } from "../../src/views/margin";
import { merged } from "../driver/documents";
import { t } from "../views/translate";
import { named } from "./modifiers";

const item = (type: string, system: object, name = type): any => ({
  id: name,
  name,
  type,
  system: merged(defaults[`DEFAULT_${type.toUpperCase()}`], system),
});

function points(changes: object, ...all: any[]) {
  const items: any = Object.fromEntries(ITEM_TYPES.map((type) => [type, all.filter((each) => each.type === type)]));
  return pointsOf({ stored: merged(DEFAULT_CHARACTER, changes), items });
}

test.each([
  [9, 12, "made by 3"],
  [12, 12, "made exactly"],
  [14, 12, "failed by 2"],
  [3, 1, "made on a 3"],
  [3, 11, "made by 8"],
  [18, 18, "failed on an 18"],
  [18, 20, "failed on an 18"],
  [18, 11, "failed by 7"],
])("%i against %i- is %s", (roll, needs, text) => {
  expect(marginText(t, roll, needs)).toBe(text);
});

test("a complementary roll adds 1 for each full 2 of its margin", () => {
  expect([-3, 0, 1, 2, 3, 4, 7].map(complementaryBonus)).toEqual([0, 0, 0, 1, 1, 2, 3]);
});

test.each([
  [5, {}, 0],
  [5, { characteristics: { str: 40, dex: 23, con: 20, body: 12, ego: 8 } }, 30 + 39 + 20 + 4 - 4],
  [5, { characteristics: { dex: 23, spd: 5 } }, 39 + 17],
  [5, { characteristics: { str: 20, pd: 10, end: 30, stun: 30 }, running: 16 }, 10 + 6 + 5 + 5 + 4],
  [6, { characteristics: { dex: 23, spd: 5, ocv: 8, dmcv: 5, end: 41, stun: 25 } }, 26 + 30 + 25 + 6 + 5 + 3],
])("in edition %i, %j costs %i", (edition, changes, cost) => {
  expect(characteristicsCost(merged(DEFAULT_CHARACTER, { edition, ...changes }))).toBe(cost);
});

test.each([
  [item("skill", { bonus: 2 }), 7, 7],
  [item("skill", { characteristic: "general", bonus: 2 }), 4, 4],
  [item("skill", { characteristic: "int", bonus: 2 }, "KS: Opera"), 5, 5],
  [item("skill", { characteristic: "general", bonus: -3 }), 1, 1],
  [item("skill", { bonus: -1 }), null, null],
  [item("levels", { count: 2 }), 16, 20],
  [item("levels", { scope: "overall" }), 10, 12],
  [item("levels", { scope: "ranged", count: 3 }), 15, 24],
  [item("levels", { scope: "named", covers: "Bow", buys: "ocv" }), 2, 2],
  [item("levels", { scope: "named", covers: "Bow, Axe, Club" }), 3, 3],
  [item("levels", { scope: "named", covers: "Bow, Axe, Club, Whip" }), 4, 5],
  [item("levels", { scope: "named", covers: "Bow", buys: "range", count: 3 }), 5, 3],
  [item("levels", { scope: "named" }), null, null],
  [item("attack", { dice: "12d6", modifiers: named({ gestures: {} }) }), 48, 48],
  [item("attack", { kind: "other" }), null, null],
  [item("maneuver", {}), null, null],
  [item("trait", {}), null, null],
])("item %# costs what the rules say in each edition", (priced, fifth, sixth) => {
  expect([workedOutCost(priced, 5, []), workedOutCost(priced, 6, [])]).toEqual([fifth, sixth]);
});

test.each([
  ["multipower", 60, [10, 5, 48]],
  ["elementalControl", 30, [24, 24, 24]],
  ["pool", 60, [0, 0, 84]],
  ["list", 0, [48, 48, 0]],
])("a %s with Gestures is priced with its slots", (kind, reserve, costs) => {
  const framework = item("framework", { kind, reserve, modifiers: named({ gestures: {} }) });
  const slot = (fixed: boolean) =>
    item("attack", { dice: "12d6", fixed, [kind === "list" ? "list" : "framework"]: "framework" });
  expect(points({}, slot(false), slot(true), framework).items.map((each) => each.points)).toEqual(costs);
});

test("a typed cost stands, even a 0, and one that is not known is no number", () => {
  const { items, spent } = points({}, item("attack", { cost: 0 }), item("maneuver", { cost: 4 }), item("trait", {}));
  expect([items.map((each) => each.points), spent]).toEqual([[0, 4, null], 4]);
});

test.each([
  [5, 200, 150, 100, 305],
  [5, 200, 150, 170, 355],
  [5, 200, null, -170, 375],
  [6, 400, 75, 60, 390],
  [6, 400, 75, 90, 405],
  [6, 400, null, 60, 405],
  [5, null, 150, 100, null],
])(
  "edition %i, base %s, limit %s and complications of %i leave %s with 5 experience",
  (edition, base, complicationLimit, cost, available) => {
    const stored = { edition, points: { base, complicationLimit }, experience: [{ id: "a", points: 5 }] };
    expect(points(stored, item("trait", { category: "complication", cost }))).toMatchObject({ available, spent: 0 });
  },
);

test("an award survives a new import, and is not counted twice once the file has it", () => {
  const log = [...withImportedExperience([], 10), { id: "a", points: 3, reason: "", date: "" }];
  expect([10, 13, 15].map((total) => experienceOf(withImportedExperience(log, total)))).toEqual([13, 13, 15]);
});

test.each([
  [6, 60, { mode: "leaping", metres: 24 }, 10],
  [5, 10, { mode: "leaping", metres: 24 }, 10],
  [5, 40, { mode: "leaping", metres: 24 }, 4],
  [5, 60, { mode: "leaping", metres: 20 }, 0],
  [5, 60, { mode: "swimming", metres: 14, extraPoints: 5 }, 10],
  [5, 60, { mode: "swimming", metres: 14, extraPoints: -2 }, 5],
  [5, 60, { mode: "gliding", metres: 14 }, 7],
])("the distance that everybody has is free: edition %i, STR %i, %j costs %i", (edition, str, system, cost) => {
  expect(points({ edition, characteristics: { str } }, item("movement", system)).groups.powers).toBe(cost);
});

test.each([
  [10, 8],
  [8, 8],
])("experience that the GM took away stays away when a file with %i comes again", (inFile, total) => {
  const log = [...withImportedExperience([], 10), { id: "a", points: -2, reason: "", date: "" }];
  expect(experienceOf(withImportedExperience(log, inFile))).toBe(total);
});
