/** Rows that may look like purchases: what a sheet only restates, its movement, and the head or foot of a page. */
import { isStandardManeuver } from "../wording/maneuvers";
import { LONGEST_HEADING } from "./headings";

const RESTATED = new RegExp(
  [
    // "Base OCV: 6", "Phases: 3, 6, 9, 12"
    "^(?:(?:base|final) )?(?:[ODE]?CV|[OD]MCV|phases?|lift|range|rmod|adjustment|perception|PER)\\b(?:[ :(]{1,3}(?:[\\d+-]|roll|DEX|EGO)|:?$)",
    // A hit location: "3-5 Head x5"
    "^[\\d-]{1,5} \\w{3,9} x\\d",
    // "DEX Roll 13-", "Total PD 20"
    "^(?:\\w{3} roll|PRE attack|hth damage|total:|total r?[PE]D|current )",
    // "Res. Phys. Defense 10"
    "^(?:res(?:istant|\\.) )?(?:phys(?:ical|\\.)|energy) defense:? \\d",
    // "8/20 PD (0/12 rPD)"
    "^[\\d/]{1,7} r?[PE]D \\([\\d/]{1,7} r[PE]D\\)$",
    // A formula: "(STR/5)+(CON/5)"
    "^(?:[\\d /()+*-]|STR|CON|DEX|BODY){1,40}$",
  ].join("|"),
  "i",
);

/** A row that only repeats what the rules work out. */
export function isRestated(row: string): boolean {
  return RESTATED.test(row) || isStandardManeuver(row);
}

/** A row of a sheet's table of defenses. Whatever gives those is listed among the powers too. */
export function isDefenseTotal(row: string): boolean {
  return /^(?:mental|power|flash) defense:? \d/i.test(row);
}

const PAGE_MARKS = [
  /■/,
  /^\d{1,3} .*\bhero system\b|\bhero system\b.* \d{1,3}$/i,
  / page \d{1,3}$|^(?:- )?page \d|\bpage \d+ of \d/i,
  /\bchapter (?:\d|one|two|three|four|five|six|seven|eight|nine|ten)/i,
  /^https?:\/\/\S+$/i,
];

/** The running head or foot of a printed page. */
export function isPageFurniture(row: string): boolean {
  return row.length < LONGEST_HEADING && PAGE_MARKS.some((mark) => mark.test(row));
}

const MOVEMENT_ROW =
  /^(?:movement: )?(?:[\d½]{1,4} ?["m] )?(?:run|swim|leap|jump|fl(?:y|ight)|glid|teleport|swing|tunnel)\w{0,5}\b[ :]{0,2}(?:\([^()]{1,8}\)[ :]{0,2})?(?:[\d½]|$)/i;

/** As in `Running: 6"/12"` and `Run (6) 12"`. */
export function isMovementRow(row: string): boolean {
  return MOVEMENT_ROW.test(row);
}
