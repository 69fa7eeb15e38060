/** The words for advantages and limitations. */
import { type Doubt, draft, type Draft, type Owner } from "./draft";
import {
  alternateDefense,
  area,
  charges,
  concentration,
  extraTime,
  focus,
  type ModifierReader,
  noNormalDefense,
  option,
  reducedEnd,
  requiresRoll,
  SHAPES,
  sideEffects,
  withInput,
  withNumber,
  withTimes,
  worth,
} from "./modifier-readers";
import { numberOf, pattern, phrase, trimmed } from "./words";

interface ModifierWording {
  xmlid: string;
  names: RegExp;
  read?: ModifierReader;
  /** A clause of its own that still belongs to it, as "hex" does after "Area Effect". */
  continues?: RegExp;
}

function modifier(xmlid: string, names: string, read?: ModifierReader, continues?: string): ModifierWording {
  return {
    xmlid,
    names: pattern(`^${phrase(names).source}`),
    read,
    continues: continues ? pattern(`^(?:${continues})`) : undefined,
  };
}

const AREA_OPTIONS = `${SHAPES}|(?:non)?selective|explosion|accurate|one hex|\\d{1,4} ?(?:"|m\\b|hex)`;
const ZERO_END = "(?:0|zero|no) END(?:urance)?(?: cost)?|costs no END(?:urance)?";
const HALF_END = "(?:½|half) END(?:urance)?(?: cost)?";

