import { DEFAULT_DEFENSE } from "../rules/powers/defaults";
import { DEFENSE_TYPES } from "../rules/powers/defenses";
import type { StoredDefense } from "../rules/powers/stored";
import { STORED_LIMITS } from "../rules/core/limits";
import { roundHalfUp } from "../rules/core/rounding";
import { addUp } from "../rules/core/total";
import { type Entry, find, numberAt, table } from "./entry";
import { isStanding, shortName } from "./purchases";
import {
  inMetres,
  pointsBeside,
  powerFields,
  type Reading,
  senseOf,
  take,
  type Translation,
  upkeepOf,
} from "./reading";
import type { Typed } from "./result";
import { attribute } from "./xml";

type Fields = Partial<StoredDefense>;

function points({ remarks }: Reading, value: number): number {
  return remarks.fit(value, STORED_LIMITS.points);
}

/** LEVELS is only the sum of these. */
function byType(reading: Reading): Fields {
  const { element, adders } = reading.purchase;
  const at = (name: string): number => points(reading, numberAt(element, name));
  const flash = numberAt(element, "FDLEVELS") + (find(adders, "FLASHDEFENSE")?.levels ?? 0);
  return {
    pd: at("PDLEVELS"),
    ed: at("EDLEVELS"),
    mental: at("MDLEVELS"),
    power: at("POWDLEVELS"),
    flash: points(reading, flash),
    resistant: true,
  };
}

function plain(...types: ("pd" | "ed" | "mental" | "power")[]): (reading: Reading) => Fields {
  return (reading) => Object.fromEntries(types.map((type) => [type, points(reading, reading.purchase.levels)]));
}

function wall(reading: Reading): Fields {
  const { purchase, edition, cost } = reading;
  const bought = numberAt(purchase.element, "LENGTHLEVELS");
  // A 5th edition wall starts at 1" for every 5 points of defense; a 6th edition one at 1 m.
  const length =
    edition === 5 ? Math.max(1, Math.floor(Math.min(cost.base, 2.5 * purchase.levels) / 5)) + bought : 1 + bought;
  const opaque = take(reading, "OPAQUE") ?? find(purchase.adders, "OPAQUE");
  return {
    ...byType(reading),
    active: false,
    wall: {
      metres: points(reading, inMetres(length, edition)),
      opaque: opaque ? senseOf(opaque.option || "SIGHT") : "",
    },
  };
}

function reduction({ purchase, remarks }: Reading): Fields {
  const percent = Number(/25|50|75/.exec(purchase.option)?.[0] ?? 25);
  const typed = `${purchase.option} ${purchase.input}`;
  const type = /mental/i.test(typed) ? "mental" : /energy|\bED\b/i.test(typed) ? "ed" : "pd";
  if (type === "pd" && !/physical|\bPD\b/i.test(typed)) remarks.guess("defense", { defense: "PD" });
  if (purchase.option.endsWith("NORMAL") && type !== "mental") remarks.guess("plainReduction");
  return { reduction: { ...DEFAULT_DEFENSE.reduction, [type]: percent } };
}

function negation({ purchase, remarks, applied }: Reading): Fields {
  const dcs = (what: string): number => {
    const adder = find(purchase.adders, what);
    if (adder) applied.add(adder);
    return remarks.fit(adder?.levels ?? 0, STORED_LIMITS.negation);
  };
  return { negation: { pd: dcs("PHYSICAL"), ed: dcs("ENERGY"), mental: dcs("MENTAL") } };
}

function deflection({ purchase, remarks, applied }: Reading): Fields {
  const adder = find(purchase.adders, "REFLECTION");
  if (adder) applied.add(adder);
  const reflects = purchase.what === "REFLECTION" || adder !== undefined;
  const ocv = purchase.what === "REFLECTION" ? 0 : purchase.levels;
  // Its END is paid with each use, and not to keep it up.
  return {
    deflection: reflects ? "reflect" : "deflect",
    deflectionOcv: remarks.fit(ocv, STORED_LIMITS.ocv),
    upkeep: 0,
  };
}

