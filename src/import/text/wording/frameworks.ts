/** The words for Multipowers, Elemental Controls and pools. */
import { addUp } from "../../../rules/core/total";
import { readEntry } from "../../entry";
import { modifierValue } from "../../modifier-values";
import { splitClauses } from "./clauses";
import { type Doubt, draft, type Draft, type Owner, toElement } from "./draft";
import { readModifier } from "./modifiers";
import type { Printed } from "./printed";
import { DICE, takeCount } from "./sizes";
import { phrase, trimmed, Words } from "./words";

const KINDS = [
  { xmlid: "MULTIPOWER", label: "Multipower", names: phrase("multi power(?: pool)?|MP") },
  { xmlid: "ELEMENTAL_CONTROL", label: "Elemental Control", names: phrase("elemental control|EC") },
  {
    xmlid: "VPP",
    label: "Variable Power Pool",
    names: phrase("(?:variable|cosmic) power pool|VPP|(?:power|gadget|magic|mimic) pool"),
  },
];

export interface ReadFramework {
  framework: Draft;
  name: string;
  reserve: number;
  doubts: Doubt[];
}

/** The reserve that its cost comes to, for a line that prints only that. */
function reserveFor(cost: number, modifiers: readonly Draft[], { edition }: Owner): number {
  const values = modifiers.map((each) => modifierValue(readEntry(toElement(each)), edition));
  const limitations = addUp(values.filter((value) => value < 0));
  const advantages = addUp(values.filter((value) => value > 0));
  return Math.round((cost * (1 - limitations)) / (1 + advantages));
}

const ALL_SLOTS = /[,;]? all (?:slots|powers)\b:?/i;

/** A heading over powers that share its modifiers, as in "Battle Suit, all slots OIF (-½)". */
function readList(text: string, owner: Owner): ReadFramework | null {
  const [before = "", shared] = text.split(ALL_SLOTS);
  if (shared === undefined || DICE.test(before)) return null;
  const name = trimmed(before);
  const children = splitClauses(`list, ${shared}`, (clause) => clause.length).modifiers.map(
    (each) => readModifier(each, owner).modifier,
  );
  return { framework: draft("LIST", "GENERIC_OBJECT", { NAME: name }, children), name, reserve: 0, doubts: [] };
}

/** Null for a text that names no framework. */
export function readFramework(text: string, printed: Printed, owner: Owner): ReadFramework | null {
  const nameEnd = (clause: string): number | null =>
    KINDS.some(({ names }) => names.test(clause)) ? clause.length : null;
  const { description, modifiers } = splitClauses(text.replace(/ all slots\b/i, ", all slots"), nameEnd);
  const kind = KINDS.find(({ names }) => names.test(description));
  if (!kind) return readList(text, owner);
  if (DICE.test(description)) return null;
  const read = modifiers.map((each) => readModifier(each, owner));
  const children = read.map(({ modifier }) => modifier);

  const [, before = "", after = description] = /^([^:]{1,120}):(.*)$/.exec(description) ?? [];
  const isNamed = kind.names.test(after) && before !== "";
  const words = new Words(isNamed ? after : description);
  words.take(kind.names);
  words.take(/\+ ?\d{1,3} control(?: cost)?/i);
  const inPowers = words.take(/(?<=(?:points?|pts?) )powers\b/i) !== null;
  const stated = takeCount(words);
  words.take(phrase("reserve|pool|base"));

  const byCost = printed.cost === undefined ? undefined : reserveFor(printed.cost, children, owner);
  // An Elemental Control is described by its pool or by its powers, which have twice the points.
  const isDoubled =
    kind.xmlid === "ELEMENTAL_CONTROL" && stated !== undefined && (inPowers || stated > 1.5 * (byCost ?? stated));
  const reserve = isDoubled ? stated / 2 : (stated ?? printed.activePoints ?? byCost);
  const name = (isNamed ? before.trim() : words.rest().join(" ")) || kind.label;
  const size = kind.xmlid === "VPP" ? { LEVELS: reserve ?? 0 } : { BASECOST: reserve ?? 0 };
  return {
    framework: draft(kind.xmlid, "GENERIC_OBJECT", { NAME: name, ALIAS: kind.label, ...size }, children),
    name,
    reserve: reserve ?? 0,
    doubts: [
      ...read.flatMap(({ doubts }) => doubts),
      ...(reserve === undefined ? [["noReserve"] satisfies Doubt] : []),
    ],
  };
}
