/** Characteristics as Hero Designer works them out. */
import { baseline, FIGURED } from "../rules/character/characteristics";
import { DEFAULT_CHARACTER } from "../rules/character/stored";
import { type Entry, find, words } from "./entry";
import { isAlwaysActive, type Purchase } from "./purchases";
import { defenseKindFor, movementModeFor, powerKindFor } from "./registered";
import type { Stats } from "./result";
import type { Template } from "./template";

export const CHARACTERISTICS = words(`
  STR DEX CON INT EGO PRE BODY COM PD ED DEF SPD REC END STUN OCV DCV OMCV DMCV RUNNING SWIMMING LEAPING SIZE BASESIZE`);

/** A characteristic bought as a power that no item can hold, such as COM or less PD, is added to the character's own. */
export function isAddedIn(purchase: Purchase): boolean {
  const kind =
    powerKindFor(purchase) ?? movementModeFor(purchase) ?? (purchase.levels < 0 ? null : defenseKindFor(purchase));
  return CHARACTERISTICS.has(purchase.what) && !kind && isAlwaysActive(purchase);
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

function levelsOf(entries: readonly Entry[]): Stats {
  const known = entries.filter(({ what }) => CHARACTERISTICS.has(what));
  return sumOf(known.map(({ what, levels }) => ({ [what.toLowerCase()]: levels })));
}

/** With the characteristics among these entries, whichever section they are from. */
export function statsOf(template: Template, entries: readonly Entry[]): Stats {
  const { edition, kind } = template;
  const levels = levelsOf(entries);
  const start = startingValues(template, levels.size ?? 0);
  const total = sumOf([start, levels]);
  const fed = sumOf([start, levelsOf(entries.filter(({ modifiers }) => !find(modifiers, "NOFIGURED")))]);
  const from = (stats: Stats) => baseline(edition, { ...DEFAULT_CHARACTER.characteristics, ...stats });
  // CVs follow DEX and EGO whether or not those feed the figured characteristics.
  const { ocv, dcv, omcv, dmcv } = from(total);
  const figured = { ...from(fed), ocv, dcv, omcv, dmcv };
  const derived: Stats = Object.fromEntries(DERIVED[kind].map((key) => [key, figured[key]]));
  if (edition === 5 && total.def !== undefined) derived.pd = derived.ed = total.def;
  if (edition === 5 && start.com) derived.leaping = Math.max(0, Math.floor((fed.str ?? 0) / 5));
  return sumOf([total, derived]);
}
