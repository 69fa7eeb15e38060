/** Decides what one line buys, whichever list it stands in. */
import type { Section } from "../result";
import { splitClauses } from "./clauses";
import { isComplication, readComplication } from "./complications";
import { withoutDetails } from "./details";
import { type Doubt, draft, type Draft, type Owner } from "./draft";
import { type ReadFramework, readFramework } from "./frameworks";
import { readLevels } from "./levels";
import { extraDcsIn, type MartialArtist, readManeuver } from "./maneuvers";
import { readModifier } from "./modifiers";
import { type ReadPower, readPower, splitName } from "./powers";
import {
  type Printed,
  startsWithCost,
  stripCost,
  stripEnd,
  type Stripped,
  stripPoints,
  stripTrailingCost,
} from "./printed";
import { readCustomSkill, readPerk, readSkill } from "./skills";
import { respelt } from "./spelling";
import { splitOutsideBrackets } from "./words";

/** What the lines before it have said. */
export interface Context extends MartialArtist {
  /** The name of the latest Multipower. */
  multipower: string;
}

export type Bought =
  | { is: "powers"; powers: ReadPower[] }
  | ({ is: "framework" } & ReadFramework)
  | { is: "other"; purchase: Draft; doubts: Doubt[] }
  | { is: "unknown" };

export interface ReadLine {
  bought: Bought;
  /** Without its cost. */
  text: string;
  printed: Printed;
}

/** No purchase is longer, and so no pattern is tried on more. */
export const LONGEST_LINE = 2000;

function other(purchase: Draft | null, doubts: Doubt[] = []): Bought | null {
  return purchase && { is: "other", purchase, doubts };
}

/** Skills and levels may be named, and bought with modifiers, as powers are. */
function skillOrLevels({ text, printed }: Stripped, context: Context): Bought | null {
  const { description, modifiers } = splitClauses(text, (clause) => clause.length);
  const read = (words: string): Draft | null =>
    readLevels(words, context, { ...printed, ...context }) ?? readSkill(words, context);
  const named = splitName(description);
  const plain = read(description);
  const found = plain ?? (named && read(named.body));
  if (!found) return null;
  const attributes = { ...found.attributes, NAME: plain ? undefined : named?.name };
  return other({ ...found, attributes, children: modifiers.map((each) => readModifier(each, context).modifier) });
}

function martial({ text }: Stripped, context: Context): Bought | null {
  const dcs = extraDcsIn(text);
  if (dcs !== null) return other(draft("EXTRADC", "EXTRADC", { ALIAS: text, LEVELS: dcs }));
  // A power may have a maneuver's name.
  const read = readManeuver(text, context);
  if (read && splitName(text) && !/[+-]\d (?:OCV|[+-]\d)/i.test(text) && readPower(text, context, false)) return null;
  return read && other(read.maneuver, read.doubts);
}

function framework({ text, printed }: Stripped, context: Context): Bought | null {
  const read = readFramework(text, printed, context);
  return read && { is: "framework", ...read };
}

/** A power as it is typed or, if more of it is understood so, with its misspelt words put right. */
function readRespelt(text: string, context: Context, mayBeUnnamed: boolean): ReadPower | null {
  const typed = readPower(text, context, mayBeUnnamed);
  const doubtsOf = (power: ReadPower | null): number => (power ? power.unread.length + power.doubts.length : Infinity);
  const meant = doubtsOf(typed) > 0 ? respelt(text) : text;
  const read = meant === text ? null : readPower(meant, context, false);
  return read && doubtsOf(read) < doubtsOf(typed) ? { ...read, doubts: [...read.doubts, ["respelt"]] } : typed;
}

/** Hero Designer joins the parts of a compound power with "plus". */
function powers({ text }: Stripped, context: Context, section: Section): Bought | null {
  // Dice alone are an attack only among the powers, and a Reputation's never are.
  const mayBeUnnamed =
    section === "powers" && !readPerk(text) && !/\b(?:PRE|presence|reputation|striking appearance)\b/i.test(text);
  const pieces = splitOutsideBrackets(text, / plus /gi).map((piece) => piece.replace(/ plus $/i, ""));
  const readOne = (piece: string): ReadPower[] => [readRespelt(piece, context, mayBeUnnamed) ?? []].flat();
  const parts = pieces.flatMap(readOne);
  const read = parts.length === pieces.length ? parts : pieces.length > 1 ? readOne(text) : [];
  return read.length > 0 ? { is: "powers", powers: read } : null;
}

const BARE_HANDS = /^(?:punch|strike|fists?|kick|unarmed|STR(?: damage)?|hth(?: damage)?)[: (]{1,3}(\d{1,2})½?d6\)?$/i;

/** Dice that are only what STR does, as in "Punch 8d6" for STR 40. */
function isStrDamage(text: string, { stats }: Owner): boolean {
  const dice = BARE_HANDS.exec(text);
  return dice !== null && Number(dice[1]) === Math.floor((stats.str ?? 10) / 5);
}

type Reader = (line: Stripped, context: Context, section: Section) => Bought | null;

const perk: Reader = ({ text }) => other(readPerk(text));
const customSkill: Reader = ({ text }) => other(readCustomSkill(text));
const strDamage: Reader = ({ text }, context) =>
  other(isStrDamage(text, context) ? draft("POWER", "CUSTOMPOWER", { ALIAS: text }) : null);

/** `costed` says that its list has a column of costs. */
export function readLine(line: string, section: Section, costed: boolean, context: Context): ReadLine {
  const priced = stripCost(line, costed);
  const { text } = priced;
  if (line.length > LONGEST_LINE) return { ...priced, bought: { is: "unknown" } };
  if (section === "complications" || isComplication(text)) {
    const bare = stripTrailingCost(priced);
    return { ...bare, bought: { is: "other", purchase: readComplication(bare.text), doubts: [] } };
  }
  const whole = stripPoints(priced);
  const lessCost = stripTrailingCost(whole);
  const lessEnd = stripEnd(whole);
  const forms = [lessEnd.text === whole.text ? lessCost : stripTrailingCost(lessEnd), whole];
  // The first reader that understands a form of the line has it.
  const attempts: [Reader, Stripped[]][] = [
    [martial, [lessCost]],
    [skillOrLevels, forms],
    [framework, [/\d[ -](?:points?|pts?)|\(\d{1,3}\)/i.test(lessEnd.text) ? lessEnd : whole]],
    [strDamage, forms],
    [powers, forms],
    [perk, [lessCost]],
    [customSkill, [lessCost]],
  ];
  for (const [reader, tried] of attempts) {
    for (const form of new Set(tried)) {
      const bought = reader(form, context, section);
      if (bought) return { text, printed: form.printed, bought };
    }
  }
  return { ...lessCost, bought: { is: "unknown" } };
}

const ANYBODY: Context = { edition: 5, stats: {}, extraDcs: 0, addedStr: 0, multipower: "" };

/** Whether a text says what it buys, which dice alone do not. */
export function isNamedPurchase(text: string): boolean {
  return readLine(text, "skills", false, ANYBODY).bought.is !== "unknown";
}

/** Whether a row could be a purchase by itself, which tells a new line from the rest of a wrapped one. */
export function isPurchase(row: string): boolean {
  return readLine(withoutDetails(row), "powers", startsWithCost(row), ANYBODY).bought.is !== "unknown";
}
