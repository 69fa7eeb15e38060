/** The words for combat levels, penalty levels and skill levels. */
import { draft, type Draft, type Owner } from "./draft";
import { readSkill } from "./skills";
import { trimmed } from "./words";

const KIND = "(?:(?:combat|skill|range|penalty|overall|DCV|OCV) ){0,2}(?:levels?|lvls?|CSLs?|PSLs?)";
/** As in "+2 with Blast", "2 Combat Levels: HTH" and "Skill Levels: +1 Overall". The kind is before the count or after it. */
const LEVELS = new RegExp(
  `^(?:(${KIND})[: ]{1,2})?(?:\\+(\\d{1,2})|(\\d{1,2})(?= ${KIND}))(?![\\d"½]|m\\b|d6) ?(${KIND})?[: ]{0,2}(.*)$`,
  "i",
);
/** How the rest must begin where no word says that they are levels. */
const FOR = /^(?:with\b|w\/|to\b|vs\b|versus\b|overall\b|all\b|[OD]E?CV\b|hth\b|hand.to.hand$|ranged\b)/i;

/** Each option with the words for it. The first that fits counts. */
const WHOLE_KINDS: [RegExp, string][] = [
  [/^(?:all )?(?:combat|attacks)$/i, "ALL"],
  [/^(?:hth|hand.to.hand|melee) (?:and|&) ranged(?: combat)?$/i, "HTHRANGED"],
  [/^(?:hth|hand.to.hand|melee) (?:and|&) mental(?: combat)?$/i, "HTHMENTAL"],
  [/^(?:mental (?:and|&) ranged|ranged (?:and|&) mental)(?: combat)?$/i, "MENTALRANGED"],
  [/^(?:all )?(?:hth|hand.to.hand|melee)(?: combat| attacks)?$/i, "HTH"],
  [/^(?:all )?ranged(?: combat| attacks)?$/i, "RANGED"],
  [/^(?:all )?mental(?: combat| attacks| powers)$/i, "MENTAL"],
  [/^martial (?:arts|maneuvers)$/i, "MARTIAL"],
];

function skillOption(subject: string): string | null {
  if (/non.?combat|^all skills$/i.test(subject)) return "NONCOMBAT";
  if (/\b(?:agility|DEX)\b/i.test(subject)) return "AGILITY";
  return /\b(?:skills|rolls)\b/i.test(subject) ? "SIMILAR" : null;
}

function bought(xmlid: string, option: string, count: number, covered: string, input?: string): Draft {
  return draft("SKILL", xmlid, {
    ALIAS: "Levels",
    OPTIONID: option,
    LEVELS: count,
    OPTION_ALIAS: covered,
    INPUT: input,
  });
}

/** What the levels are for may be called only "MP", or have "Multipower" after its name. */
function subjectIn(text: string, multipower: string): string {
  const subject = trimmed(
    text.replace(/^(?:[OD]E?CV\b)? ?(?:with\b|w\/|to\b)? ?/i, "").replace(/, ?(?:tight|broad) group$/i, ""),
  );
  return /^(?:MP|multi ?power)$/i.test(subject) ? multipower || subject : subject.replace(/ multi ?power$/i, "");
}

/** `cost` tells levels that buy only OCV from those that do more. `multipower` is the name of the latest one. */
export function readLevels(
  text: string,
  owner: Owner,
  { cost, multipower }: { cost?: number; multipower: string },
): Draft | null {
  const [, before, signed, plain, after, rest = ""] = LEVELS.exec(text) ?? [];
  const kind = before ?? after ?? "";
  const count = Number(signed ?? plain);
  const isBareCv = /^[OD]CV$/i.test(rest) && kind === "" && owner.edition === 6;
  if (Number.isNaN(count) || (kind === "" && !FOR.test(rest)) || isBareCv || /^to PER\b/i.test(rest)) return null;
  const said = `${kind} ${rest}`;
  const subject = subjectIn(rest, multipower);

  const penalty = /\b(?:range(?: mod\w{0,6})?|rmod|hit locations?)\b/i.exec(said)?.[0];
  if (penalty) {
    const attacks = /(?:\bwith|w\/) ?(.*)/i.exec(rest)?.[1] ?? "all attacks";
    const option = /^all\b/i.test(attacks) ? "ALL" : "TIGHT";
    return bought(
      "PENALTY_SKILL_LEVELS",
      option,
      count,
      `to offset ${penalty} with ${attacks}`,
      penalty.replace(/rmod/i, "range"),
    );
  }
  if (/overall/i.test(said)) return bought("SKILL_LEVELS", "OVERALL", count, "Overall");
  if (/\bDE?CV\b/i.test(said))
    return bought(
      "COMBAT_LEVELS",
      /DECV/i.test(said) ? "DECV" : /hth|hand|ranged/i.test(said) ? "HTHDCV" : "DCV",
      count,
      trimmed(`DCV ${subject}`),
    );
  const skills = skillOption(subject) ?? (readSkill(subject, owner) ? "CHARACTERISTIC" : null);
  if (skills) return bought("SKILL_LEVELS", skills, count, `with ${subject}`);

  const isOcvOnly = /\bOCV\b/i.test(said) || (cost !== undefined && cost <= 2 * count);
  const named = isOcvOnly ? "SINGLE" : cost !== undefined && cost > 3 * count ? "BROAD" : "TIGHT";
  const option = WHOLE_KINDS.find(([words]) => words.test(subject))?.[1] ?? named;
  return bought("COMBAT_LEVELS", option, count, `with ${subject}`);
}
