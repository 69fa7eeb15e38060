/** Cells that were copied with nothing between them, as in "STR1813-16". The rules tell where a value ends. */
import { baseline } from "../../../rules/character/characteristics";
import { DEFAULT_CHARACTER } from "../../../rules/character/stored";
import { isOneOf } from "../../../rules/core/one-of";
import { characteristicRoll } from "../../../rules/dice/success";
import { CHARACTERISTIC_KEYS, characteristicCost } from "../../../rules/powers/characteristic-costs";

/** "DEX1813-" is DEX 18 with a roll of 13-. */
const WITH_ROLL = /(?<![a-z])(STR|DEX|CON|BODY|INT|EGO|PRE|COM)(\d{3,7})-/gi;
/** "PD86" may be PD 8 at a cost of 6. */
const WITH_COST = /(?<![a-z\d])(BODY|PD|ED|SPD|REC|END|STUN|[OD]M?CV)(\d{2,6})(?![\d-])/gi;
const VALUE_LENGTHS = [1, 2, 3];
const FEWEST_GLUED = 3;

/** A value is followed by its own roll, perhaps with its cost between them. */
function partRoll(digits: string): [value: string, rest: string] {
  const rollOf = (length: number): string => String(characteristicRoll(Number(digits.slice(0, length))));
  const length = VALUE_LENGTHS.find((each) => digits.slice(each).endsWith(rollOf(each)));
  const roll = length ? rollOf(length) : digits.slice(-2);
  const before = digits.slice(0, -roll.length);
  return [before.slice(0, length), `${before.slice(length ?? before.length)} ${roll}-`];
}

/** A value is followed by what it costs in one edition or the other. */
function partCost(key: string, digits: string, primaries: object): string {
  if (!isOneOf(CHARACTERISTIC_KEYS, key)) return digits;
  const own = { ...DEFAULT_CHARACTER.characteristics, ...primaries };
  const fits = (length: number): boolean =>
    ([5, 6] as const).some((edition) => {
      const start: Record<string, number> = {
        ...baseline(edition, own),
        body: 10,
        ...(edition === 5 && { spd: 1 + own.dex / 10 }),
      };
      const cost = (Number(digits.slice(0, length)) - (start[key] ?? 0)) * characteristicCost(key, edition);
      return length < digits.length && Math.abs(cost - Number(digits.slice(length))) < 1;
    });
  const length = VALUE_LENGTHS.find(fits);
  return length ? `${digits.slice(0, length)} ${digits.slice(length)}` : digits;
}

const COLUMN_NAME = /char|value|val|roll|cost|points|powers?|skills?|name|notes|disadvantages?|complications?|END/gi;
const COLUMN_NAMES = new RegExp(`\\b(?:${COLUMN_NAME.source}){2,6}\\b`, "gi");

/** A list's cost is stuck to its name, and its END to its last bracket or its dice. */
function partList(row: string): string {
  return row
    .replace(COLUMN_NAMES, (names) => (names.match(COLUMN_NAME) ?? []).join(" "))
    .replace(/(?<!\S)(\d{1,3}(?:[umfv](?=\d\)))?)(?=\d\)|\p{L}{2}|\+)/giu, "$1 ")
    .replace(/(\)|d6|\d["m])(?=\d(?!\))|\[)/gi, "$1 ");
}

export function partGluedCells(rows: readonly string[]): readonly string[] {
  const rolled = rows.flatMap((row) => [...row.matchAll(WITH_ROLL)]);
  if (rolled.length < FEWEST_GLUED) return rows;
  const primaries = Object.fromEntries(
    rolled.map(([, name = "", digits = ""]) => [name.toLowerCase(), Number(partRoll(digits)[0])]),
  );
  const parted = (name: string, digits: string): string => partCost(name.toLowerCase(), digits, primaries);
  // Without a column of costs, "PD20" would pass for PD 2 at no cost.
  const others = rows.flatMap((row) => [...row.matchAll(WITH_COST)]);
  const hasCosts =
    others.filter(([, name = "", digits = ""]) => parted(name, digits) !== digits).length > others.length / 2;
  return rows.map((row) =>
    partList(row)
      .replace(WITH_ROLL, (_, name: string, digits: string) => `${name} ${partRoll(digits).join(" ")} `)
      .replace(WITH_COST, (_, name: string, digits: string) => `${name} ${hasCosts ? parted(name, digits) : digits} `),
  );
}
