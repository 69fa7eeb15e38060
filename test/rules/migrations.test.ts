import { describe, expect, test } from "vitest";
import { isNewer, migrate, MIGRATIONS, SCHEMA_VERSION } from "../../src/rules/core/migrations";
import { withUnreadLedger, withUnreadLastingEffects } from "../../src/rules/record/unread";

const moving =
  (from: string, to: string, convert = (value) => value) =>
  (source) => {
    if (!(from in source)) return;
    source[to] ??= convert(source[from]);
    delete source[from];
  };
const SAMPLES = [
  { version: 2, steps: { "Item.movement": moving("hexes", "inches") } },
  { version: 3, steps: { "Item.movement": moving("inches", "metres", (inches) => inches * 2) } },
];

test("every format after the first has its migration, in order", () => {
  const later = Array.from({ length: SCHEMA_VERSION - 1 }, (_, index) => index + 2);
  expect(MIGRATIONS.map(({ version }) => version)).toEqual(later);
});

test.each([
  ["every step runs in order", { schemaVersion: 1, hexes: 5 }, { schemaVersion: 3, metres: 10 }],
  [
    "earlier steps are passed over",
    { schemaVersion: 2, hexes: 1, inches: 5 },
    { schemaVersion: 3, hexes: 1, metres: 10 },
  ],
  ["a newer format is left alone", { schemaVersion: 4, hexes: 5 }, { schemaVersion: 4, hexes: 5 }],
  ["a token's delta or an old macro's update is migrated, and gets no number", { hexes: 5 }, { metres: 10 }],
  ["an update of something else gains nothing", { active: true }, { active: true }],
])("%s", (_, source, expected) => {
  expect(migrate("Item.movement", source, SAMPLES)).toBe(source);
  expect(source).toEqual(expected);
  expect(migrate("Item.movement", source, SAMPLES)).toEqual(expected);
});

test("another type only gets the number", () => {
  expect(migrate("Item.attack", { schemaVersion: 1, hexes: 5 }, SAMPLES)).toEqual({ schemaVersion: 3, hexes: 5 });
});

test("only a higher number is newer", () => {
  const sources = [{ schemaVersion: SCHEMA_VERSION + 1 }, { schemaVersion: SCHEMA_VERSION }, {}, null, undefined];
  expect(sources.filter(isNewer)).toEqual([sources[0]]);
});

describe("a list that is written back", () => {
  const known = { kind: "deflecting", id: "a", until: 4 };
  const unknown = { kind: "shrunk", id: "b" };

  test("keeps unknown lasting effects, once, and lets known ones end", () => {
    expect(withUnreadLastingEffects([known, unknown], [])).toEqual([unknown]);
    expect(withUnreadLastingEffects([known, unknown], [unknown])).toEqual([unknown]);
  });

  test("keeps a known lasting effect's unknown fields", () => {
    const later = { ...known, until: 9 };
    expect(withUnreadLastingEffects([{ ...known, arc: 60 }], [later])).toEqual([{ ...later, arc: 60 }]);
  });

  test("keeps ledger entries that cannot be read", () => {
    expect(withUnreadLedger([{ pact: 1 }], [])).toEqual([{ pact: 1 }]);
  });
});
