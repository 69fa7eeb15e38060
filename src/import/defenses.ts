import { STORED_LIMITS } from "../rules/core/limits";
import { roundHalfUp } from "../rules/core/rounding";
import { addUp } from "../rules/core/total";
import { DEFAULT_DEFENSE } from "../rules/powers/defaults";
import { DEFENSE_TYPES } from "../rules/powers/defenses";
import type { StoredDefense } from "../rules/powers/stored";
import {
  type Conversion,
  editionUnitsToMetres,
  pointsBeside,
  powerFields,
  senseOf,
  take,
  type ConvertedItem,
  upkeepFields,
} from "./conversion";
import { type Entry, find, numberAt, table } from "./entry";
import { isAlwaysActive, shortName } from "./purchases";
import type { TypedItemData } from "./result";
import { attribute } from "./xml";

type Fields = Partial<StoredDefense>;

function points({ remarks }: Conversion, value: number): number {
  return remarks.fit(value, STORED_LIMITS.points);
}

/** LEVELS is only the sum of these. */
function byType(conversion: Conversion): Fields {
  const { element, adders } = conversion.purchase;
  const at = (name: string): number => points(conversion, numberAt(element, name));
  const flash = numberAt(element, "FDLEVELS") + (find(adders, "FLASHDEFENSE")?.levels ?? 0);
  return {
    pd: at("PDLEVELS"),
    ed: at("EDLEVELS"),
    mental: at("MDLEVELS"),
    power: at("POWDLEVELS"),
    flash: points(conversion, flash),
    resistant: true,
  };
}

function plain(...types: ("pd" | "ed" | "mental" | "power")[]): (conversion: Conversion) => Fields {
  return (conversion) =>
    Object.fromEntries(types.map((type) => [type, points(conversion, conversion.purchase.levels)]));
}

function wall(conversion: Conversion): Fields {
  const { purchase, edition, cost } = conversion;
  const bought = numberAt(purchase.element, "LENGTHLEVELS");
  // A 5th edition wall starts at 1" for every 5 points of defense; a 6th edition one at 1 m.
  const length =
    edition === 5 ? Math.max(1, Math.floor(Math.min(cost.base, 2.5 * purchase.levels) / 5)) + bought : 1 + bought;
  const opaque = take(conversion, "OPAQUE") ?? find(purchase.adders, "OPAQUE");
  return {
    ...byType(conversion),
    active: false,
    wall: {
      metres: points(conversion, editionUnitsToMetres(length, edition)),
      opaque: opaque ? senseOf(opaque.option || "SIGHT") : "",
    },
  };
}

function reduction({ purchase, remarks }: Conversion): Fields {
  const percent = Number(/25|50|75/.exec(purchase.option)?.[0] ?? 25);
  const typed = `${purchase.option} ${purchase.input}`;
  const type = /mental/i.test(typed) ? "mental" : /energy|\bED\b/i.test(typed) ? "ed" : "pd";
  if (type === "pd" && !/physical|\bPD\b/i.test(typed)) remarks.guess("defense", { defense: "PD" });
  if (purchase.option.endsWith("NORMAL") && type !== "mental") remarks.guess("plainReduction");
  return { reduction: { ...DEFAULT_DEFENSE.reduction, [type]: percent } };
}

function negation({ purchase, remarks, applied }: Conversion): Fields {
  const dcs = (what: string): number => {
    const adder = find(purchase.adders, what);
    if (adder) applied.add(adder);
    return remarks.fit(adder?.levels ?? 0, STORED_LIMITS.negation);
  };
  return { negation: { pd: dcs("PHYSICAL"), ed: dcs("ENERGY"), mental: dcs("MENTAL") } };
}

function deflection({ purchase, remarks, applied }: Conversion): Fields {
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
export function addEgo(all: readonly (TypedItemData & { conversion: Conversion })[]): void {
  const bought = all.flatMap((each) =>
    each.type === "defense" && each.conversion.purchase.what === "MENTALDEFENSE" ? [each] : [],
  );
  const first = bought.find(({ system }) => system.active) ?? bought[0];
  if (first?.conversion.edition !== 5) return;
  const { system, conversion } = first;
  system.points ||= system.mental;
  system.mental = points(conversion, system.mental + roundHalfUp(Math.max(0, conversion.stats.ego ?? 0) / 5));
}

function flashDefense(conversion: Conversion): Fields {
  if (senseOf(conversion.purchase.option) !== "sight") conversion.remarks.guess("allSenses");
  return { flash: points(conversion, conversion.purchase.levels) };
}

function combatLuck(conversion: Conversion): Fields {
  const each = points(conversion, 3 * Math.max(1, conversion.purchase.levels));
  return { pd: each, ed: each, resistant: true, hardened: true };
}

const DEFENSES = table<[fields: (conversion: Conversion) => Fields, icon: string]>({
  ARMOR: [byType, "battle-armor"],
  FORCEFIELD: [byType, "force-field"],
  DAMAGERESISTANCE: [byType, "costume"],
  FORCEWALL: [wall, "force-field"],
  PD: [plain("pd"), "defense"],
  ED: [plain("ed"), "defense"],
  DEF: [(conversion) => ({ ...plain("pd", "ed")(conversion), resistant: true }), "battle-armor"],
  POWERDEFENSE: [plain("power"), "ward"],
  MENTALDEFENSE: [plain("mental"), "mental-shield"],
  FLASHDEFENSE: [flashDefense, "goggles"],
  KBRESISTANCE: [
    (conversion) => ({
      knockback: points(conversion, editionUnitsToMetres(conversion.purchase.levels, conversion.edition)),
    }),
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

function coversOf({ purchase, applied, remarks }: Conversion): string {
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

export function asDefense(conversion: Conversion): ConvertedItem | null {
  const { purchase, remarks } = conversion;
  const row = DEFENSES.get(purchase.what);
  if (!row || purchase.levels < 0) return null;
  const [fields, icon] = row;
  const system: StoredDefense = {
    ...DEFAULT_DEFENSE,
    ...powerFields(conversion),
    active: isAlwaysActive(purchase),
    upkeep: upkeepFields(conversion),
    resistant: take(conversion, "RESISTANT") !== undefined,
    hardened: take(conversion, "HARDENED") !== undefined,
    covers: coversOf(conversion),
    ...fields(conversion),
  };
  system.points = pointsBeside(addUp(DEFENSE_TYPES.map((type) => system[type])), system.points, conversion);
  if (!isAlwaysActive(purchase)) remarks.guess("switchedOff");
  const worn = icon === "force-field" && system.upkeep === 0 && system.focus !== "none" && system.wall.metres === 0;
  return { type: "defense", system, icon: worn ? "vest" : icon, automated: true };
}
