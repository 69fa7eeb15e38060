import { expect, test } from "vitest";
import { mergedNotes } from "../../src/import/merge";
import { likeness, readOrigin } from "../../src/import/origin";
import { itemChanges } from "../../src/import/reimport";
import { group, imported, modifier, OAF, power } from "./hdc";

let lastId = 0;
const newId = () => `id${++lastId}`;
const rka = (ID: number, NAME: string, more = {}) => power("RKA", { ID, NAME, LEVELS: 1, ...more });

/** Imports the first powers, lets `edit` change the items, and imports the second. */
function twice(first: string[], second: string[], edit: (held: any[]) => void = () => {}) {
  const { create, items } = itemChanges(imported({ POWERS: first }), [], null, newId);
  const held = structuredClone(create);
  edit(held);
  const idOf = (name: string) => create.find((item) => item.name === name)?.id;
  return { idOf, ...itemChanges(imported({ POWERS: second }), held, readOrigin({ items }), newId) };
}

test("two powers with one ID each keep their own item, even in another order", () => {
  const { create, remove, update, idOf } = twice([rka(1, "A"), rka(1, "B")], [rka(1, "B"), rka(1, "A")]);
  expect([create, remove]).toEqual([[], []]);
  expect(update.map(({ id }) => id)).toEqual(["B", "A", "Punch"].map(idOf));
});

test("a power keeps its item when it is renamed, bought anew or turned into another type", () => {
  const { update, create, remove, changes, idOf } = twice(
    [rka(1, "Old"), rka(2, "Rebought"), rka(3, "Dud", { LEVELS: 0 }), rka(4, "Sold")],
    [rka(1, "New"), rka(7, "Rebought"), rka(3, "Dud")],
    (held) => (held[2].type = "trait"),
  );
  expect(update.map(({ id }) => id)).toEqual(["Old", "Rebought", "Punch"].map(idOf));
  expect(create.map(({ id }) => id)).toEqual([idOf("Dud")]);
  expect([remove, changes.removed]).toEqual([["Dud", "Sold"].map(idOf), ["Dud", "Sold"]]);
});

test("items added by hand, and what the table set on the others, are left alone", () => {
  const powers = [group("MULTIPOWER", { ID: 1, NAME: "Kit" }), power("FLIGHT", { ID: 2, PARENTID: 1, LEVELS: 5 })];
  const { update, remove, idOf } = twice(powers, powers, (held) => {
    Object.assign(held[1].system, { active: true, metres: 99 });
    held.push({ ...held[1], id: "byHand" });
  });
  expect(remove).toEqual([]);
  expect(update.map(({ id }) => id)).not.toContain("byHand");
  expect(update[1].system).toMatchObject({ active: true, metres: 99, framework: idOf("Kit") });
});

test("lists and Linked powers point at ids, and a Summon keeps the actor that was chosen for it", () => {
  const linked = power("FLASH", { NAME: "Glare", LEVELS: 2 }, modifier("LINKED", { LINKED_ID: 2 }));
  const powers = (LEVELS: number) => [
    group("LIST", { NAME: "Wand" }, OAF, linked, rka(2, "Ray")),
    power("SUMMON", { LEVELS }),
  ];
  const { update, idOf } = twice(powers(50), powers(80), (held) => (held[3].system.values.actor = "Actor.wolf"));
  expect(update[1].system).toMatchObject({ list: idOf("Wand"), modifiers: [{ values: { power: idOf("Ray") } }] });
  expect(update[3].system).toMatchObject({ values: { actor: "Actor.wolf", points: 80 } });
});

test("a character made on the sheet does not get a second punch", () => {
  expect(
    itemChanges(imported({}), [{ id: "own", name: "Punch", type: "attack", system: {} }], null, newId).create,
  ).toEqual([]);
});

test("notes typed at the table survive", () => {
  expect(mergedNotes("Owes money.\nOld", "Old", "New $&")).toBe("Owes money.\nNew $&");
  expect(mergedNotes("Rewritten", "Old", "Old")).toBe("Rewritten");
  expect(mergedNotes("Rewritten", "Old", "New")).toBe("New\nRewritten");
  expect(mergedNotes("Old", "Old\nA secret", "New\nA secret")).toBe("New");
  expect(mergedNotes("Mine\nOld and new", "Old", "Old and new")).toBe("Mine\nOld and new");
});

test("a character is known by two of its name, its file and its lineage", () => {
  const known = { file: "guard.hdc", name: "Guard", lineage: "1" };
  const changes = [
    { file: "guard-2.hdc" },
    { name: "Captain" },
    { file: "GUARD.HDC", lineage: "2" },
    { file: "other.hdc", lineage: "2" },
  ];
  expect(changes.map((change) => likeness(known, { ...known, ...change }) > 0)).toEqual([true, true, true, false]);
});

test("two stat blocks with one name are not taken for one character", () => {
  const pasted = { file: "", name: "Guard", lineage: "" };
  expect(likeness(pasted, pasted)).toBe(0);
});
