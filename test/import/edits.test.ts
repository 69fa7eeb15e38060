/** What a second import does to the edits that were made on the sheet, and what its report says of them. */
import { describe, expect, test } from "vitest";
import { readOrigin } from "../../src/import/origin";
import { itemChanges } from "../../src/import/reimport";
import { builtFields, characterChanges } from "../../src/import/reimport-character";
import { experienceOf, withImportedExperience } from "../../src/rules/character/experience";
import { DEFAULT_CHARACTER } from "../../src/rules/character/stored";
import { keyChanges } from "../../src/rules/core/key-changes";
import * as DEFAULTS from "../../src/rules/powers/defaults";
import { storedModifier } from "../../src/rules/powers/modifiers/stored";
import { changesView } from "../../src/views/import/changes";
import { t } from "../views/translate";
import { imported, modifier, notes, OAF, power, type Sheet } from "./hdc";

let lastId = 0;
const newId = () => `id${++lastId}`;

const gale = (more = {}, ...children: string[]) =>
  power("ENERGYBLAST", { ID: 1, NAME: "Gale", LEVELS: 10, INPUT: "PD", ...more }, ...children);
const FOG = power("DARKNESS", { ID: 2, NAME: "Fog", LEVELS: 2, OPTIONID: "SIGHTGROUP" });
const FILE: Sheet = { name: "Zephyr", stats: { STR: 5, DEX: 8 }, POWERS: [gale(), FOG] };

/** An actor that was imported from a file, which `again` brings up to date as the Foundry layer does. */
function actorFrom(sheet: Sheet, { recorded = true } = {}) {
  const originFor = ({ name, system }: any, items: any[]) =>
    readOrigin({ name, notes: system.notes, system: builtFields(system), items: structuredClone(items) });
  const first = imported(sheet);
  const { create, items } = itemChanges(first, [], null, newId);
  // Format 1 listed only the items' ids and sources.
  const unrecorded = {
    name: first.name,
    notes: first.system.notes,
    items: items.map(({ id, source }) => ({ id, source })),
  };
  const actor: any = structuredClone({ name: first.name, system: first.system, items: create });
  let origin = recorded ? originFor(first, items) : readOrigin(unrecorded);

  actor.item = (name: string) => actor.items.find((item) => item.name === name);
  actor.again = (changes: Partial<Sheet> = {}, discardEdits = false) => {
    const file = imported({ ...sheet, ...changes });
    const plan = itemChanges(file, actor.items, origin, newId, discardEdits);
    const own = characterChanges(file, actor, origin, discardEdits);
    const left = actor.items.filter(({ id }) => !plan.remove.includes(id));
    actor.items = structuredClone([
      ...left.map((item) => plan.update.find(({ id }) => id === item.id) ?? item),
      ...plan.create,
    ]);
    Object.assign(actor, { name: own.name, system: { ...actor.system, ...structuredClone(own.system) } });
    origin = originFor(file, plan.items);
    const fields = [{ name: own.name, type: "", kind: "", changes: own.changes }, ...plan.changes.fields];
    const groups = changesView(t, { ...plan.changes, fields }, () => undefined, true);
    return Object.fromEntries(
      groups.map(({ outcome, lines, lists }) => [
        outcome,
        [...lines.map(({ name, text }) => `${name}. ${text}`), ...lists],
      ]),
    );
  };
  return actor;
}

/** Renames, corrects and annotates Gale. */
function editGale(actor: any) {
  const item = actor.item("Gale");
  item.name = "Typhoon";
  Object.assign(item.system, { dice: "11d6", ocv: 1, notes: `${item.system.notes}\nOnly outdoors.` });
  return item;
}

