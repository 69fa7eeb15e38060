/** Characteristics as Hero Designer works them out. */
import { baseline, FIGURED } from "../rules/character/characteristics";
import { DEFAULT_CHARACTER } from "../rules/character/stored";
import type { Edition } from "../rules/core/ruleset";
import { type Entry, find, says, words } from "./entry";
import { isAlwaysActive, type Purchase } from "./purchases";
import type { Stats } from "./result";
import type { Template } from "./template";

export const CHARACTERISTICS = words(`
  STR DEX CON INT EGO PRE BODY COM PD ED DEF SPD REC END STUN OCV DCV OMCV DMCV RUNNING SWIMMING LEAPING SIZE BASESIZE`);

const SIZES = ["LARGE", "ENORMOUS", "HUGE", "GIGANTIC", "GARGANTUAN", "COLOSSAL"];

/** What a change of size or density adds. */
function bulkOf({ what, levels, option }: Entry, edition: Edition): Stats | null {
  if (what === "DENSITYINCREASE") return { str: 5 * levels, pd: levels, ed: levels };
  if (what !== "GROWTH") return null;
  if (edition === 5) return { str: 5 * levels, body: levels, stun: levels };
  const size = SIZES.indexOf(option) + 1;
  const each = { str: 15, con: 5, pre: 5, pd: 3, ed: 3, body: 3, stun: 6, running: 12 };
  return Object.fromEntries(Object.entries(each).map(([key, value]) => [key, value * size]));
}

/** What a power adds to the characteristics for good; null for one that has to be switched on. */
export function boostOf(purchase: Purchase, edition: Edition): Stats | null {
  if (!isAlwaysActive(purchase)) return null;
  const bulk = bulkOf(purchase, edition);
  if (bulk) return find(purchase.modifiers, "ALWAYSON") ? bulk : null;
  const counts = says(purchase, "AFFECTS_PRIMARY") === true || says(purchase, "AFFECTS_TOTAL") !== false;
  const lasts =
    purchase.section !== "EQUIPMENT" && !find(purchase.modifiers, "COSTSEND", "ACTIVATIONROLL", "REQUIRESASKILLROLL");
  return CHARACTERISTICS.has(purchase.what) && counts && lasts
    ? { [purchase.what.toLowerCase()]: purchase.levels }
    : null;
}

function sumOf(all: Stats[]): Stats {
  const sum: Stats = {};
  for (const [key, value] of all.flatMap((stats) => Object.entries(stats))) sum[key] = (sum[key] ?? 0) + value;
  return sum;
}

function startingValues({ edition, kind }: Template, size: number): Stats {
  const hull: Stats = edition === 5 ? { def: 2 } : {};
  const moves = { running: edition === 5 ? 6 : 12, swimming: edition === 5 ? 2 : 4 };
  const mind = { dex: 10, int: 10, ego: 10 };
  if (kind === "base") return { body: 2, ...hull };
  if (kind === "vehicle") return { str: 10 + 5 * size, dex: 10, body: 10 + size, leaping: 0, ...hull, ...moves };
  if (kind === "computer") return mind;
  return { str: 10, con: 10, pre: 10, body: 10, ...mind, ...moves, ...(edition === 5 ? { com: 10 } : { leaping: 4 }) };
}

const DERIVED = {
  person: [...FIGURED, "ocv", "dcv", "omcv", "dmcv"],
  automaton: [...FIGURED, "ocv", "dcv", "omcv", "dmcv"],
  vehicle: ["spd", "ocv", "dcv", "pd", "ed"],
  computer: ["spd", "ocv", "dcv", "omcv", "dmcv"],
  base: ["pd", "ed"],
} as const;

/** `bought` are the entries of the characteristics section, and `powers` whatever else may add to them. */
export function statsOf(template: Template, bought: readonly Entry[], powers: readonly Purchase[]): Stats {
  const { edition, kind } = template;
  const levels = sumOf(
    bought
      .filter(({ what }) => CHARACTERISTICS.has(what))
      .map(({ what, levels }) => ({ [what.toLowerCase()]: levels })),
  );
  const boosts = (purchases: readonly Purchase[]): Stats[] =>
    purchases.map((purchase) => boostOf(purchase, edition) ?? {});
  const feeding = powers.filter(({ what, modifiers }) => CHARACTERISTICS.has(what) && !find(modifiers, "NOFIGURED"));
  const start = startingValues(template, levels.size ?? 0);
  const total = sumOf([start, levels, ...boosts(powers)]);

  const unfigured = bought.filter(({ what, modifiers }) => CHARACTERISTICS.has(what) && find(modifiers, "NOFIGURED"));
  const fed = sumOf([
    start,
    levels,
    ...boosts(feeding),
    ...unfigured.map(({ what, levels }) => ({ [what.toLowerCase()]: -levels })),
  ]);
  const from = (stats: Stats) => baseline(edition, { ...DEFAULT_CHARACTER.characteristics, ...stats });
  // CVs follow DEX and EGO whether or not those feed the figured characteristics.
  const { ocv, dcv, omcv, dmcv } = from(total);
  const figured = { ...from(fed), ocv, dcv, omcv, dmcv };
  const derived: Stats = Object.fromEntries(DERIVED[kind].map((key) => [key, figured[key]]));
  if (edition === 5 && total.def !== undefined) derived.pd = derived.ed = total.def;
  if (edition === 5 && start.com) derived.leaping = Math.max(0, Math.floor((fed.str ?? 0) / 5));
  return sumOf([total, derived]);
}
