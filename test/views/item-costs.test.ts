/** The cost and the roll on an item's sheet. */
import { expect, test } from "vitest";
import { ITEM_TYPES } from "../../src/rules/powers/stored";
import { asUpdated, updateFor } from "../../src/views/sheets/items/edits";
import { itemView } from "../../src/views/sheets/items/view";
import { BLANK_ITEMS, figure, ownedBy } from "./figure";
import { t } from "./translate";

function fields(type, system = {}, name = "Item") {
  const { groups } = itemView(t, type, { ...BLANK_ITEMS[type], ...system }, ownedBy(figure(), name));
  return groups.flatMap(({ rows }) => rows.flat());
}
const costs = (...given: Parameters<typeof fields>) => fields(...given).filter(({ name }) => name === "system.cost");

test.each(ITEM_TYPES)("a %s has one field for its cost", (type) => {
  expect(costs(type, { cost: 7 })).toMatchObject([{ value: 7 }]);
});

test("a blank cost shows what the rules work out, by the item's name too", () => {
  expect(costs("attack", { dice: "10d6" })).toMatchObject([{ value: null, placeholder: "50" }]);
  expect(costs("skill", { characteristic: "int", bonus: 2 }, "Deduction")).toMatchObject([{ placeholder: "7" }]);
  expect(costs("skill", { characteristic: "int", bonus: 2 }, "KS: Law")).toMatchObject([{ placeholder: "5" }]);
});

test("a typed cost that is cleared is blank again, and not 0", () => {
  const typed = { ...BLANK_ITEMS.skill, cost: 7 };
  expect(asUpdated(typed, updateFor(typed, { "system.cost": null }, 5)).cost).toBeNull();
});

test("an Enraged has both of its rolls", () => {
  const roll = { kind: "enraged", needs: 11, recovery: 14, dice: 0 };
  const shown = fields("trait", { roll }).filter(({ name }) => name.startsWith("system.roll."));
  expect(shown.slice(1).map(({ value }) => value)).toEqual([11, 14]);
});

test("a Swimming's cost says that the usual distance is free", () => {
  const [swimming] = costs("movement", { mode: "swimming", metres: 14 });
  expect(swimming).toMatchObject({ placeholder: "5", hint: expect.stringContaining("has anyway") });
});