describe("an item that was renamed, corrected and annotated", () => {
  test("keeps all of that while the file is the same, however often it comes", () => {
    const actor = actorFrom(FILE);
    expect(actor.again()).toEqual({});
    const edited = structuredClone(editGale(actor));
    actor.again();
    expect(actor.again()).toEqual({
      keptEdit: [
        "Typhoon. Name: “Typhoon”, where the file has “Gale”. Your notes. Dice: 11d6, where the file has 10d6. OCV bonus: 1, where the file has 0.",
      ],
    });
    expect(actor.item("Typhoon")).toEqual(edited);
  });

  test("loses only the field that the file changed, and the report says what it was", () => {
    const actor = actorFrom(FILE);
    editGale(actor);
    const report = actor.again({ POWERS: [gale({ LEVELS: 12, INPUT: "ED" }), FOG] });
    const { system } = actor.item("Typhoon");
    expect(system).toMatchObject({ dice: "12d6", against: "ed", ocv: 1 });
    expect(system.notes).toMatch(/^[^\n]*12d6.*\nOnly outdoors\.$/s);
    expect(system.notes).not.toContain("10d6");
    expect(report.replacedEdit).toEqual(["Typhoon. Dice: 11d6 → 12d6."]);
    expect(report.changed).toEqual(["Typhoon. Its notes are updated. Stopped by: PD → ED."]);
  });

  test("is still known when the file gives it another ID", () => {
    const actor = actorFrom(FILE);
    const { id } = editGale(actor);
    actor.again({ POWERS: [gale({ ID: 9 }), FOG] });
    expect(actor.items.filter(({ name }) => /Gale|Typhoon/.test(name))).toMatchObject([{ id, name: "Typhoon" }]);
  });

  test("keeps its name and notes when it becomes another type of item", () => {
    const actor = actorFrom(FILE);
    Object.assign(editGale(actor), { type: "trait" }).system.favourite = true;
    actor.again();
    expect(actor.item("Typhoon")).toMatchObject({ type: "attack", system: { favourite: true, dice: "10d6" } });
    expect(actor.item("Typhoon").system.notes).toContain("Only outdoors.");
  });

  test("stays when it leaves the file, unlike one that was only a favourite", () => {
    const actor = actorFrom(FILE);
    editGale(actor);
    actor.item("Fog").system.favourite = true;
    expect(actor.again({ POWERS: [] })).toEqual({
      changed: ["No longer in the file, so removed: Fog."],
      keptEdit: ["No longer in the file, but edited, so not removed: Typhoon."],
    });
    actor.again();
    expect(actor.items.map(({ name }) => name).sort()).toEqual(["Fog", "Leaping", "Punch", "Typhoon"]);
  });

  test("becomes the file's again on request, but for its notes", () => {
    const actor = actorFrom(FILE);
    editGale(actor);
    actor.items = actor.items.filter(({ name }) => name !== "Fog");
    actor.system.characteristics.str = 40;
    actor.again({}, true);
    expect(actor.item("Gale").system).toMatchObject({
      dice: "10d6",
      ocv: 0,
      notes: expect.stringContaining("outdoors"),
    });
    expect([actor.item("Fog").type, actor.system.characteristics.str]).toEqual(["attack", 15]);
  });
});

test("modifiers are merged one by one", () => {
  const piercing = modifier("ARMORPIERCING", { BASECOST: 0.5, LEVELS: 1 });
  const actor = actorFrom({ POWERS: [gale({}, OAF)] });
  actor.item("Gale").system.modifiers = [storedModifier("custom", { name: "Only outdoors" }, -0.25)];
  const report = actor.again({ POWERS: [gale({}, OAF, piercing)] });
  expect(actor.item("Gale").system.modifiers.map(({ key }) => key)).toEqual(["armorPiercing", "custom"]);
  expect(report.changed[0]).toContain("Now has Armor Piercing");
  expect(report.keptEdit[0]).toMatch(/Without OAF.*With Only outdoors \(−¼\)/);
});

test("a deleted item stays deleted until the file changes it", () => {
  const actor = actorFrom(FILE);
  actor.items = actor.items.filter(({ name }) => name !== "Gale");
  expect(actor.again()).toEqual({ keptEdit: ["Deleted by you, so not brought back: Gale."] });
  expect(actor.again({ POWERS: [gale({ LEVELS: 12 }), FOG] })).toEqual({ changed: ["Added: Gale."] });
});

