/** The figures that are printed around a purchase: its cost, its place in a framework, its active points and its END. */
import { addUp } from "../../../rules/core/total";
import { pattern } from "./words";

export interface Printed {
  cost?: number;
  /** How a Multipower's slot is marked. */
  slot?: "fixed" | "variable";
  /** The "1)" or "a)" of a slot. */
  number?: string;
  activePoints?: number;
  end?: number;
  /** A number in square brackets, which is mostly the charges. */
  bracketed?: number;
}

export interface Stripped {
  text: string;
  printed: Printed;
}

/** "u-4" */
const MARK_FIRST = /([umfv])[ -]?(\d{1,3})/;
/** "12", "-5", "2.5" or "(12)" */
const AMOUNT = /(?:\((?=\d{1,4}\)))?(-?\d{1,4}(?:\.5)?)\)?/;
/** The rest of "4u", "60(30)" and "5 pts:" */
const AFTER_AMOUNT = /-?([umfv])|\((\d{1,4})\)| (?:pts?|points)\b\.?(?= ?[-:])/;
/** A cost at the start of a line, or "?" for one that is not known. */
const COST = pattern(`^(?:\\?|${MARK_FIRST.source}|${AMOUNT.source}(?:${AFTER_AMOUNT.source})?)(?:[ :]{1,3}(?:- )?|$)`);
/** As in "1)", "(a)" and "Slot 2:". */
const SLOT_NUMBER = /^(?:(?:slot )?(\d{1,2}|[a-z])\)|\((\d{1,2}|[a-z])\)|slot (\d{1,2}):) ?/i;

/** A number before these words is no cost. */
const UNITS =
  "r?[PE]D|DEF|charges|clips?|shots|points|pts?|kg|m|km|hexes|inches|DCs?|levels|lvls?|dice|d6|½ ?x|active (?:points|pts|cost)";
/** These begin names too, as in "Stun Gun" and "Body Armor", and so count only where no name goes on. */
const NAMES_OR_UNITS =
  "END|STUN|BODY|STR|REC|[OD]CV|AP|active|(?:continuing |recoverable )?charges?|point|level|x|segments?|phases?|turns?|minutes?|hours?|days?";
const AFTER_UNIT =
  "$|[,;/)\\]]| [(+[-]| \\d{1,3}$| (?:with|w/|to|vs|for|per|each|lasting|min|cost|STUN|BODY|TK|telekinesis)\\b";
const COUNTED = new RegExp(`^\\d{1,5} (?:(?:${UNITS})(?![a-z'])|(?:${NAMES_OR_UNITS})(?=${AFTER_UNIT}))`, "i");

/** Whether a text begins with an amount of something, as "8 Charges" and "10 PD" do. */
export function isCount(text: string): boolean {
  return COUNTED.test(text);
}

export function startsWithCost(text: string): boolean {
  return COST.test(text) && !isCount(text) && !SLOT_NUMBER.test(text);
}

export function startsWithSlotNumber(text: string): boolean {
  return SLOT_NUMBER.test(text);
}

/** `costed` says that the line is from a list with a column of costs. A slot's mark is known in any list. */
export function stripCost(line: string, costed: boolean): Stripped {
  const found = COST.exec(line);
  const [whole = "", markBefore, afterMark, first, markAfter, second] = found ?? [];
  const mark = (markBefore ?? markAfter)?.toLowerCase();
  const isCost =
    found !== null && !SLOT_NUMBER.test(line) && (costed || mark === "u" || mark === "f" || markBefore !== undefined);
  const rest = isCost ? line.slice(whole.length) : line;
  const numbered = SLOT_NUMBER.exec(rest);
  const printed: Printed = { number: numbered?.slice(1).find(Boolean)?.toLowerCase() };
  if (isCost) {
    const [low, high] = [afterMark ?? first, second]
      .flatMap((each) => (each ? Number(each) : []))
      .sort((a, b) => a - b);
    Object.assign(printed, {
      cost: low,
      activePoints: high,
      slot: mark && ("uf".includes(mark) ? "fixed" : "variable"),
    });
  }
  return { text: rest.slice(numbered?.[0].length ?? 0), printed };
}

