/** Distances on an item's sheet are typed in the world's units, and stored as metres. */
import { expect, test } from "vitest";
import { buildOf } from "../../src/rules/powers/build";
import { modifierLabel } from "../../src/views/modifiers";
import { itemView } from "../../src/views/sheets/items/view";
import { named } from "../rules/modifiers";
import { BLANK_ITEMS, ownedBy } from "./figure";
import { t } from "./translate";

function distances(type, system, worldEdition) {
  const { groups } = itemView(t, type, { ...BLANK_ITEMS[type], ...system }, { ...ownedBy(null), worldEdition });
  return groups
    .flatMap(({ rows, modifiers }) => [...rows.flat(), ...(modifiers?.own.flatMap(({ fields }) => fields) ?? [])])
    .filter(({ metresPerUnit }) => metresPerUnit)
    .map(({ label, value, limits, metresPerUnit }) => [label, value, limits!.step, Number(value) * metresPerUnit!]);
}

test.each<[string, string, object]>([
  ["Full move", "movement", { metres: 15 }],
  ["Knockback resisted", "defense", { kind: "knockbackResistance", knockback: 15 }],
  ["Length", "defense", { kind: "forceWall", wall: { metres: 15, opaque: "" } }],
  ["Radius", "attack", { kind: "darkness", values: { radius: 15 } }],
  ["Size", "attack", { modifiers: named({ areaOfEffect: { metres: 15 } }) }],
  ["Range", "attack", { modifiers: named({ limitedRange: { metres: 15 } }) }],
  ["Amount", "power", { kind: "characteristic", values: { characteristic: "running", levels: 15 } }],
])("%s of 15 m is 7.5 inches, with nothing rounded", (label, type, system) => {
  expect(distances(type, system, 5)).toEqual([[`${label}, inches`, 7.5, 0.5, 15]]);
  expect(distances(type, system, 6)).toEqual([[`${label}, metres`, 15, 1, 15]]);
});

test("more STR is no distance", () => {
  expect(distances("power", { kind: "characteristic", values: { characteristic: "str" } }, 5)).toEqual([]);
});

test("a modifier is named with the distance as it was typed", () => {
  const system = { ...BLANK_ITEMS.attack, modifiers: named({ limitedRange: { metres: 20 } }) };
  const [limited] = buildOf({ type: "attack", system }, 5).modifiers;
  expect(modifierLabel(t, limited, undefined, 5)).toBe("Limited Range: 10″");
  expect(modifierLabel(t, limited, undefined, 6)).toBe("Limited Range: 20 m");
});
