import fc from "fast-check";
import { expect, test } from "vitest";
import * as defaults from "../../src/rules/powers/defaults";
import { ITEM_TYPES } from "../../src/rules/powers/stored";
import { MARTIAL_EFFECTS } from "../../src/rules/powers/maneuvers";
import { ITEM_WARNINGS } from "../../src/rules/character/item-warnings";
import { ATTACK_KINDS } from "../../src/rules/powers/attack-kinds";
import { readPower } from "../../src/rules/powers/read-power";
import type { Power } from "../../src/rules/powers/power";
import { asTyped, itemView } from "../../src/views/sheets/items/view";
import { powerSummary } from "../../src/views/sheets/summaries";
import { readPacks } from "../../tools/packs/compile";
import { ROOT } from "../../tools/paths";
import { t } from "./translate";

const framework = (id, kind) => ({ id, name: id, system: { ...defaults.DEFAULT_FRAMEWORK, kind, reserve: 30 } });
const frameworks = [framework("mp", "multipower"), framework("ec", "elementalControl")];
const setting = { worldEdition: 5, ownerEdition: 5, ownerStr: 20, frameworks } as const;
const blank = (type) => defaults[`DEFAULT_${type.toUpperCase()}`];
const view = (type, changes = {}) => itemView(t, type, { ...blank(type), ...changes }, setting);
const shown = ({ groups }) => groups.flatMap(({ rows }) => rows.flat().map(({ name }) => name));
const leaves = (data, path = "system") =>
  Object.entries(data).flatMap(([key, value]) =>
    typeof value === "object" ? leaves(value, `${path}.${key}`) : `${path}.${key}`,
  );

const WORDS = [
  ...ATTACK_KINDS,
  ...MARTIAL_EFFECTS,
  "",
  "none",
  "mp",
  "accessible",
  "cone",
  "reflect",
  "nnd",
  "both",
  "str",
  "sight",
  "0d6",
  "1½d6",
  "2d6-1",
  "1d6+1",
  "99d6",
  "9-13",
  "constructor",
  "{word}",
];

function anything(like): fc.Arbitrary<any> {
  if (typeof like === "boolean") return fc.boolean();
  if (typeof like === "number") return fc.constantFrom(like, 0, 0.5, 1, 2, 14, 999, -20);
  if (typeof like === "string") return fc.oneof(fc.constant(like), fc.constantFrom(...WORDS), fc.string());
  return fc.record(Object.fromEntries(Object.entries(like).map(([key, value]) => [key, anything(value)])));
}

test.each(ITEM_TYPES)(
  "no stored values make the sheet of a %s throw or show nonsense, and every field can be reached",
  (type) => {
    const seen = new Set(["system.schemaVersion", "system.notes"]);
    const property = fc.property(anything(blank(type)), (stored) => {
      const result = view(type, stored);
      expect([result.summary, ...result.warnings].join()).not.toMatch(/NaN|undefined|Infinity/);
      for (const name of shown(result)) seen.add(name);
    });
    fc.assert(property, { seed: 12, numRuns: 500 });
    expect([...seen].sort()).toEqual(leaves(blank(type)).sort());
  },
);

