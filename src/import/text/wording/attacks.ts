/** The words for attacks. */
import { adder, levelAdder, type Owner } from "./draft";
import { power, type PowerWording } from "./power-wording";
import { type Shape, takeAmount, takeCount, takeDice, takeDistance, takeSenses, together, withLevels } from "./sizes";
import { phrase, type Words } from "./words";

/** The defense that it meets, as in "vs. ED" or "physical". It captures only a physical one. */
const AGAINST =
  /\b(?:(?:v|vs|versus|against)\.? ?)?(?:(PD|phys(?:ical)?)|ED|(?<=(?:v|vs|versus|against)\.? )energy)\b(?: def(?:ense)?s?\b)?/i;

const PHYSICAL = phrase(
  "(?:\\w{0,7}gun|pistol|rifle|carbine|revolver|sidearm|bullet|arrow|\\w{0,5}bow|dart|shuriken|spike|quill)s?",
);
const ENERGY = phrase("laser|blaster|plasma|energy|ray|beam|fire|flame|heat|ember|electric|lightning|stun");

/** `usual` is the defense that it meets where neither its text nor its name says. */
function damage(words: Words, usual?: "PD" | "ED"): Shape | null {
  const byName = ENERGY.test(words.text) ? "ED" : PHYSICAL.test(words.text) ? "PD" : usual;
  const dice = takeDice(words);
  const against = words.take(AGAINST);
  words.take(phrase("normal(?: damage)?|damage"));
  return together(dice, { attributes: { INPUT: against ? (against[1] ? "PD" : "ED") : byName } });
}

const blast = (words: Words, _owner: Owner, named: string): Shape | null =>
  damage(words, /physical/i.test(named) ? "PD" : "ED");
const blow = (words: Words): Shape | null => damage(words, "PD");

const MELEE = phrase(
  `
  hth|hand to hand|melee|(?:claw|bite|fang|talon|horn|tusk|sting|stinger|beak|sword|broadsword|katana|sabre|saber|rapier|
  blade|dagger|axe|hatchet|spear|scythe|machete|halberd|bayonet)s?|kni(?:fe|ves)|teeth`.replace(/\s*\n\s*/g, ""),
);
const BLUNT = phrase("(?:club|baton|staff|mace|hammer|cudgel|truncheon|nightstick|fist|knuckle|gauntlet)s?");

/** A killing attack that is called neither ranged nor hand-to-hand goes by what the weapon is. */
function killing(words: Words): Shape | null {
  const melee = MELEE.test(words.text);
  return together(damage(words, melee ? "PD" : undefined), {
    xmlid: melee ? "HKA" : "RKA",
    doubts: [[melee ? "takenAsHka" : "takenAsRka"]],
  });
}

/** Dice with no power named, as in "Laser 10d6" or "Claws 2d6K". */
export function unnamedAttack(words: Words): Shape | null {
  if (words.take(/(?<=d6(?:[+-]1)? ?)K\b/i) || MELEE.test(words.text)) return killing(words);
  words.take(/(?<=d6 ?)N\b/i);
  const melee = BLUNT.test(words.text);
  const xmlid = melee ? "HANDTOHANDATTACK" : "ENERGYBLAST";
  return together(damage(words, melee ? "PD" : "ED"), { xmlid, doubts: [[melee ? "takenAsHa" : "takenAsBlast"]] });
}

const POINTS_PER_BODY_DIE = 5;

/** An Entangle has as much DEF as dice, so whichever is greater has been bought apart. */
function entangle(words: Words): Shape | null {
  const dice = takeDice(words);
  const defense = takeAmount(words, "DEF");
  const body = Number(dice?.attributes?.LEVELS ?? 0);
  const pd = takeAmount(words, "r?PD") ?? defense ?? body;
  const ed = takeAmount(words, "r?ED") ?? defense ?? body;
  const levels = Math.min(body, pd, ed);
  const children = [
    ...levelAdder("ADDITIONALBODY", body - levels, POINTS_PER_BODY_DIE),
    ...levelAdder("ADDITIONALPD", pd - levels, POINTS_PER_BODY_DIE / 2),
    ...levelAdder("ADDITIONALED", ed - levels, POINTS_PER_BODY_DIE / 2),
  ];
  words.take(phrase("body"));
  const stops = words.take(/\bstops a given sense( group)?(?: ?\([^()]{1,40}\))?/i);
  if (stops) children.push(adder("ADDER", { ALIAS: stops[0], BASECOST: stops[1] ? 10 : 5 }));
  return together(dice, { attributes: { LEVELS: levels }, children });
}

