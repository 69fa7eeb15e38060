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
import { type Listed, powersAmong } from "./purchases";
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

/** What a power adds to a characteristic: its own points, or armor's to PD and ED. */
function addedTo(key: string, power: Draft): number {
  const name = key.toUpperCase();
  const isArmor = /^(?:ARMOR|FORCEFIELD)$/.test(xmlidOf(power));
  return Number(
    (xmlidOf(power) === name ? power.attributes.LEVELS : isArmor ? power.attributes[`${name}LEVELS`] : 0) ?? 0,
  );
}

const ALREADY_COUNTED = /\balready (?:counted|added|included|figured)|\b(?:counted|included) above/i;

/** The powers that the text says in words are in the table's values. */
function countedAmong(listed: readonly Listed[], tableRows: readonly string[]): Draft[] {
  const includesArmor = tableRows.some((row) => /\b[PE]D\b[^.;]{0,40}\binclud/i.test(row));
  const isCounted = ({ text, purchase }: Listed): boolean =>
    ALREADY_COUNTED.test(text) || (includesArmor && /^(?:ARMOR|FORCEFIELD)$/.test(xmlidOf(purchase)));
  return powersAmong(listed.filter(isCounted));
}

/** A printed value may include powers, which its cost or the text's words then show. */
export function ownCharacteristics(
  printed: Owner,
  { rows, costPlace }: ValueColumn,
  listed: readonly Listed[],
  tableRows: readonly string[],
): OwnCharacteristics {
  const stats = { ...printed.stats };
  const owner = { ...printed, stats };
  const powers = powersAmong(listed);
  const counted = countedAmong(listed, tableRows);
  const keys = [...PRIMARIES, ...FIGURED, ...(owner.edition === 6 ? COMBAT_VALUES : [])];
  const missing = keys
    .filter((key) => !(key in stats))
    .map((key) => `${labelOf(key)} ${String(startingValues(owner)[key])}`);
  const doubts: OwnCharacteristics["doubts"] =
    missing.length > 0 ? [["", ["missing", { list: missing.join(", ") }]]] : [];

  /** Changes `stats`, so that the figured characteristics are weighed against the character's own primaries. */
  const weigh = (key: (typeof keys)[number], value: number): Doubt | null => {
    const name = labelOf(key);
    const row = rows.get(key);
    const paid = costPlace !== undefined && row?.cell.value === value ? row.cells.get(costPlace)?.value : undefined;
    if (!row || paid === undefined) {
      stats[key] = value - addUp(counted.map((power) => addedTo(key, power)));
      return stats[key] === value ? null : ["saidToInclude", { name, value, own: stats[key] }];
    }
    // An empty cell may have vanished, and shifted the cost.
    const cost = costOf(key, value, owner) ?? 0;
    if ([...row.cells.values()].some((cell) => cell !== row.cell && Math.abs(cell.value - cost) < 1)) return null;
    const own = Math.round(value - (cost - paid) / characteristicCost(key, owner.edition));
    const isAddedTo = powers.some((each) => xmlidOf(each) === name || ADDED_BY[key]?.test(xmlidOf(each)));
    if (!isAddedTo || own >= value) return ["characteristicCost", { name, value, paid, cost: Math.round(cost) }];
    stats[key] = own;
    return ["includesPowers", { name, value, own }];
  };
  for (const key of keys) {
    const doubt = stats[key] === undefined ? null : weigh(key, stats[key]);
    if (doubt) doubts.push([key, doubt]);
  }

  // A distance is printed with the powers that add to it, unless that would leave less than anybody has.
  for (const key of MOVES) {
    const own = Math.floor(stats[key] ?? NaN) - addUp(powers.map((power) => addedTo(key, power)));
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