const CASES = {
  unknownWord: ["attack", { focus: "orbital" }, "Focus is “orbital”"],
  overReserve: ["attack", { framework: "mp" }, "40 active points are more than its framework's reserve of 30"],
  hopelessActivation: ["movement", { activation: 2 }, "under 3"],
  affectsNothing: ["attack", { kind: "aid", affects: " " }, "affects nothing"],
  areaWithoutSize: ["attack", { area: { shape: "cone", metres: 0 } }, "no size"],
  beamArea: ["attack", { beam: true, area: { shape: "line", metres: 8 } }, "A Beam"],
  nndArmorPiercing: ["attack", { nnd: true, armorPiercing: true }, "Armor Piercing"],
  nndPenetrating: ["attack", { nnd: true, penetrating: true }, "Penetrating"],
  noBursts: ["attack", { kind: "healing", autofire: 3 }, "nothing from Autofire"],
  underpriced: ["attack", { points: 4 }, "far too few"],
  oneShot: ["attack", { autofire: 1 }, "not Autofire"],
  burstOverCharges: ["attack", { autofire: 5, charges: 4 }, "burst of 5"],
  unreadableCovers: ["defense", { pd: 1, covers: "elbow" }, "“elbow”"],
  wallWithoutLength: ["defense", { pd: 1, wall: { metres: 0, opaque: "sight" } }, "until it has a length"],
  wallWithoutDefense: ["defense", { wall: { metres: 4, opaque: "" } }, "stops nothing"],
  protectsNothing: ["defense", {}, "against nothing"],
  goesNowhere: ["movement", { metres: 0 }, "no distance"],
  noOwnDice: ["maneuver", { damage: "nnd" }, "has none"],
  vulnerableToNothing: ["trait", { vulnerability: { to: "", stun: 2, body: 1 } }, "from what"],
  harmlessVulnerability: ["trait", { vulnerability: { to: "fire", stun: 1, body: 1 } }, "neither"],
  noReserve: ["framework", { reserve: 0 }, "no points"],
};

test.each(ITEM_WARNINGS)("a sheet warns of %s", (code) => {
  const [type, changes, words] = CASES[code];
  expect(view(type, changes).warnings).toEqual([expect.stringContaining(words as string)]);
});

test("an Elemental Control sets no limit, and STR takes no room in a reserve", () => {
  expect(view("attack", { framework: "ec" }).warnings).toEqual([]);
  expect(view("attack", { framework: "mp", dice: "6d6", addsStr: true }).warnings).toEqual([]);
});

const documents: any[] = [...readPacks(ROOT).values()].flat();

test("nothing in the compendia draws a warning", () => {
  const warned = documents.flatMap((document) => {
    const items = document.items ?? [document];
    const owned = { ...setting, frameworks: items.map(({ _id, name, system }) => ({ id: _id, name, system })) };
    return items.flatMap(({ name, type, system }) => {
      const { problem, warnings } = itemView(t, type, system, owned);
      return [problem, ...warnings].filter(Boolean).map((text) => `${document.name}, ${name}: ${text}`);
    });
  });
  expect(warned).toEqual([]);
});

test.each([
  ["Offensive Strike", "Strike · −2 OCV · +1 DCV · +4d6"],
  ["Martial Dodge", "Dodge · +5 DCV"],
  ["Martial Escape", "Escape · +0 OCV · +0 DCV · +15 STR"],
  ["Martial Throw", "Throw · +0 OCV · +1 DCV · Adds velocity · Target falls"],
  ["Killing Strike", "Strike · −2 OCV · +0 DCV · ½d6 killing"],
  ["Choke Hold", "Grab · −2 OCV · +0 DCV · 2d6 NND"],
  ["Force Wall", "8 PD · 8 ED · Resistant · Force Wall 4″ · Opaque"],
  ["Breastplate", "8 PD · 8 ED · Resistant · Covers 9-13"],
  ["Patchwork Armor", "8 PD · 8 ED · Resistant · Activates 11-"],
  ["Vulnerable to Fire", "Complication · STUN × 2 from fire"],
  ["Sap Vitality", "Drain STUN"],
  ["Thunderclap", "Flash Hearing"],
  ["Lightning Line", "Normal damage · ED · Line 12″"],
])("%s is summed up in a line", (wanted, line) => {
  const { type, system } = documents.find(({ name }) => name === wanted);
  const traits = type === "attack" && powerSummary(t, readPower(system, 5, 0) as Power, 5, system).traits;
  expect(traits || view(type, system).summary).toBe(line);
});

test("what is typed is laid over what is stored, numbers as numbers", () => {
  const typed = { name: "Zap", "system.endFactor": "2", "system.area.shape": "cone", "system.ranged": false };
  const changes = { endFactor: 2, area: { shape: "cone", metres: 0 }, ranged: false };
  expect(asTyped(defaults.DEFAULT_ATTACK, typed)).toEqual({ ...defaults.DEFAULT_ATTACK, ...changes });
});
