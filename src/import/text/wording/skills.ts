/** The words for skills, perks and talents. */
import { characteristicRoll } from "../../../rules/dice/success";
import { type Attributes, draft, type Draft, type Owner } from "./draft";
import { DICE } from "./sizes";
import { pattern, phrase, trimmed } from "./words";

/** By the characteristic that each is rolled on. A second name follows a "|". */
const BY_CHARACTERISTIC = {
  DEX: `Acrobatics, Breakfall, Climbing, Combat Driving|Combat Driver, Combat Piloting|Combat Pilot, Contortionist, Fast Draw,
    Lockpicking|Lock Picking, Riding, Sleight Of Hand, Stealth, Teamwork`,
  INT: `Analyze, Bugging, Computer Programming|Computers, Concealment, Criminology, Cryptography, Deduction, Demolitions,
    Disguise, Electronics, Forensic Medicine|Forensics, Forgery, Gambling, Gadgeteering, Inventor, Lipreading, Mechanics, Mimicry,
    Navigation, Paramedics|Paramedic, Power|Power Skill, Research, Security Systems, Shadowing, Survival,
    Systems Operation|Systems Operations, Tactics, Tracking, Ventriloquism, Weaponsmith`,
  PRE: `Acting, Animal Handler, Bribery, Bureaucratics, Charm, Conversation, High Society, Interrogation, Oratory, Persuasion,
    Seduction, Streetwise, Trading`,
};

interface SkillWording {
  xmlid: string;
  names: RegExp;
  characteristic: string;
}

/** A name is followed by its subject, its roll or nothing. */
function wording(xmlid: string, names: string, characteristic: string): SkillWording {
  return { xmlid, characteristic, names: pattern(`^${phrase(names).source}(?= ?(?:[:(,+-]|\\d|$))`) };
}

const SKILLS: SkillWording[] = [
  ...Object.entries(BY_CHARACTERISTIC).flatMap(([characteristic, list]) =>
    list
      .split(/,\s+/)
      .map((names) => wording(names.replace(/\|.*/, "").toUpperCase().replaceAll(" ", "_"), names, characteristic)),
  ),
  wording("KNOWLEDGE_SKILL", "KS|AK|CK|CuK|(?:area |city |cultural )?knowledge(?: skill)?", "GENERAL"),
  wording("PROFESSIONAL_SKILL", "PS|professional skill", "GENERAL"),
  wording("SCIENCE_SKILL", "SS|SC|science(?: skill)?", "GENERAL"),
  wording("LANGUAGES", "languages?|lang", ""),
  wording("WEAPON_FAMILIARITY", "WF|weapons? fam(?:iliarity)?", ""),
  wording("TRANSPORT_FAMILIARITY", "TF|transport fam(?:iliarity)?", ""),
  wording("DEFENSE_MANEUVER", "defense maneuver(?: [IV]{1,3}(?:-[IV]{1,3})?)?", ""),
  wording("CRAMMING", "cramming", ""),
];

/** With a second roll after it for when powers are on, as in "13-/15-". */
const ROLL = /(?<![\w+-])\(?(\d{1,2}) ?-(?:\/\d{1,2}-)?(?![\d¼½¾a-z])\)?/i;
const BASED_ON = /,? ?\(?\b(DEX|INT|PRE|EGO|STR|CON)[ -]based\)?/i;
const FAMILIAR = /^fam(?:iliarity|\.)?(?: with| w\/|:)? ?/i;
const GENERAL_ROLL = 11;
const FAMILIARITY_ROLL = 8;

/** The levels that make the roll that is printed. One below its characteristic's is a general skill's, as in the 4th edition. */
function rollAttributes(usual: string, needs: number | undefined, { stats }: Owner): Attributes {
  const own = usual === "GENERAL" ? GENERAL_ROLL : characteristicRoll(stats[usual.toLowerCase()] ?? 10);
  if (needs === undefined || needs >= own)
    return { CHARACTERISTIC: usual, LEVELS: (needs ?? own) - own, BASECOST: usual === "GENERAL" ? 2 : 3 };
  if (needs === FAMILIARITY_ROLL) return { FAMILIARITY: "Yes", BASECOST: 0 };
  return { CHARACTERISTIC: "GENERAL", LEVELS: needs - GENERAL_ROLL, BASECOST: 3 };
}

/** Null for a text that is no skill of the rules. */
export function readSkill(said: string, owner: Owner): Draft | null {
  const text = said.replace(FAMILIAR, "");
  const known = SKILLS.find(({ names }) => names.test(text));
  if (!known || DICE.test(text)) return null;
  const needs = text === said ? ROLL.exec(text)?.[1] : FAMILIARITY_ROLL;
  const based = BASED_ON.exec(text)?.[1]?.toUpperCase();
  const name = trimmed(text.replace(ROLL, " ").replace(BASED_ON, " "));
  const roll = known.characteristic
    ? rollAttributes(based ?? known.characteristic, needs ? Number(needs) : undefined, owner)
    : {};
  return draft("SKILL", known.xmlid, { ALIAS: name, ...roll });
}

/** Anything else that ends with a roll. */
export function readCustomSkill(text: string): Draft | null {
  const found = ROLL.exec(text);
  const name = trimmed(text.slice(0, found?.index ?? 0));
  if (!found || name === "" || found.index + found[0].length < text.length) return null;
  return draft("SKILL", "CUSTOMSKILL", { ALIAS: name, ROLL: found[1] });
}

/** For a text that begins with any of these names, which commas part. */
function startingWith(names: string): RegExp {
  return pattern(`^${phrase(names.split(/,\s+/).join("|")).source}`);
}

const PERKS =
  startingWith(`perks?, contacts?, favou?rs?, followers?, fringe benefit, money, wealthy?, well off, (?:positive )?reputation,
  base, vehicles?, anonymity, deep cover, computer link, access, licen[cs]e, \\w{5,13} police powers`);

const TALENTS =
  startingWith(`absolute (?:time|range) sense, ambidexterity, bump of direction, combat sense, double jointed, eidetic memory,
  environmental movement, lightning calculator, light sleep, perfect pitch, resistance, simulate death,
  speed reading, striking appearance, universal translator, jack of all trades, linguist, scholar, scientist,
  traveler, well connected, rapid attack, two weapon fighting, weapon element, use art with`);

/** Perks and most talents are only text, but a known one needs no flag. */
export function readPerk(text: string): Draft | null {
  const deadly = /^(deadly blow|weapon master):? \+(\d)d6 ?\(?([^()]{0,120})/i.exec(text);
  if (deadly)
    return draft("TALENT", /^d/i.test(text) ? "DEADLYBLOW" : "WEAPON_MASTER", {
      ALIAS: text,
      LEVELS: deadly[2],
      INPUT: deadly[3],
    });
  if (PERKS.test(text)) return draft("PERK", /^contact/i.test(text) ? "CONTACT" : "CUSTOMPERK", { ALIAS: text });
  return TALENTS.test(text) ? draft("TALENT", "CUSTOMTALENT", { ALIAS: text }) : null;
}
