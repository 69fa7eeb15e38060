import fc from "fast-check";
import { expect, test } from "vitest";
import type { ImportedItem } from "../../../src/import/result";
import { asCharacter } from "../../../src/import/standing";
import { DEFAULT_ITEMS } from "../../../src/import/text/stored-words";
import { writeStatBlock } from "../../../src/import/text/write";
import { powerOf } from "../../../src/rules/character/attacks";
import { currentOf } from "../../../src/rules/character/current";
import { pointsOf } from "../../../src/rules/character/points";
import { DEFAULT_CHARACTER } from "../../../src/rules/character/stored";
import { KINDS } from "../../../src/rules/powers/attack-kinds";
import { DEFENSE_KINDS } from "../../../src/rules/powers/defense-kinds";
import { MODIFIERS } from "../../../src/rules/powers/modifiers";
import { MOVEMENT_MODES } from "../../../src/rules/powers/movement-modes";
import { POWER_KINDS } from "../../../src/rules/powers/power-kinds";
import { readPacks } from "../../../tools/packs/compile";
import { say } from "../../../tools/texts";
import { imported, ZEPHYR } from "../hdc";
import { boughtLines, pasted, SAMPLES } from "./read";

interface Copied {
  name: string;
  system: any;
  items: ImportedItem[];
}

const copy = ({ name, system, items }: Copied) =>
  writeStatBlock({ name, system, items: items.map((item) => ({ ...item, id: item.key })) }, say);
const sorted = (all: unknown[]) => all.map((each) => JSON.stringify(each)).sort();
const omitting = (data: object, ...keys: string[]) =>
  Object.entries(data)
    .filter(([key]) => !keys.includes(key))
    .sort();

/** What the rules make of a character, with nothing that depends on ids or on the order of its items. */
function numbersOf({ name, system, items }: Copied) {
  const character = asCharacter(system, items);
  const { values, defenses, powers } = currentOf(character);
  const nameOf = (key: string) => items.find((item) => item.key === key)?.name;
  const { spent, available } = pointsOf(character);
  const built = powers.map(({ item, build }: any) => {
    const power = item.type === "attack" ? powerOf(character, item) : {};
    const kept = typeof power === "string" ? power : omitting(power, "id", "sense", "against", "affects");
    const { framework, list, active, metres } = item.system;
    return [
      item.name,
      item.type,
      build.price,
      build.end,
      omitting(build.usage, "linkedTo"),
      nameOf(build.usage.linkedTo),
      nameOf(framework),
      nameOf(list),
      active,
      metres,
      kept,
    ];
  });
  const others = items.filter((item) => !powers.some((power) => power.item.id === item.key));
  return {
    name,
    own: omitting(
      system,
      "characteristics",
      "notes",
      "richNotes",
      "experience",
      "stun",
      "body",
      "end",
      "poolBonus",
    ).filter(([key]) => key in DEFAULT_CHARACTER),
    values,
    defenses: Object.entries(defenses).map(([type, each]: any) => [type, each.total?.value, each.resistant?.value]),
    points: [spent, available],
    powers: sorted(built),
    others: sorted(
      others.map((item) => [item.name, item.type, omitting(item.system, "notes", "cost", "modifiers", "list")]),
    ),
  };
}

const COMPENDIUM: Copied[] = [...readPacks(".").values()]
  .flat()
  .filter(({ type }: any) => type === "character")
  .map(({ name, system, items }: any) => ({
    name,
    system,
    items: items.map((item: any) => ({ ...item, key: item._id })),
  }));

test.each(COMPENDIUM)("$name of the compendia pastes back to the same numbers, with nothing to check", (character) => {
  const read = pasted(copy(character));
  expect(numbersOf(read)).toEqual(numbersOf(character));
  expect(read.questions).toEqual([]);
  expect(read.report.flatMap(({ remarks }) => remarks).join(" ")).not.toMatch(/Not understood|prints|braces/);
});

test.each([imported(ZEPHYR), ...Object.values(SAMPLES).map((text) => pasted(text))])(
  "$name pastes back",
  (character) => {
    expect(numbersOf(pasted(copy(character)))).toEqual(numbersOf(character));
  },
);

const typed = fc.oneof(
  fc.constantFrom(
    "Ray",
    "Sun: Fire, Ice",
    "10 STR",
    "(open",
    "{x: 1}",
    "<b>b</b> & *c*",
    "Powers",
    "Élan 🔥",
    "yes",
    "1/2 END",
  ),
  fc.stringMatching(/^[!-~]{1,10}$/),
);

function valueOf(field: any): fc.Arbitrary<unknown> {
  if (field.type === "number")
    return fc.integer({ min: Math.max(field.limits.min, -20), max: Math.min(field.limits.max, 20) });
  if (field.type === "choice") return fc.constantFrom(...field.options);
  return field.type === "flag" ? fc.boolean() : field.type === "item" ? fc.constantFrom("", "0") : typed;
}

const valuesOf = (fields: object = {}) =>
  fc.record(Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, valueOf(field)])));
const oneOf = (registry: object, make: (entry: any) => fc.Arbitrary<object>) =>
  fc.oneof(...Object.values(registry).map(make));
const small = fc.nat(20);