/** Whatever else its description says is what it works on. */
function adjustment(words: Words): Shape | null {
  const dice = takeDice(words);
  words.take(/(?<=\0 {0,2}),? ?(?:vs?|versus|against|to|of)\b\.?/i);
  const before = words.take(
    /(?<=^[^\0]{0,200})\b(?:STR|DEX|CON|BODY|INT|EGO|PRE|SPD|REC|END|STUN|PD|ED|simplified)(?= ?\0)/i,
  )?.[0];
  const following = words.takeFollowing();
  return together(dice, { attributes: { INPUT: [before, following].filter(Boolean).join(" ") } });
}

function transform(words: Words): Shape | null {
  const degree = words.take(phrase("(cosmetic|minor|major|severe)"))?.[1] ?? "major";
  const dice = takeDice(words);
  const healedBy = words.take(/\bheal(?:ed|s)(?: back)?(?: by)?:? ([^\0;)]{1,120})/i)?.[1];
  const children = healedBy ? [adder("HEALEDBY", { OPTIONID: "METHOD", OPTION_ALIAS: healedBy })] : [];
  return together(dice, { attributes: { OPTIONID: degree, INPUT: words.takeFollowing() }, children });
}

function darkness(words: Words, { edition }: Owner): Shape | null {
  words.take(phrase("radius|rad|r"));
  return together(withLevels(takeDistance(words, edition)), takeSenses(words));
}

function telekinesis(words: Words): Shape | null {
  const fine = words.take(phrase("fine manipulation"))?.[0];
  const children = fine ? [adder("ADDER", { ALIAS: fine, BASECOST: 10 })] : [];
  return together(withLevels(takeAmount(words, "STR") ?? takeCount(words)), { children });
}

function mental(words: Words): Shape | null {
  words.take(/\((?:human|animal|alien|machine) class of minds\)/i);
  return takeDice(words);
}

const NAMES_POWERS = { namesPowers: true };

export const ATTACKS: PowerWording[] = [
  power("ENERGYBLAST", "Blast", "(?:energy|physical) blast|EB", blast),
  power("HANDTOHANDATTACK", "Hand-To-Hand Attack", "(?:hand to hand|hth|hand) attack|HA", blow),
  power("RKA", "RKA", "killing attack\\W{0,3}(?:ranged|RKA)\\)?|ranged killing(?: attack)?|ranged KA", (words) =>
    damage(words),
  ),
  power(
    "HKA",
    "HKA",
    "killing attack\\W{0,3}(?:hand to hand|hth|HKA)\\)?|(?:hand to hand|hth|hand) killing(?: attack)?",
    blow,
  ),
  power("RKA", "Killing Attack", "killing(?: attack| damage)?|KA", killing),
  power("EGOATTACK", "Mental Blast", "ego (?:attack|blast)|mental attack|mind blast", mental),
  power("MINDCONTROL", "Mind Control", "", mental),
  power("MENTALILLUSIONS", "Mental Illusions", "mental illusions?", mental),
  power("TELEPATHY", "Telepathy", "", mental),
  power("MINDSCAN", "Mind Scan", "mind scanning", mental, { openPrice: true }),
  power("FLASH", "Flash", "flash attack", (words) => together(takeDice(words), takeSenses(words))),
  power("ENTANGLE", "Entangle", "", entangle),
  power("DARKNESS", "Darkness", "", darkness, { openPrice: true }),
  power("TELEKINESIS", "Telekinesis", "TK", telekinesis),
  power("TRANSFORM", "Transform", "transformation(?: attack)?", transform, NAMES_POWERS),
  power("DRAIN", "Drain", "", adjustment, NAMES_POWERS),
  power("SUPPRESS", "Suppress", "", adjustment, NAMES_POWERS),
  power("DISPEL", "Dispel", "", adjustment, NAMES_POWERS),
  power("TRANSFER", "Transfer", "", adjustment, NAMES_POWERS),
  power("AID", "Aid", "boost", adjustment, NAMES_POWERS),
  power("SUCCOR", "Succor", "", adjustment, NAMES_POWERS),
  power("HEALING", "Healing", "", adjustment, NAMES_POWERS),
];
