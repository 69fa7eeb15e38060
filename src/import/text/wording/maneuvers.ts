/** The words for martial maneuvers and their extra Damage Classes. */
import { draft, type Draft, type Doubt, type Owner } from "./draft";
import { DICE } from "./sizes";
import { pattern, phrase, trimmed } from "./words";

type Standard = [names: string, ocv: number, dcv: number, dcs: number, effect: string];

/** For a maneuver that is listed by its name alone. */
const STANDARD: Standard[] = [
  ["basic strike", 1, 0, 2, "Strike"],
  ["choke hold", -2, 0, 4, "Grab; NND"],
  ["defensive strike", 1, 3, 0, "Strike"],
  ["fast strike", 2, 0, 2, "Strike"],
  ["killing strike", -2, 0, 2, "HKA"],
  ["leg sweep", 2, -1, 1, "Strike, Target Falls"],
  ["martial block", 2, 2, 0, "Block"],
  ["martial disarm", -1, 1, 2, "Disarm"],
  ["martial dodge", 0, 5, 0, "Dodge"],
  ["martial escape", 0, 0, 3, "Escape"],
  ["martial grab", -1, -1, 2, "Grab"],
  ["martial (?:strike|punch)", 0, 2, 2, "Strike"],
  ["martial throw", 0, 1, 0, "+v/5, Target Falls"],
  ["nerve strike", -1, 1, 4, "NND"],
  ["offensive strike|martial kick", -2, 1, 4, "Strike"],
  ["sacrifice strike", 1, -2, 4, "Strike"],
  ["sacrifice throw", 2, 1, 0, "Strike; You Fall, Target Falls"],
];
const STANDARD_NAMES = STANDARD.map(([names]) => phrase(names));

const CV = "([+-]\\d|0|--?)";
/** Two columns after the name and perhaps the Phase, as in "½ +1 -2", or each with its label, as in "+1 OCV, -2 DCV". */
const CVS = pattern(
  `(?:[ :(,]{1,3}(?:½|1/2|1)(?: phase)?)?[ :(,]{1,3}(?:OCV:? ?)?${CV}(?: OCV)?[ ,/]{1,2}(?:DCV:? ?)?${CV}(?: DCV)?(?=[ ,;)]|$)`,
);

/** Everybody has these, and a sheet may list them. */
const COMMON_MANEUVERS = pattern(
  `^${phrase("block|brace|disarm|dodge|grab(?: by)?|haymaker|move by|move through|set|strike|shove|trip|throw|choke|multiple attack").source}`,
);

/** A row of a sheet's table of maneuvers, which has its Phase after the name: "Dodge ½ -- +3". */
export function isStandardManeuver(text: string): boolean {
  return COMMON_MANEUVERS.test(text) && /^[a-z -]{3,16} (?:½|1\/2|0|1)\*? /i.test(text);
}

/** The DCs that a printed effect has beyond its owner's STR and extra DCs. Null if it prints no amount. */
function printedDcs(effect: string, str: number, extraDcs: number): number | null {
  const added = /\+ ?(\d{1,2}) ?(d6|DCs?|STR)\b/i.exec(effect);
  if (added) return Number(added[1]) / (/STR/i.test(added[2] ?? "") ? 5 : 1);
  const dice = DICE.exec(effect);
  const whole = Number(dice?.[1] ?? 0);
  const total = /(\d{2,3}) STR\b/i.exec(effect);
  if (/HKA|killing/i.test(effect)) return null;
  if (dice && /NND/i.test(effect)) return 2 * whole + (dice[2] ? 1 : 0) - extraDcs;
  if (dice && /flash/i.test(effect)) return whole - extraDcs;
  if (dice) return whole - Math.floor(str / 5) - extraDcs;
  return total ? (Number(total[1]) - str) / 5 - extraDcs : null;
}

/** What a character has that a maneuver's printed dice include, or in the case of STR from powers may. */
export interface MartialArtist extends Owner {
  extraDcs: number;
  addedStr: number;
}

export function readManeuver(text: string, owner: MartialArtist): { maneuver: Draft; doubts: Doubt[] } | null {
  const cvs = CVS.exec(text);
  const standard = STANDARD.find((_, at) => STANDARD_NAMES[at]?.test(text.slice(0, cvs?.index ?? 60)));
  if (!cvs && !standard) return null;
  const [, usualOcv = 0, usualDcv = 0, usualDcs, usualEffect] = standard ?? [];
  const name = trimmed(cvs ? text.slice(0, cvs.index) : text.replace(/[:,(].*| [\d+].*/, ""));
  const said = cvs ? trimmed(text.slice(cvs.index + cvs[0].length).replace(/^\)|\)$/, "")) : "";
  const effect =
    usualEffect ??
    (said || name)
      .replace(/killing/i, "HKA")
      .replace(/\bnnd\b/i, "NND")
      .replace(/\bhka\b/i, "HKA")
      .replace(/flash/i, "[FLASHDC]");
  const isKilling = effect.includes("HKA");
  const [own = null, raised = null] = [0, owner.addedStr].map((added) =>
    printedDcs(said, (owner.stats.str ?? 10) + added, owner.extraDcs),
  );
  const printed = usualDcs ?? (raised !== null && raised >= 0 ? raised : own);
  const dcs = Math.max(0, Math.round(printed ?? (isKilling ? 2 : 0)));
  const attributes = {
    ALIAS: name,
    DISPLAY: `${name} ${/throw|v\/\d/i.test(said) ? "Throw" : ""}`,
    OCV: cvs?.[1] ?? usualOcv,
    DCV: cvs?.[2] ?? usualDcv,
    // The 5th edition stores a killing maneuver's DCs doubled.
    DC: isKilling && owner.edition === 5 ? 2 * dcs : dcs,
    EFFECT: effect,
    CUSTOM: "No",
  };
  const isUnsure = printed === null ? isKilling : printed !== dcs || (!standard && own !== raised);
  return { maneuver: draft("MANEUVER", "MANEUVER", attributes), doubts: isUnsure ? [["maneuverDcs", { dcs }]] : [] };
}

/** The STR that a line's power adds. */
export function addedStrIn(text: string): number {
  return CVS.test(text) ? 0 : Number(/\+(\d{1,3}) STR\b/i.exec(text)?.[1] ?? 0);
}

/** As in "+2 Damage Classes" or "+1 HTH DC with Karate". Null for any other text. */
export function extraDcsIn(text: string): number | null {
  const found =
    /^\+?(\d{1,2}) (?:(?:hth|extra|martial) ){0,2}(?:damage class|DC(?!V))|^extra (?:damage class(?:es)?|DCs?):? \+?(\d{1,2})/i.exec(
      text,
    );
  return found ? Number(found[1] ?? found[2]) : null;
}