/** Where one's name begins another's, the longer comes first. */
const WORDINGS: ModifierWording[] = [
  modifier("AOE", `area(?: of)? (?:effect|affect)|AoE|AE|explosion|explosive|one hex`, area, AREA_OPTIONS),
  modifier("ARMORPIERCING", "(?:x\\d |\\dx )?(?:armou?r piercing|AP)", withTimes),
  modifier("PENETRATING", "penetrating|pen", withTimes),
  modifier("REDUCEDPENETRATION", "red(?:uced)?\\.? pen(?:etration)?"),
  modifier("AUTOFIRE", "auto fire|AF", withNumber, "\\d{1,2} shots"),
  modifier("NND", "NND|no normal defen[sc]e", noNormalDefense, "def|vs"),
  modifier(
    "AVAD",
    "attack (?:versus|vs\\.?) alternate defense|AVAD",
    alternateDefense,
    "all or nothing|NND|\\w+ defense",
  ),
  modifier("AVLD", "attack (?:versus|vs\\.?) limited defense|AVLD", alternateDefense, "vs|\\w+ defense"),
  modifier("BOECV", "based on (?:ego combat value|ECV)|BOECV", ({ text }) =>
    option(/standard|PD|\bED\b/i.test(text) ? "STANDARD" : "MENTAL"),
  ),
  modifier(
    "REDUCEDEND",
    `red(?:uced)?\\.? END(?:urance)?(?: cost)?|${ZERO_END}|${HALF_END}`,
    reducedEnd,
    `${ZERO_END}|${HALF_END}|half$|zero$`,
  ),
  modifier(
    "INCREASEDEND",
    "inc(?:reased)?\\.? END(?:urance)?(?: cost)?|(?:x\\d\\d?|\\d\\d? ?x) END(?:urance)?(?: cost)?",
    withNumber,
    "x ?\\d",
  ),
  modifier("COSTSENDTOMAINTAIN", "costs END(?:urance)? \\(?to maintain"),
  modifier("COSTSEND", "costs END(?:urance)?", ({ text }) =>
    option(/activate/i.test(text) ? "ACTIVATE" : "EVERYPHASE"),
  ),
  modifier(
    "CHARGES",
    "(?:\\d{1,3} clips? of )?(?:\\d{1,5}|one) (?:(?:continuing|recoverable|boostable|fuel) ){0,3}(?:charges?|shots?|uses?|chgs?|ch)|charges",
    charges,
    "\\d{1,3} clips|recoverable|continuing|lasting",
  ),
  modifier(
    "FOCUS",
    "[OI][AI]F|(?:in)?obvious,? (?:in)?accessible(?: focus)?|focus",
    focus,
    "fragile|bulky|unbreakable|personal|universal",
  ),
  modifier(
    "ACTIVATIONROLL",
    "act(?:ivation|ivates?)?\\.?(?: roll| on)?(?=[\\s:(]{0,3}\\d)|activation(?: roll)?|\\d\\d?- act(?:ivation)?",
    withNumber,
    "\\d\\d? ?-",
  ),
  modifier("REQUIRESASKILLROLL", "requires? (?:[^\\s,;()]{1,30}\\s){0,5}roll|RSR|RAR", requiresRoll),
  modifier(
    "EXTRATIME",
    "extra time(?! \\(regen)|full phase|delayed phase",
    extraTime,
    "(?:\\d|full|extra|delayed|only to activate)",
  ),
  modifier("CONCENTRATION", "concentrat(?:e|ion)", concentration, "(?:0|½) DCV"),
  modifier("SIDEEFFECTS", "side effects?", sideEffects, "side effect occurs"),
  modifier("STRMINIMUM", "(?:\\d{1,3} )?STR min(?:imum)?", withNumber),
  modifier("INCREASEDSTUNMULTIPLIER", "(?:\\+\\d )?(?:increased )?STUN (?:mult(?:iplier|iple)?|x)", withTimes),
  modifier("DECREASEDSTUNMULTIPLIER", "(?:-\\d (?:decreased )?|decreased )STUN (?:mult(?:iplier|iple)?|x)", withTimes),
  modifier("DOUBLEKB", "(?:does )?(?:double|x ?2|2x|x ?1 ?(?:½|1/2)) (?:knockback|KB)", ({ text }) =>
    option(/x ?1/i.test(text) ? "ONEANDAHALFTIMES" : "2XKB"),
  ),
  modifier("DOESKB", "does (?:knockback|KB)"),
  modifier("NOKB", "no (?:knockback|KB)"),
  modifier("DOESBODY", "does BODY"),
  modifier("STUNONLY", "STUN only"),
  modifier("NORANGEMODIFIER", "no range (?:mod(?:ifier)?s?|penalt(?:y|ies))"),
  modifier("HALFRANGEMODIFIER", "(?:half|½) range mod(?:ifier)?s?"),
  modifier("NORANGE", "no range"),
  modifier("LIMITEDRANGE", "limited range", withInput),
  modifier("INCREASEDMAXRANGE", "increased max(?:imum)? range", ({ value }) => ({
    attributes: { LEVELS: 4 * (value ?? 0.25) },
  })),
  modifier("REDUCEDBYRANGE", "reduced by range"),
  modifier("RANGED", "(?:ranged,? )?range based on STR(?:ength)?|can be thrown", ({ value }) =>
    (value ?? 0) < 0 ? { xmlid: "RANGEBASEDONSTR" } : option("RANGEBASEDONSTR"),
  ),
  modifier("RANGED", "ranged|(?:usable )?at range"),
  modifier("INDIRECT", "indirect"),
  modifier("INVISIBLE", "(?:fully )?invisible(?: power)?(?: effects?)?|IPE"),
  modifier("BEAM", "beam(?: attack)?"),
  modifier("CONTINUOUS", "continuous|constant"),
  modifier("DAMAGESHIELD", "damage shield"),
  modifier("SELECTIVETARGET", "selective(?: target)?"),
  modifier("NONSELECTIVETARGET", "non selective(?: target)?"),
  modifier("ACCURATE", "accurate"),
  modifier("AFFECTSDESOLID", "affects desolid(?:ified)?"),
  modifier("AFFECTSPHYSICALWORLD", "affects (?:the )?(?:physical|real|solid) world"),
  modifier("ALLORNOTHING", "all or nothing"),
  modifier("PERSONALIMMUNITY", "personal immunity"),
  modifier("USESTANDARDEFFECT", "standard effect"),
  modifier("HANDTOHANDATTACK", "hand to hand attack|HA lim(?:itation)?"),
  modifier("HARDENED", "(?:x\\d )?hardened", withTimes),
  modifier("IMPENETRABLE", "impenetrable", withTimes),
  modifier("RESISTANT", "resistant(?=\\s?\\(?\\+)"),
  modifier("ABLATIVE", "ablative", ({ text }) => option(/body only/i.test(text) ? "BODY" : "BODYORSTUN")),
  modifier("GESTURES", "gestures?"),
  modifier("INCANTATIONS", "incantations?"),
  modifier("RESTRAINABLE", "restrainable"),
  modifier("LINKED", "linked(?: to)?", withInput),
  modifier("NONPERSISTENT", "non persistent|not persistent"),
  modifier("PERSISTENT", "persistent"),
  modifier("ALWAYSON", "always on"),
  modifier("DIFFICULTTODISPEL", "difficult to dispel", ({ value }) => ({
    attributes: { LEVELS: 4 * (value ?? 0.25) },
  })),
  modifier("OIHID", "only in (?:hero(?:ic)?|alternate) (?:ID|identity)|OIHID|OIAID|OHID"),
  modifier("NOFIGURED", "no figured(?: characteristics| chars?| stats)?|(?:doesn't|does not) affect figured\\w{0,16}"),
  modifier("USE_END_RESERVE", "uses (?:an? |the )?END(?:urance)? reserve"),
  modifier("NOSTRBONUS", "no STR bonus", worth(-0.5)),
  modifier("REALWEAPON", "real weapon", worth(-0.25)),
  modifier("REALARMOR", "real armou?r", worth(-0.25)),
  modifier("SELFONLY", "self only", worth(-0.5)),
  modifier("NOCONSCIOUSCONTROL", "no conscious control|NCC", worth(-2)),
  modifier("INDEPENDENT", "independent", worth(-2)),
  modifier("VISIBLE", "visible|perceivable", worth(-0.25)),
  modifier("STICKY", "sticky", worth(0.5)),
  modifier("UNCONTROLLED", "uncontrolled", worth(0.5)),
  modifier("INHERENT", "inherent", worth(0.25)),
  modifier("CUMULATIVE", "cumulative", worth(0.5)),
  modifier("TRIGGER", "trigger(?:ed)?", worth(0.25)),
  modifier("VARIABLESFX", "variable (?:special effects?|SFX)", worth(0.25)),
  modifier("VARIABLEADVANTAGE", "variable advantages?"),
  modifier("DAMAGEOVERTIME", "damage over time"),
  modifier("TRANSDIMENSIONAL", "transdimensional", worth(0.5)),
  modifier(
    "LIMITEDPOWER",
    "only|not (?:vs|versus|against|in|when|while|under\\w{0,8})|(?:doesn't|does not|won't) work|must|limited power|conditional power",
  ),
];