test("the character's own fields follow the same rule", () => {
  const actor = actorFrom({ ...FILE, info: [notes("Old.", "BACKGROUND")] });
  Object.assign(actor.system.characteristics, { str: 20, dex: 20, spd: 5 });
  Object.assign(actor, { name: "Zed" }).system.notes += "\nOwes money.";
  const report = actor.again({ stats: { STR: 5, DEX: 13, CON: 3 }, info: [notes("New.", "BACKGROUND")] });
  expect(actor).toMatchObject({ name: "Zed", system: { characteristics: { str: 20, dex: 23, con: 13, spd: 5 } } });
  expect(actor.system.notes).toBe("Background\nNew.\nOwes money.");
  expect(report.replacedEdit).toEqual(["Zed. DEX: 20 → 23."]);
  expect(report.changed[0]).toContain("CON: 10 → 13.");
  expect(report.keptEdit[0]).toContain("STR: 20, where the file has 15.");
});

test.each([true, false])("favourites, typed costs, base points and awards survive (recorded: %s)", (recorded) => {
  const actor = actorFrom(FILE, { recorded });
  const award = { id: "a", points: 3, reason: "The bank", date: "" };
  Object.assign(actor.item("Gale").system, { favourite: true, cost: 33 });
  Object.assign(actor.system, { experience: [award], points: { base: 200, complicationLimit: 150, other: 0 } });
  actor.again({ POWERS: [gale({ LEVELS: 12 })] });
  expect(actor.item("Gale").system).toMatchObject({ dice: "12d6", favourite: true, cost: 33 });
  expect(actor.system).toMatchObject({ experience: [award], points: { base: 200, complicationLimit: 150 } });
});

test("a corrected experience log stays until the file's experience changes", () => {
  const file = imported(FILE);
  const withExperience = (points: number) => ({
    ...file,
    system: { ...file.system, experience: withImportedExperience([], points) },
  });
  const origin = readOrigin({ name: file.name, system: builtFields(file.system), experience: 10, items: [] });
  const after = (points: number) =>
    experienceOf(characterChanges(withExperience(points), withExperience(4), origin).system.experience as any);
  expect([after(10), after(12)]).toEqual([4, 12]);
});

test("with no record of the last file, every value that is replaced is reported, and notes are kept", () => {
  const actor = actorFrom(FILE, { recorded: false });
  editGale(actor);
  actor.system.characteristics.str = 20;
  expect(actor.again()).toEqual({
    unrecorded: [
      "Zephyr. STR: 20 → 15.",
      "Gale. Name: “Typhoon” → “Gale”. Its earlier notes are kept below the file's. Dice: 11d6 → 10d6. OCV bonus: 1 → 0.",
    ],
  });
  expect(actor.again()).toEqual({ keptEdit: ["Gale. Your notes."] });
  expect(actor.item("Gale").system.notes.match(/Only outdoors/g)).toHaveLength(1);
});

test("every field that can change has a label", () => {
  const unlabelled = [...Object.values(DEFAULTS), builtFields(DEFAULT_CHARACTER)]
    .flatMap(function paths(fields: any): string[] {
      const blank = JSON.parse(JSON.stringify(fields), (_, value) =>
        typeof value === "object" && value ? value : "?",
      );
      return Object.keys(keyChanges("field", blank, fields).set);
    })
    .filter((key) => !/schemaVersion|favourite/.test(key))
    .filter((key) => {
      try {
        return !t(key);
      } catch {
        return true;
      }
    });
  expect([...new Set(unlabelled)]).toEqual([]);
});

test.each([
  ["attack", "", "against", "pd", "ed", "Stopped by: PD → ED."],
  ["movement", "", "mode", "flight", "fromLater", "Mode: Flight → fromLater."],
  ["defense", "", "kind", "forceField", "forceWall", "Kind: Force Field → Force Wall."],
  ["power", "absorption", "values.against", "pd", "ed", "Absorbs: Physical → Energy."],
])("a change to a list of a %s is told in the sheet's words", (type, kind, path, held, incoming, text) => {
  const fields = [{ name: "Gale", type, kind, changes: [{ path, held, incoming, outcome: "changed" as const }] }];
  const changes = { added: [], removed: [], stayed: [], leftOut: [], fields };
  expect(changesView(t, changes, () => undefined, true)[0].lines).toEqual([{ name: "Gale", text }]);
});