/** In the 5th edition EGO adds to Mental Defense: once, however many are bought. */
export function addEgo(all: readonly (Typed & { reading: Reading })[]): void {
  const bought = all.flatMap((each) =>
    each.type === "defense" && each.reading.purchase.what === "MENTALDEFENSE" ? [each] : [],
  );
  const first = bought.find(({ system }) => system.active) ?? bought[0];
  if (first?.reading.edition !== 5) return;
  const { system, reading } = first;
  system.points ||= system.mental;
  system.mental = points(reading, system.mental + roundHalfUp(Math.max(0, reading.figures.ego ?? 0) / 5));
}

function flashDefense(reading: Reading): Fields {
  if (senseOf(reading.purchase.option) !== "sight") reading.remarks.guess("allSenses");
  return { flash: points(reading, reading.purchase.levels) };
}

function combatLuck(reading: Reading): Fields {
  const each = points(reading, 3 * Math.max(1, reading.purchase.levels));
  return { pd: each, ed: each, resistant: true, hardened: true };
}

const DEFENSES = table<[fields: (reading: Reading) => Fields, icon: string]>({
  ARMOR: [byType, "battle-armor"],
  FORCEFIELD: [byType, "force-field"],
  DAMAGERESISTANCE: [byType, "costume"],
  FORCEWALL: [wall, "force-field"],
  PD: [plain("pd"), "defense"],
  ED: [plain("ed"), "defense"],
  DEF: [(reading) => ({ ...plain("pd", "ed")(reading), resistant: true }), "battle-armor"],
  POWERDEFENSE: [plain("power"), "ward"],
  MENTALDEFENSE: [plain("mental"), "mental-shield"],
  FLASHDEFENSE: [flashDefense, "goggles"],
  KBRESISTANCE: [
    (reading) => ({ knockback: points(reading, inMetres(reading.purchase.levels, reading.edition)) }),
    "defense",
  ],
  DAMAGEREDUCTION: [reduction, "reduction"],
  DAMAGENEGATION: [negation, "negation"],
  MISSILEDEFLECTION: [deflection, "defense"],
  REFLECTION: [deflection, "defense"],
  COMBAT_LUCK: [combatLuck, "defense"],
});

/** "Protects Locations 9-13, 15 and 16" gives "9-13, 15, 16". */
function locationsIn({ optionAlias, alias, name, notes, element }: Entry): string {
  const text = [optionAlias, attribute(element, "COMMENTS"), alias, name, notes].map(shortName).join(" | ");
  const listed = /locations?:? ((?:[\d\s,&–-]|and)+)/i.exec(text)?.[1] ?? "";
  const ranges = listed.replace(/\s*[–-]\s*/g, "-").match(/\d+(-\d+)?/g) ?? [];
  const valid = ranges.every((range) => range.split("-").every((end) => Number(end) >= 3 && Number(end) <= 18));
  return valid ? ranges.join(", ") : "";
}

function coversOf({ purchase, applied, remarks }: Reading): string {
  for (const modifier of purchase.modifiers) {
    const covers = locationsIn(modifier);
    if (!covers) continue;
    applied.add(modifier);
    if (modifier.what !== "SECTIONAL_DEFENSES") remarks.guess("covers", { covers });
    return covers;
  }
  // Armor from the equipment lists says what it covers only in its notes.
  const noted = locationsIn(purchase) || (purchase.compound ? locationsIn(purchase.compound) : "");
  if (noted) remarks.guess("covers", { covers: noted });
  return noted;
}

export function asDefense(reading: Reading): Translation | null {
  const { purchase, remarks } = reading;
  const row = DEFENSES.get(purchase.what);
  if (!row || purchase.levels < 0) return null;
  const [fields, icon] = row;
  const system: StoredDefense = {
    ...DEFAULT_DEFENSE,
    ...powerFields(reading),
    active: isStanding(purchase),
    upkeep: upkeepOf(reading),
    resistant: take(reading, "RESISTANT") !== undefined,
    hardened: take(reading, "HARDENED") !== undefined,
    covers: coversOf(reading),
    ...fields(reading),
  };
  system.points = pointsBeside(addUp(DEFENSE_TYPES.map((type) => system[type])), system.points, reading);
  if (!isStanding(purchase)) remarks.guess("switchedOff");
  const worn = icon === "force-field" && system.upkeep === 0 && system.focus !== "none" && system.wall.metres === 0;
  return { type: "defense", system, icon: worn ? "vest" : icon, automated: true };
}
