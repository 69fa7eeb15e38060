/** The words for disadvantages and complications. */
import { draft, type Draft } from "./draft";
import { DICE } from "./sizes";
import { pattern, phrase, trimmed } from "./words";

const LIMITATION = "(?:lim(?:itation)?|comp(?:lication)?)";

const KINDS = Object.entries({
  HUNTED: "hunted|watched|monitored",
  DEPENDENTNPC: "DNPC|dependent (?:NPC|non player character)",
  ENRAGED: "enraged|berserk",
  ACCIDENTALCHANGE: "accidental change",
  SUSCEPTIBILITY: "susc(?:ept(?:ibility|ible)?)?",
  DEPENDENCE: "dependence",
  VULNERABILITY: "vuln(?:erability|erable)?|(?:takes )?(?:x ?[12]\\S{0,4}|[12]\\S{0,4} ?x) (?:STUN|BODY|effect)",
  UNLUCK: "(?:\\dd6 )?unluck",
  PSYCHOLOGICALLIMITATION: `psych(?:ological)?\\.?(?: ${LIMITATION})?(?=[:,.]|\\s[^a-z]|(?<=lim|tion)\\s)|CVK|CAK|code (?:vs\\.?|versus|against) killing`,
  PHYSICALLIMITATION: `phys(?:ical)?\\.? ${LIMITATION}`,
  SOCIALLIMITATION: `soc(?:ial)?\\.? ${LIMITATION}|(?:secret|public) (?:ID|identity)`,
  DISTINCTIVEFEATURES: "dist(?:inctive)?\\.? feat(?:ures?)?|DF",
  RIVALRY: "rival(?:ry)?",
  REPUTATION: "negative reputation",
}).map(([xmlid, names]) => ({ xmlid, names: pattern(`^${phrase(names).source}`) }));

/** Whether a text is a complication wherever it stands. A Reputation may be a perk, and so is not. */
export function isComplication(text: string): boolean {
  return KINDS.some(({ names }) => names.test(text));
}

/** As in "2 x STUN" and "x1½ STUN and BODY". It captures the factor after the x or before it, and what it multiplies. */
const MULTIPLIER =
  /(?:x ?(2|1\.5|1 ?(?:½|1\/2))|(2|1\.5|1 ?(?:½|1\/2)) ?x) ?((?:STUN|BODY|effect)(?: ?(?:and|&|\/) ?(?:STUN|BODY))?)?/i;

function vulnerability(text: string): Draft {
  const found = MULTIPLIER.exec(text);
  const times = (found?.[1] ?? found?.[2]) === "2" ? "2 x" : "1½ x";
  const to = text
    .replace(MULTIPLIER, " ")
    .replace(/\([^()]{0,80}\)|\b(?:vuln\w{0,10}|takes|v|vs|versus|(?:very )?(?:un)?common)\b\.?/gi, " ");
  const multiplier = draft("MODIFIER", "MULTIPLIER", { OPTION_ALIAS: `${times} ${found?.[3] ?? "STUN"}`, BASECOST: 0 });
  return draft("DISAD", "VULNERABILITY", { NAME: text, INPUT: trimmed(to.replaceAll('"', "")) }, [multiplier]);
}

/** Any text can be one. Its roll is read from its words when it is converted. */
export function readComplication(text: string): Draft {
  const xmlid =
    KINDS.find(({ names }) => names.test(text))?.xmlid ??
    (/^rep(?:utation)?\b/i.test(text) ? "REPUTATION" : "GENERICDISADVANTAGE");
  if (xmlid === "VULNERABILITY") return vulnerability(text);
  return draft("DISAD", xmlid, { NAME: text, LEVELS: xmlid === "UNLUCK" ? (DICE.exec(text)?.[1] ?? 1) : undefined });
}