/** A modifier's value, as in "(+½)", "; -1¼)" or a bare "-1". A sign before dice or a noun is no value. */
const VALUE = /(?<![\w"½])([+-]) ?(\d?[¼½¾]|\d?\.\d\d?|\d)(?= ?(?:[),;]|$))/g;

function wordingAt(text: string): ModifierWording | undefined {
  return WORDINGS.find(({ names }) => names.test(text));
}

/** The length of the modifier's name that the text begins with, or 0. */
export function modifierNameAt(text: string): number {
  return wordingAt(text)?.names.exec(text)?.[0].length ?? 0;
}

export function continuesModifier(earlier: string, clause: string): boolean {
  return wordingAt(earlier)?.continues?.test(clause) ?? false;
}

/** The last value in a modifier's text, and the text without it. */
export function splitValue(whole: string): { text: string; value: number | undefined } {
  const found = [...whole.matchAll(VALUE)].at(-1);
  if (!found) return { text: trimmed(whole), value: undefined };
  const [printed, sign = "", size] = found;
  const before = whole.slice(0, found.index).replace(/[,; ]{1,3}$/, "");
  return {
    text: trimmed(before + whole.slice(found.index + printed.length)),
    // Adding 0 turns the -0 of "(-0)" into 0.
    value: numberOf(`${sign}${size ?? ""}`) + 0,
  };
}

/** One that is in no list keeps its words and its value, and is left to the GM. */
export function readModifier(whole: string, owner: Owner): { modifier: Draft; doubts: Doubt[] } {
  const { text, value } = splitValue(whole);
  const wording = wordingAt(whole);
  const following = trimmed(text.slice(wording?.names.exec(text)?.[0].length ?? 0));
  const detail = /^\([^()]*\)$/.test(following) ? following.slice(1, -1) : following;
  const shape = wording?.read?.({ text, detail, value }, owner) ?? {};
  const printed = value === undefined ? {} : { BASECOST: value, PRINTED_VALUE: value };
  const attributes = { ALIAS: text, ...shape.attributes, ...printed };
  return {
    modifier: draft("MODIFIER", shape.xmlid ?? wording?.xmlid ?? "MODIFIER", attributes, shape.children),
    doubts: shape.doubts ?? [],
  };
}
