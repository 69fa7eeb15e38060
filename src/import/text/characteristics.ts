/** From the values that a stat block prints to the points that were bought, which is how a file has them. */
import { baseline, COMBAT_VALUES, FIGURED, PRIMARIES } from "../../rules/character/characteristics";
import { DEFAULT_CHARACTER } from "../../rules/character/stored";
import { isOneOf } from "../../rules/core/one-of";
import { addUp } from "../../rules/core/total";
import { CHARACTERISTIC_KEYS, characteristicCost } from "../../rules/powers/characteristic-costs";
import type { Stats } from "../result";
import { labelOf } from "./characteristic-lines";
import { MOVES } from "./layout/characteristic-cells";
import type { ValueColumn } from "./layout/value-column";
import { type Doubt, draft, type Draft, type Owner, xmlidOf } from "./wording/draft";

/** What a character has of each without paying. */
function startingValues({ edition, stats }: Owner): Stats {
  const primaries = Object.fromEntries(PRIMARIES.map((key) => [key, stats[key] ?? 10]));
  const figured = baseline(edition, { ...DEFAULT_CHARACTER.characteristics, ...primaries });
  const moves =
    edition === 5
      ? { running: 6, swimming: 2, leaping: Math.max(0, Math.floor((stats.str ?? 10) / 5)) }
      : { running: 12, swimming: 4, leaping: 4 };
  return { ...Object.fromEntries(PRIMARIES.map((key) => [key, 10])), com: 10, ...figured, ...moves };
}

/** The 5th edition charges for SPD from the unrounded figure. */
function costOf(key: string, value: number, owner: Owner): number | null {
  if (!isOneOf(CHARACTERISTIC_KEYS, key) || MOVES.includes(key)) return null;
  const start =
    key === "spd" && owner.edition === 5 ? 1 + (owner.stats.dex ?? 10) / 10 : (startingValues(owner)[key] ?? 0);
  return (value - start) * characteristicCost(key, owner.edition);
}

/** The powers that add to each characteristic, besides one of its own name. */
const ADDED_BY: Partial<Record<string, RegExp>> = {
  str: /GROWTH|DENSITY/,
  body: /GROWTH/,
  stun: /GROWTH/,
  pd: /ARMOR|FORCEFIELD|COMBAT_LUCK|DENSITY/,
  ed: /ARMOR|FORCEFIELD|COMBAT_LUCK|DENSITY/,
};

export interface OwnCharacteristics {
  stats: Stats;
  /** By the key that each is about, or blank. */
  doubts: [key: string, doubt: Doubt][];
}

/** For a table that says in words that its PD and ED include armor. */
function withoutArmor(stats: Stats, powers: readonly Draft[]): OwnCharacteristics["doubts"] {
  const armor = powers.filter((each) => /^(?:ARMOR|FORCEFIELD)$/.test(xmlidOf(each)));
  return ["pd", "ed"].flatMap((key): OwnCharacteristics["doubts"] => {
    const value = stats[key] ?? 0;
    const own = value - addUp(armor.map(({ attributes }) => Number(attributes[`${key.toUpperCase()}LEVELS`] ?? 0)));
    if (own === value || own < 0) return [];
    stats[key] = own;
    return [[key, ["includesArmor", { name: labelOf(key), value, own }]]];
  });
}

/** A printed value may include powers. Its cost then gives it away, and a distance is told by the powers that are listed. */
export function ownCharacteristics(
  printed: Owner,
  { rows, costPlace }: ValueColumn,
  powers: readonly Draft[],
  tableRows: readonly string[],
): OwnCharacteristics {
  const stats = { ...printed.stats };
  const owner = { ...printed, stats };
  const keys = [...PRIMARIES, ...FIGURED, ...(owner.edition === 6 ? COMBAT_VALUES : [])];
  const missing = keys
    .filter((key) => !(key in stats))
    .map((key) => `${labelOf(key)} ${String(startingValues(owner)[key])}`);
  const doubts: OwnCharacteristics["doubts"] =
    missing.length > 0 ? [["", ["missing", { list: missing.join(", ") }]]] : [];
  for (const key of keys) {
    const value = stats[key];
    const row = rows.get(key);
    if (value === undefined) continue;
    const paid = costPlace !== undefined && row?.cell.value === value ? row.cells.get(costPlace)?.value : undefined;
    const cost = costOf(key, value, owner) ?? 0;
    if (paid === undefined || Math.abs(paid - cost) < 1) continue;
    const own = Math.round(value - (cost - paid) / characteristicCost(key, owner.edition));
    const isAddedTo = powers.some((each) => xmlidOf(each) === key.toUpperCase() || ADDED_BY[key]?.test(xmlidOf(each)));
    if (isAddedTo && own < value) stats[key] = own;
    const values = { name: labelOf(key), value, own, paid, cost: Math.round(cost) };
    doubts.push([key, [stats[key] === value ? "characteristicCost" : "includesPowers", values]]);
  }
  if (costPlace === undefined && tableRows.some((row) => /\b[PE]D\b[^.;]{0,40}\binclud/i.test(row)))
    doubts.push(...withoutArmor(stats, powers));
  for (const key of MOVES) {
    const added = addUp(
      powers.map((each) => (xmlidOf(each) === key.toUpperCase() ? Number(each.attributes.LEVELS) : 0)),
    );
    const own = Math.floor(stats[key] ?? NaN) - added;
    if (own >= (startingValues(owner)[key] ?? 0)) stats[key] = own;
  }
  return { stats, doubts };
}

/** The CHARACTERISTICS section of a file that has these values. */
export function characteristicsDraft(owner: Owner): Draft {
  const start = startingValues(owner);
  const keys = Object.keys(owner.stats).filter((key) =>
    owner.edition === 5 ? !isOneOf(COMBAT_VALUES, key) : key !== "com",
  );
  const children = keys.map((key) => {
    const tag = key.toUpperCase();
    return draft(tag, tag, { ALIAS: tag, LEVELS: Math.floor(owner.stats[key] ?? 0) - (start[key] ?? 0) });
  });
  return { tag: "CHARACTERISTICS", attributes: {}, children };
}