/** As in "(60 Active Points)", "60 AP" and "Active Cost: 60". The AP of "10 AP (+½)" is Armor Piercing. */
const ACTIVE_POINTS =
  /(?:[([] ?)?(?<![\w.])(\d{1,4}) ?(?:active(?: points?| pts?| cost)?|(?<=\d\d ?)APs?(?! ?[(,]? ?\+))\b(?: ?[)\]])?|\bactive (?:points|cost):? (\d{1,4})/gi;
const TOTAL = /\(total: (\d{1,4}) active cost, \d{1,4} real cost\)/i;
/** As in "(Real Cost: 20)". */
const REAL_COST = /[([]? ?\b(?:real|total) (?:cost|points):? (\d{1,4})(?: points)?[)\]]?/gi;

/** Dice that include STR, and other brackets that only repeat what the rules work out. */
const RESTATED =
  /[(,;] ?\+?[\d½ ]{0,6}d6(?:[+-]1)? (?:w\/ ?|with )STR\b\)?|\(\d{1,2}½?d6 total\)|\((?:already added in|added to primary value)\)|, already (?:counted|included) above/gi;

/** Takes the figures that can stand anywhere in a line. */
export function stripPoints({ text, printed }: Stripped): Stripped {
  // Each part of a compound power has its own, and the whole may have a total.
  const total = TOTAL.exec(text)?.[1];
  const parts = [...text.matchAll(ACTIVE_POINTS)].map((found) => Number(found[1] ?? found[2]));
  const active = total ? Number(total) : / plus /i.test(text) && parts.length > 1 ? addUp(parts) : parts[0];
  const [real] = text.matchAll(REAL_COST);
  const bare = text
    .replace(TOTAL, " ")
    .replace(ACTIVE_POINTS, " ")
    .replace(REAL_COST, " ")
    .replace(RESTATED, (found) => (found.startsWith("(") || !found.endsWith(")") ? " " : ")"));
  return {
    text: bare.replace(/ {2,}/g, " ").trim(),
    printed: {
      ...printed,
      ...(active !== undefined && { activePoints: active }),
      ...(real && printed.cost === undefined && { cost: Number(real[1]) }),
    },
  };
}

/** As in "[8]" and "[4 rc]", at the end of a line. */
const BRACKETED = /[ ,;]{0,3}\[(\d{1,4})[ a-z]{0,4}\]$/i;
/** As in ", 5 END" and "(END: 5)", at the end of a line. The END of "½ END" and the like is a modifier's. */
const NAMED_END =
  /(?<!½|\b0|\bx\d|\dx|\b(?:half|no|zero|costs|reduced|increased))(?:(?: -)?[ ,;]{1,3}\(?|\()(?:END(?: cost)?[: =]{1,3}(\d{1,3})|([1-9]\d{0,2}) END)\)?$/i;
/** A number after one of these words is that word's, unless the word has its own before it. */
const LAST_COLUMN =
  /(?<![+x-]|(?<!\d )\b(?:DEF|min|minimum|act|roll|STR|PD|ED|charges|autofire|AF|level)) (\d{1,3}|-{1,2})$/i;

/** Takes what the last column says. The caller tries the line without this too, since "Luck 3" has no END. */
export function stripEnd({ text, printed }: Stripped): Stripped {
  const bracketed = BRACKETED.exec(text);
  if (bracketed)
    return { text: text.slice(0, bracketed.index), printed: { ...printed, bracketed: Number(bracketed[1]) } };
  const found = NAMED_END.exec(text) ?? LAST_COLUMN.exec(text);
  if (!found) return { text, printed };
  const end = Number(found[1] ?? found[2]);
  return { text: text.slice(0, found.index), printed: Number.isNaN(end) ? printed : { ...printed, end } };
}

/** As in "(3)", "[3 pts]" and "- 3 points". */
const TRAILING_COST = /(?: ?[([](\d{1,3})(?: ?(?:pts?|points|cp)\.?)?[)\]]|[ ,-]{1,3}(\d{1,3}) ?(?:pts|points|cp))$/i;

/** A cost that follows its purchase, as in "Acrobatics 14- (3)". */
export function stripTrailingCost({ text, printed }: Stripped): Stripped {
  const found = printed.cost === undefined ? TRAILING_COST.exec(text) : null;
  return found
    ? { text: text.slice(0, found.index), printed: { ...printed, cost: Number(found[1] ?? found[2]) } }
    : { text, printed };
}
