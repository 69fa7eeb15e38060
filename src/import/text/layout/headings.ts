/** The rows that give a stat block its parts: headings, the names of columns, and sums. */
import { table, words } from "../../entry";

/** What the rows under a heading are. `tables` are those that every printed sheet has, such as the range modifiers. */
export type Region = "characteristics" | "movement" | "powers" | "skills" | "complications" | "notes" | "tables";

const REGION_WORDS: Record<Region, string> = {
  characteristics: "characteristics characteristic stats stat char chars cha",
  movement: "movement",
  powers: "powers power equipment gear weapons weapon attacks armor defenses gadgets spells abilities ability",
  skills: "skills skill perks perk perquisites talents talent martial",
  complications: "disadvantages disadvantage disads disadds disad complications complication",
  notes: "background history origin personality motivation quote tactics appearance description campaign bio biography",
  tables: "combat location locations amount",
};

const REGIONS = table(
  Object.fromEntries(
    Object.entries(REGION_WORDS).flatMap(([region, list]) => list.split(" ").map((word) => [word, region as Region])),
  ),
);

/** The other words of headings and sums. */
const HEADING_WORDS = words(`
  cost costs pts pt points point end roll rolls name val value base total totals notes and of matching max maximum type phase
  ocv dcv effect effects damage maneuver maneuvers real active earned spent unspent saved xp experience exp character other
  special item slot dice adv lim advantages limitations modifiers final n stunx shots rmod formula arts use information range hit chart primary figured secondary x mult bonus villain hero`);

export type Heading = { is: "heading"; region: Region } | { is: "columns" } | { is: "sum" };

export const LONGEST_HEADING = 120;

export function regionOf(word: string): Region | undefined {
  return REGIONS.get(word.toLowerCase());
}

/** Null for any other row. */
export function headingOf(row: string): Heading | null {
  if (/^\d{1,4} \+ \d{1,4} = \d/.test(row)) return { is: "sum" };
  const said: string[] = row.length > LONGEST_HEADING ? [] : (row.toLowerCase().match(/\p{L}+/gu) ?? []);
  if (said.length === 0 || !said.every((word) => REGIONS.has(word) || HEADING_WORDS.has(word))) return null;
  const has = (...wanted: string[]): boolean => wanted.some((word) => said.includes(word));
  const regions = said.flatMap((word) => regionOf(word) ?? []);
  // "Powers/Tactics" heads prose.
  const region = regions.includes("notes") && said.length > 1 ? "notes" : regions[0];
  if (/\d/.test(row)) {
    if (has("active", "end", "ocv", "dcv", "damage") || /^\+/.test(row)) return null;
    if (region === "complications" && !has("total", "cost") && (!has("points", "pts") || /[+(]/.test(row)))
      return { is: "heading", region };
    return has("total", "totals", "cost", "points", "experience", "xp", "exp", "spent", "unspent", "base") ||
      row.includes("=") ||
      new Set(regions).size > 1
      ? { is: "sum" }
      : null;
  }
  if (said[0] === "total" && said.length > 1) return { is: "sum" };
  if (region === "notes" && said.length === 1 && has("tactics") && !row.endsWith(":")) return null;
  if (region) return { is: "heading", region };
  if (has("experience") || /^range modifiers$/i.test(row)) return { is: "heading", region: "tables" };
  return /^notes:?$/i.test(row) ? { is: "heading", region: "notes" } : { is: "columns" };
}

const LISTS =
  "powers|abilities|equipment|gear|weapons|attacks|gadgets|spells|skills|perks|talents|disadvantages|disads|complications";
const PROSE =
  "background|history|origin|personality|motivation|quote|tactics|appearance|description|campaign use|combat|notes";

/** A heading with its list on the same row, as in "Skills & Perks:" and "100+ Disadvantages:". */
export const LIST_LABEL = new RegExp(
  `(?:\\d{1,3}\\+ )?(?:(?:${LISTS})(?: ?[&/] ?| and |, )){0,3}(?:${LISTS}|movement|characteristics|stats):`,
  "i",
);
/** A heading with its prose on the same row, as in "Background/History:". */
export const PROSE_LABEL = new RegExp(`(?:powers/)?(?:${PROSE})(?:/\\w{1,12})?:`, "i");
