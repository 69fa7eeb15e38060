/** How much of a power there is: its dice, its distance, its points of defense and the senses that it covers. */
import { METRES_PER_HEX } from "../../../rules/core/distance";
import type { Edition } from "../../../rules/core/ruleset";
import { adder, type Attributes, type Doubt, type Draft } from "./draft";
import { numberOf, pattern, phrase, type Words } from "./words";

/** What a wording has read of a power or a modifier. */
export interface Shape {
  /** Where the words say which of several things it is. */
  xmlid?: string;
  attributes?: Attributes;
  children?: Draft[];
  /** The attributes of further powers of the same kind, where the words buy several. */
  further?: Attributes[];
  doubts?: Doubt[];
}

/**
 * As in "8d6", "2½d6", "1d6+1" and "8 dice". It captures the count, the half, and a pip's sign when joined or when spaced.
 * A "+1" apart from the dice is an advantage's value, unless its sign has a space on both sides.
 */
export const DICE =
  /(?<![\d/.])\+?(?=[\d½d])(\d{1,3})? ?(½)? ?(?:d6|(?<=[\d½])d\b|(?<=\d )dice\b)(?:(?:([+-])| ([+-]) )1(?![\d¼½¾]))?/i;

export function takeDice(words: Words): Shape | null {
  const found = words.take(DICE);
  if (!found) return words.take(/\b1 (?:pip|point)\b/i) && { children: [adder("PLUSONEPIP")] };
  const [, count, half, joined, spaced] = found;
  const whole = Number(count ?? (half ? 0 : 1));
  const sign = joined ?? spaced;
  if (half) return { attributes: { LEVELS: whole }, children: [adder("PLUSONEHALFDIE")] };
  if (sign === "-") return { attributes: { LEVELS: whole - 1 }, children: [adder("MINUSONEPIP")] };
  return { attributes: { LEVELS: whole }, children: sign ? [adder("PLUSONEPIP")] : [] };
}

/** As in `15"`, `3 hexes` and `30m`. It captures the number, and the unit unless that is metres. */
const DISTANCE = /(?<![\d.])[+-]?(\d{1,5}(?:\.\d)?½?) ?(?:("|inch(?:es)?\b|hex(?:es)?\b)|m\b|met(?:er|re)s?\b)/i;

export function takeMetres(words: Words): number | undefined {
  const found = words.take(DISTANCE);
  return found ? numberOf(found[1]) * (found[2] ? METRES_PER_HEX : 1) : undefined;
}

export function inEditionUnits(metres: number, edition: Edition): number {
  return edition === 5 ? metres / METRES_PER_HEX : metres;
}

/** A number that stands alone, as in "Flash Defense 5" or "10 pts". */
export function takeCount(words: Words): number | undefined {
  return words.takeNumber(
    /(?<![\d.])\+?(\d{1,4})[ -]?(?:points?|pts?|levels?|lvls?)\b\.?(?: of\b)?/i,
    /(?<![\w./])[+x-]?(\d{1,4})(?![\w"/½-])/i,
  );
}

/** In inches or in metres, as the edition counts. A bare number is taken to be in those. */
export function takeDistance(words: Words, edition: Edition): number | undefined {
  const metres = takeMetres(words);
  return metres === undefined ? takeCount(words) : inEditionUnits(metres, edition);
}

/** As in "10 PD", or failing that "PD 10". */
export function takeAmount(words: Words, name: string): number | undefined {
  return words.takeNumber(
    pattern(`(?<![\\d.])\\+?(\\d{1,4}) ?(?:${name})(?![a-z])`),
    pattern(`(?<![a-z])(?:${name})[: ]{0,2}\\+?(\\d{1,4})(?![\\d½]| ?d6)`),
  );
}

/** As in "10/8" and "+10/+8 PD/ED". */
const DEFENSE_PAIR = /(?<![\d.])\+?(\d{1,3})r? ?\/ ?\+?(\d{1,3})r?(?![\d"m])(?: ?r?PD ?(?:\/|&|and) ?r?ED\b)?/i;

/** As in "PD 10, ED 8". */
const NAMES_FIRST = /(?<!\d ?r?)\br?PD:? ?\+?(\d{1,3})[ ,/]{1,3}r?ED:? ?\+?(\d{1,3})/i;

/** PD and ED, in any of the ways that the two are written. */
export function takeDefenses(words: Words): { pd: number; ed: number } | null {
  const isLabelled = /\d ?r?PD ?[/,] ?\+?\d/i.test(words.text);
  const pair = isLabelled ? null : words.take(DEFENSE_PAIR);
  if (pair) return { pd: Number(pair[1]), ed: Number(pair[2]) };
  const both = takeAmount(words, "r?PD ?(?:/|&|and) ?r?ED|r?DEF");
  if (both !== undefined) return { pd: both, ed: both };
  const nameFirst = words.take(NAMES_FIRST);
  if (nameFirst) return { pd: Number(nameFirst[1]), ed: Number(nameFirst[2]) };
  const pd = takeAmount(words, "r?PD");
  const ed = takeAmount(words, "r?ED");
  return pd === undefined && ed === undefined ? null : { pd: pd ?? 0, ed: ed ?? 0 };
}

const SENSE_GROUPS = Object.entries({
  SIGHTGROUP: "sight|vision|visual",
  HEARINGGROUP: "hearing|sound",
  SMELLGROUP: "smell/taste|smell|taste",
  TOUCHGROUP: "touch",
  RADIOGROUP: "radio|radar",
  MENTALGROUP: "mental(?!\\s*def)",
  UNUSUALGROUP: "unusual",
}).map(([xmlid, names]) => ({ xmlid, wanted: phrase(`(?:normal )?(?:${names})(?: sense)?(?: groups?)?`) }));

/** The groups that are named, with Sight first. */
export function takeSenseGroups(words: Words): string[] {
  return SENSE_GROUPS.filter(({ wanted }) => words.take(wanted)).map(({ xmlid }) => xmlid);
}

const FURTHER_GROUP_POINTS = 5;

/** The first group is the power's option, and each further one an adder. */
export function takeSenses(words: Words): Required<Pick<Shape, "attributes" | "children">> {
  const [first = "SIGHTGROUP", ...further] = takeSenseGroups(words);
  return {
    attributes: { OPTIONID: first },
    children: further.map((group) => adder(group, { BASECOST: FURTHER_GROUP_POINTS })),
  };
}

/** Null if any part is missing, since a power without its size is only a word. */
export function together(...shapes: (Shape | null)[]): Shape | null {
  const parts = shapes.filter((shape) => shape !== null);
  if (parts.length < shapes.length) return null;
  return {
    xmlid: parts.findLast(({ xmlid }) => xmlid)?.xmlid,
    attributes: Object.fromEntries(parts.flatMap(({ attributes }) => Object.entries(attributes ?? {}))),
    children: parts.flatMap(({ children }) => children ?? []),
    doubts: parts.flatMap(({ doubts }) => doubts ?? []),
  };
}

export function withLevels(levels: number | undefined, attributes: Attributes = {}): Shape | null {
  return levels === undefined ? null : { attributes: { LEVELS: levels, ...attributes } };
}
