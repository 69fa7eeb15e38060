import { describe, expect, test } from "vitest";
import { characteristicsOf } from "../../src/rules/character/current";
import { tierChanges } from "../../src/rules/character/tier-numbers";
import { TIERS } from "../../src/rules/character/tiers";
import { clockOf } from "../../src/rules/clock/fight";
import * as defaults from "../../src/rules/powers/defaults";
import { characterView, limitedView } from "../../src/views/sheets/character";
import { TestFight } from "../rules/fight";
import { named } from "../rules/modifiers";
import { BLANK_ITEMS, figure, item } from "./figure";
import { t } from "./translate";

const view = (character, clock = null) => characterView(t, character, { own: true, isGM: true }, clock);
const inBout = (bout: TestFight, id: string) =>
  view(bout.encounter.fighters.find((each) => each.id === id).character, clockOf(bout.encounter));

test.each([
  ["a Super", figure({ edition: 6 })],
  ["an extra", figure({ edition: 6, tier: "mook" })],
  ["a vehicle", figure({ edition: 6, inanimate: true, stun: { value: 3 } })],
])("every stored value of %s has exactly one field", (_, character) => {
  const { pools, expecting, primaries, figured, details, traits } = view(character);
  const names = [pools, expecting, primaries, figured, details, traits].flat().map(({ name }) => name);
  const { schemaVersion: _version, notes: _notes, poolBonus: _bonus, ...stored } = character.stored;
  // These have an editor or a window of their own.
  for (const key of ["richNotes", "points", "experience"]) delete stored[key];
  const paths = Object.entries(stored).flatMap(([key, value]) =>
    typeof value === "object" ? Object.keys(value).map((inner) => `system.${key}.${inner}`) : `system.${key}`,
  );
  expect(names.sort()).toEqual(paths.sort());
});

test("every item is in exactly one list, even with words from a later release", () => {
  const items = Object.fromEntries(
    Object.keys(BLANK_ITEMS).map((type) => {
      const blank = BLANK_ITEMS[type];
      const words = ["other", "complication", "skills", "unheard"];
      return [type, words.map((word) => item(type + word, blank, { kind: word, category: word, scope: word }))];
    }),
  );
  const { play, abilities } = view(figure({ items }));
  const listed = [...play.lists, ...abilities.lists].flatMap(({ rows }) => rows.map(({ id }) => id));
  expect(listed.sort()).toEqual(
    Object.values(items)
      .flatMap((all) => all.map(({ id }) => id))
      .sort(),
  );
});

test("a grip halves DCV and a Dodge adds to it, each by name", () => {
  const held = figure({
    stats: { dex: 21 },
    lastingEffects: [{ kind: "held", id: "grip", style: "grab", other: "x", otherName: "Brick" }],
  });
  expect(view(held).combatValues[1]).toMatchObject({
    value: "4",
    detail: "held",
    reasons: ["DCV 7, held −3 = 4", "Mental DCV 3"],
  });

  const bout = new TestFight({ hero: { dex: 21 }, foe: { dex: 10 } }).until("12 hero");
  bout.act("hero", "dodge");
  expect(inBout(bout, "hero").combatValues[1].reasons[0]).toBe("DCV 7, Dodge +3 = 10");
});

test("the next Phase allows for a hold, an Abort, a Haymaker and being taken out", () => {
  const bout = new TestFight({ hero: { dex: 30 }, brick: { dex: 20 }, foe: { dex: 10 }, slow: { dex: 5, spd: 2 } });
  const text = (id: string) => inBout(bout, id).phase.text;
  bout.until("3 hero").hold("hero");
  expect(text("hero")).toBe("Holding an action. Next Phase: Segment 6");
  bout.until("3 brick").act("brick", "haymaker");
  expect(text("brick")).toBe("Haymaker lands at the end of Segment 4");
  bout.act("slow", "abortToDodge");
  expect(text("slow")).toBe("Next Phase: Segment 12");
  bout.state("slow").statuses.push("takenOut");
  expect(text("slow")).toBe("Out of the fight");
});

test("a reserve that its slots overdraw says so", () => {
  const slot = (name) => item(name, defaults.DEFAULT_MOVEMENT, { framework: "Belt", active: true, metres: 40 });
  const framework = [
    item("Belt", defaults.DEFAULT_FRAMEWORK),
    item("Pool", defaults.DEFAULT_FRAMEWORK, { kind: "pool" }),
  ];
  expect(view(figure({ items: { framework, movement: [slot("Jets"), slot("Blink")] } })).reserves).toMatchObject([
    { name: "Belt", text: "Over its 60 points: Jets, Blink", share: 100, overdrawn: true },
  ]);
});

test("an invisible figure shows no foci", () => {
  const items = { attack: [item("Wand", defaults.DEFAULT_ATTACK, { modifiers: named({ focus: {} }) })] };
  const foci = (statuses) => limitedView(t, figure({ items, statuses }), { open: false, tierUnclear: false }).foci;
  expect([foci([]).length, foci(["invisible"]).length]).toEqual([1, 0]);
});

describe.each([5, 6])("a tier's numbers in edition %i", (edition) => {
  const fitted = (tier, stats, items = {}) => {
    const changes = tierChanges(figure({ edition, tier, stats, items }));
    return figure({
      edition,
      tier,
      items,
      stats: { ...stats, ...Object.fromEntries(changes.map(({ key, to }) => [key, to])) },
    });
  };
  const HERO = { str: 60, dex: 30, con: 30, spd: 7, pd: 30, ed: 30, ocv: 10, dcv: 10 };

  test.each([
    ["incompetent", 7, 2, 2, 1],
    ["normal", 9, 2, 3, 2],
    ["mook", 12, 3, 4, 4],
    ["agent", 15, 3, 5, 5],
    ["super", 30, 7, 10, 30],
  ])("a hero as %s has DEX %i, SPD %i, CV %i and defenses of %i", (tier, dex, spd, cv, pd) => {
    expect(characteristicsOf(fitted(tier, HERO))).toMatchObject({
      dex,
      spd,
      ocv: cv,
      dcv: cv,
      pd,
      ed: pd,
      str: 60,
    });
  });

  test("numbers that have been fitted are offered nothing more", () => {
    for (const tier of TIERS)
      for (const stats of [{}, HERO, { dex: 40 }]) expect(tierChanges(fitted(tier, stats))).toEqual([]);
  });

  test("a Super's armor counts towards its 15", () => {
    const defense = [item("Vest", defaults.DEFAULT_DEFENSE, { pd: 6, ed: 20 })];
    expect(characteristicsOf(fitted("super", {}, { defense }))).toMatchObject({
      dex: 18,
      spd: 4,
      dcv: 6,
      pd: 9,
      ed: 2,
    });
  });
});

test("pieces of armor add up on the sheet only where they overlap", () => {
  const piece = (covers, pd) => item(covers, defaults.DEFAULT_DEFENSE, { covers, pd });
  const defense = [piece("5", 6), piece("7-14", 5), piece("6-7, 16-18", 2)];
  expect(view(figure({ items: { defense } })).stats.defenses[0]).toMatchObject({ value: "9" });
});