const modifiers = fc.array(
  oneOf(MODIFIERS, ({ key, fields }) =>
    fc.record({ key: fc.constant(key), values: valuesOf(fields), value: fc.constantFrom(null, null, 0.5, -0.75) }),
  ),
  { maxLength: 3 },
);
const power = {
  modifiers,
  extraPoints: fc.constantFrom(0, 0, 5),
  framework: fc.constantFrom("", "pool"),
  active: fc.boolean(),
  fixed: fc.boolean(),
};
const dice = fc.constantFrom("1d6", "2½d6", "3d6+1", "8d6", "2d6-1");

const SYSTEMS: Record<string, fc.Arbitrary<object>> = {
  attack: oneOf(KINDS, ({ key, values }) =>
    fc.record({
      ...power,
      kind: fc.constant(key),
      values: valuesOf(values),
      dice,
      ranged: fc.boolean(),
      addsStr: fc.boolean(),
      sfx: typed,
    }),
  ),
  defense: oneOf(DEFENSE_KINDS, ({ key }) =>
    fc.record({ ...power, kind: fc.constant(key), pd: small, ed: small, mental: small, knockback: small }),
  ),
  movement: oneOf(MOVEMENT_MODES, ({ key }) => fc.record({ ...power, mode: fc.constant(key), metres: small })),
  power: oneOf(POWER_KINDS, ({ key, fields }) =>
    fc.record({ ...power, kind: fc.constant(key), values: valuesOf(fields) }),
  ),
  maneuver: fc.record({
    effect: fc.constantFrom("strike", "grab", "throw"),
    damage: fc.constantFrom("normal", "killing", "nnd"),
    ocv: fc.integer({ min: -12, max: 12 }),
    dcs: small,
  }),
  skill: fc.record({
    characteristic: fc.constantFrom("dex", "pre", "general"),
    bonus: fc.integer({ min: -5, max: 5 }),
  }),
  levels: fc.record({
    scope: fc.constantFrom("combat", "named", "overall", "dex"),
    covers: typed,
    buys: fc.constantFrom("any", "dcv", "range"),
    count: small,
  }),
  trait: fc.record({
    category: fc.constantFrom("complication", "perk", "other"),
    unluck: fc.nat(2),
    cost: fc.constantFrom(null, 5, -10),
  }),
};

const anyItem = fc.oneof(
  ...Object.entries(SYSTEMS).map(([type, system]) =>
    fc.record({
      name: typed,
      type: fc.constant(type),
      system: system.map((own) => ({ ...(DEFAULT_ITEMS as any)[type], ...own })),
    }),
  ),
);

const anyCharacter = fc
  .record({
    name: typed,
    edition: fc.constantFrom(5, 6),
    tier: fc.constantFrom("super", "mook"),
    running: small,
    characteristics: fc.record({
      str: fc.integer({ min: -10, max: 90 }),
      dex: fc.nat(40),
      con: small,
      pd: fc.option(small),
      spd: fc.option(fc.nat(12)),
      ocv: fc.option(small),
    }),
    framework: fc.record({ kind: fc.constantFrom("multipower", "elementalControl", "pool"), modifiers }),
    items: fc.array(anyItem, { maxLength: 6 }),
  })
  .map(({ name, items, framework, characteristics, ...own }): Copied => {
    const pool = { key: "pool", name: "Kit", type: "framework", system: { ...DEFAULT_ITEMS.framework, ...framework } };
    return {
      name,
      system: {
        ...DEFAULT_CHARACTER,
        ...own,
        characteristics: { ...DEFAULT_CHARACTER.characteristics, ...characteristics },
      },
      items: [...items.map((item, at) => ({ ...item, key: String(at) })), pool] as ImportedItem[],
    };
  });

test("any character that the sheets can build pastes back to the same numbers", () => {
  const property = fc.property(anyCharacter, (character) => {
    expect(numbersOf(pasted(copy(character)))).toEqual(numbersOf(character));
  });
  fc.assert(property, { seed: 12, numRuns: 60 });
});

test("a copy reads like a stat block, and has none of the notes", () => {
  const text = copy(pasted(SAMPLES["html-table"].replace("</h1>", "</h1>Quote: a secret")));
  expect(text).toContain('Cost  Powers\n40    Ember: RKA 2½d6 (vs. ED)\n20    Flight 10"\n');
  expect(text).not.toContain("secret");
});

test("a copy survives a forum that wraps it, curls its quotes and shouts", () => {
  const character = COMPENDIUM.find(({ items }) => items.some(({ system }: any) => system.framework && system.sfx))!;
  const posted = copy(character)
    .replace(/(.{40,60}) /g, "$1\n")
    .replaceAll('"', "”");
  expect(numbersOf(pasted(posted))).toEqual(numbersOf(character));
  expect(numbersOf(pasted(copy(character).toUpperCase()))).toMatchObject({
    values: numbersOf(character).values,
    points: numbersOf(character).points,
  });
});

test("a detail that fits no field is flagged, and changes nothing", () => {
  const read = pasted(
    `${SAMPLES["glued-cells"]}Blast 8d6 {ocv: 2; ranged: 7; ocv: 900; constructor.prototype.polluted: yes; colour: red}`,
  );
  expect(read.items.find(({ name }) => name === "Blast")!.system).toMatchObject({ ocv: 2, ranged: true });
  expect(boughtLines(read).at(-1)!.remarks[0]).toContain("ranged, ocv, constructor.prototype.polluted, colour");
  expect({}).not.toHaveProperty("polluted");
});
