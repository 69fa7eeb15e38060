/** What a complication or a perk rolls: from its adders in a Hero Designer file, and from its words in a stat block. */
import { type TraitRollKind, traitRollFields } from "../rules/character/trait-rolls";
import { STORED_LIMITS } from "../rules/core/limits";
import type { StoredTraitRoll } from "../rules/powers/stored";
import { asTrait, type Conversion, type ConvertedItem } from "./conversion";
import { type Entry, find, numberAt, table } from "./entry";
import type { Purchase } from "./purchases";

const KINDS = table<TraitRollKind>({
  HUNTED: "hunted",
  DEPENDENTNPC: "dnpc",
  REPUTATION: "reputation",
  ENRAGED: "enraged",
  ACCIDENTALCHANGE: "accidentalChange",
  SUSCEPTIBILITY: "susceptibility",
  DEPENDENCE: "dependence",
  SOCIALLIMITATION: "other",
  CONTACT: "other",
  CUSTOMPERK: "other",
  CUSTOMTALENT: "other",
});

/** The adders whose option says how often it comes into play. */
const FREQUENCIES = ["APPEARANCE", "RECOGNIZED", "CHANCETOGO", "CHANCETOCHANGE", "OCCUR", "HOWWELL"];

/** The 6th edition has words where the 5th has rolls. The first that matches counts. */
const FREQUENCY_WORDS: [RegExp, number][] = [
  [/fourteen|very ?frequent/i, 14],
  [/eight|infrequent|occasional|sometimes/i, 8],
  [/eleven|frequent/i, 11],
];

const LONGEST_TEXT = 400;
const ROLL = /(?<![\w+-])(\d{1,2}) ?(?:[-−–](?![\w¼½¾])|or less)/gi;
const RECOVERY = /\brec(?:over[sy]?)?\b\D{0,12}(\d{1,2})\b/i;
const DICE = /(\d{1,2}) ?d6/i;

function rollsIn(text: string): number[] {
  return [...text.matchAll(ROLL)].map(([, roll]) => Number(roll));
}

function rollInWords(text: string): number | undefined {
  return FREQUENCY_WORDS.find(([pattern]) => pattern.test(text))?.[1];
}

/** An option is read before its label, which its owner can edit. A Reputation's ALWAYS is 14-. */
function rollOfAdder({ what, option, optionAlias }: Entry): number | undefined {
  if (what === "RECOGNIZED" && option === "ALWAYS") return 14;
  const number = /^\d{1,2}/.exec(option)?.[0];
  const label = optionAlias.slice(0, LONGEST_TEXT);
  return number ? Number(number) : (rollInWords(option) ?? rollsIn(label)[0] ?? rollInWords(label));
}

/** A Contact's first level is 8-, and its second 11-. */
function rollOfPerk({ what, levels, element }: Purchase): number | undefined {
  if (what === "CONTACT" && levels > 0) return levels === 1 ? 8 : 9 + levels;
  return numberAt(element, "ROLL") || undefined;
}

function readRoll(purchase: Purchase): Omit<StoredTraitRoll, "kind"> {
  const { adders, name, alias, input } = purchase;
  // Where adders say how often, a number in a name is only part of the name.
  const text = (adders.length > 0 ? [] : [name, alias, input]).map((each) => each.slice(0, LONGEST_TEXT)).join(" ");
  const ofAdder = (...whats: string[]): number | undefined => {
    const adder = find(adders, ...whats);
    return adder && rollOfAdder(adder);
  };
  const recovery = RECOVERY.exec(text)?.[1];
  const [first, second] = rollsIn(text.replace(RECOVERY, " "));
  const inWords = rollInWords(/\([^()]*\)/.exec(text)?.[0] ?? "");
  const effect = find(adders, "DICE", "EFFECT");
  return {
    needs: ofAdder(...FREQUENCIES) ?? rollOfPerk(purchase) ?? first ?? inWords ?? 0,
    recovery: ofAdder("CHANCETORECOVER") ?? Number(recovery ?? second ?? 0),
    dice: Number(DICE.exec(effect ? effect.option : text)?.[1] ?? 0),
  };
}

/**
 * Null for what has no roll. One that should have a roll and names none keeps its kind, so that its sheet asks for the
 * number.
 */
export function asRolledTrait(conversion: Conversion): ConvertedItem | null {
  const { purchase, remarks } = conversion;
  const kind = KINDS.get(purchase.what);
  if (!kind) return null;
  const found = readRoll(purchase);
  const roll = { kind, needs: 0, recovery: 0, dice: 0 };
  for (const field of traitRollFields(kind)) roll[field] = remarks.fit(found[field], STORED_LIMITS.roll);
  if (kind === "other" && roll.needs === 0) return null;
  const trait = asTrait(conversion, kind !== "other" && roll.needs + roll.dice > 0);
  return { ...trait, system: { ...trait.system, roll } };
}
