/** Reads one power: its name, what it is, how much of it there is, and its modifiers. */
import { ATTACKS, unnamedAttack } from "./attacks";
import { splitClauses } from "./clauses";
import { DEFENSES, protection } from "./defenses";
import { adder, type Doubt, draft, type Draft, type Owner } from "./draft";
import { modifierNameAt, readModifier } from "./modifiers";
import { OTHER_POWERS } from "./other-powers";
import type { PowerWording } from "./power-wording";
import { DICE, type Shape } from "./sizes";
import { outsideBrackets, pattern, phrase, trimmed, Words } from "./words";

const WORDINGS = [...ATTACKS, ...DEFENSES, ...OTHER_POWERS];

/** One line's power. Several characteristics may share a line, and its modifiers. */
export interface ReadPower {
  name: string;
  /** Without their modifiers. */
  parts: Draft[];
  modifiers: Draft[];
  doubts: Doubt[];
  /** The words that nothing has read. */
  unread: string[];
  openPrice: boolean;
  /** END that was printed in the midst of the description. */
  end?: number;
}

interface Found {
  parts: Draft[];
  doubts: Doubt[];
  words: Words;
  openPrice: boolean;
  /** Only its dice say that it is a power. */
  isUnnamed?: boolean;
}

interface Mention {
  wording: PowerWording;
  start: number;
  end: number;
}

/** The powers that a text names, from the likeliest. A name within a longer one does not count. */
function mentionsIn(text: string): Mention[] {
  const outside = outsideBrackets(text);
  const dice = DICE.exec(text);
  const all = WORDINGS.flatMap((wording) => {
    const found = wording.names.exec(text);
    return found ? { wording, start: found.index, end: found.index + found[0].length } : [];
  });
  const isWithin = (one: Mention, other: Mention): boolean =>
    other.start <= one.start && other.end >= one.end && other.end - other.start > one.end - one.start;
  const rank = ({ wording, start, end }: Mention): number[] => {
    const isAttack = dice !== null && ATTACKS.includes(wording);
    const distance = isAttack ? Math.max(dice.index - end, start - dice.index - dice[0].length) : start;
    // Outside brackets first, then an attack, then one that names others, and then the nearest to the dice or the start.
    return [Number(outside[start] === " "), Number(!isAttack), Number(!wording.namesPowers), distance];
  };
  return all
    .filter((one) => !all.some((other) => isWithin(one, other)))
    .map((mention) => ({ mention, rank: rank(mention) }))
    .sort((a, b) => a.rank.map((value, at) => value - (b.rank[at] ?? 0)).find(Boolean) ?? 0)
    .map(({ mention }) => mention);
}

function asFound(xmlid: string, label: string, shape: Shape, words: Words, openPrice = false): Found {
  const what = shape.xmlid ?? xmlid;
  const tag = /^(RUNNING|SWIMMING|LEAPING)$/.test(what) ? what : "POWER";
  const parts = [shape.attributes, ...(shape.further ?? [])].map((attributes) =>
    draft(tag, what, { ALIAS: label, ...attributes }, shape.children),
  );
  return { parts, doubts: shape.doubts ?? [], words, openPrice };
}

function namedPower(description: string, owner: Owner): Found | null {
  for (const { wording } of mentionsIn(description)) {
    const words = new Words(description);
    const named = words.take(wording.names)?.[0] ?? "";
    const shape = wording.read(words, owner, named);
    if (shape) return asFound(wording.xmlid, wording.label, shape, words, wording.openPrice);
  }
  return null;
}

const STATS = "STR|DEX|CON|BODY|INT|EGO|PRE|COM|PD|ED|SPD|REC|END|STUN|OCV|DCV|OMCV|DMCV";
/** As in "+25 STR" and "STR +25". */
const ADDED = pattern(`\\+(\\d{1,3}) ?(${STATS})\\b|\\b(${STATS}) \\+(\\d{1,3})\\b`);

/** Characteristics that are bought as powers: "+25 STR", "+10 PD/+10 ED". */
function characteristics(description: string): Found | null {
  const words = new Words(description);
  const parts: Draft[] = [];
  for (let found = words.take(ADDED); found; found = words.take(ADDED)) {
    const stat = (found[2] ?? found[3] ?? "").toUpperCase();
    const levels = found[1] ?? found[4] ?? "";
    // PD and ED become defenses, which are not named by their points as other characteristics are.
    parts.push(draft(stat, stat, { ALIAS: /^[PE]D$/.test(stat) ? `+${levels} ${stat}` : stat, LEVELS: levels }));
  }
  return parts.length > 0 ? { parts, doubts: [], words, openPrice: false } : null;
}

/** Resistant defense with no power named, as in "Fire coat (DEF 5)". */
function unnamedArmor(description: string): Found | null {
  const words = new Words(description);
  const shape = /\b(?:DEF|resistant)\b|r[PE]D\b/i.test(description) ? protection(words) : null;
  return shape && asFound("ARMOR", "Armor", shape, words);
}

function bareDice(description: string, modifiers: readonly string[]): Found | null {
  const words = new Words(description);
  const shape = unnamedAttack(words);
  // No Normal Defense is bought on a Blast as a rule, so that is no guess.
  const isPlain = [description, ...modifiers].some((each) => /\bNND\b/i.test(each));
  return shape && { ...asFound("", "Blast", isPlain ? { ...shape, doubts: [] } : shape, words), isUnnamed: !isPlain };
}

/** Where a clause's power and its dice end. Null if it has neither. */
function powerEnd(clause: string): number | null {
  const [mention] = mentionsIn(clause);
  const size = DICE.exec(clause) ?? ADDED.exec(clause);
  const outside = outsideBrackets(clause);
  const named = mention && (outside[mention.start] !== " " || !size) ? mention.end : undefined;
  return named ?? (size ? size.index + size[0].length : /\b(?:DEF|r[PE]D)\b/i.test(clause) ? clause.length : null);
}

function isOnlyPowerName(text: string): boolean {
  const [mention] = mentionsIn(text);
  return mention?.start === 0 && mention.end === text.length;
}

/** Modifiers that stand before the power, as in "AP EB". */
const LEADING = phrase("AP|NND|AE|AoE|armou?r piercing|penetrating|autofire|explosive|hardened");
/** Words that may be left unread with nothing lost. */
const FILLER =
  /^(?:(?:to|of|the|and|with|vs?|versus|for|at|in|attack|points?|pts?|groups?|powers?|plus|total)\b[ .&]{0,3}){1,4}$/i;

function readBody(body: string, owner: Owner, given: string, mayBeUnnamed: boolean): ReadPower | null {
  const { description, modifiers } = splitClauses(body, powerEnd);
  const found =
    namedPower(description, owner) ??
    characteristics(description) ??
    unnamedArmor(description) ??
    (mayBeUnnamed ? bareDice(description, modifiers) : null);
  if (!found) return null;
  const { words, parts, doubts, openPrice } = found;
  const quoted = words.take(/(?<!\d)"([^"\0]{1,80})"/)?.[1];
  const end = words.takeNumber(/\bEND:? (\d{1,3})\b/i, /(?<![\w+])(\d{1,3}) END\b/i);
  const leading = words.take(pattern(`${LEADING.source}(?= ?\\0)`))?.[0];
  const opening = words.takeOpening().replace(/^\d{1,3} (?=\p{L})/u, "");
  // A power with no other name may have what it looks like in brackets, as in "9d6 EB (molten metal)".
  const name =
    given || (quoted ?? opening) || (openPrice ? "" : (words.take(/\((\p{L}[\p{L}' ]{2,40})\)/u)?.[1] ?? ""));
  const rest = [...(opening && opening !== name ? [opening] : []), ...words.rest()].filter(
    (each) => !FILLER.test(each),
  );
  const late = rest.filter((each) => modifierNameAt(each) > 0);
  const unread = rest.filter((each) => !late.includes(each));
  // Dice with a sentence after them are no attack, and one word after a nameless power is its name.
  if (found.isUnnamed && unread.some((each) => each.split(" ").length > 3)) return null;
  const isName = name === "" && !openPrice && unread.length === 1 && /^[\p{L}']{3,20}$/u.test(unread.join());
  const read = [...(leading ? [leading] : []), ...late, ...modifiers].map((each) => readModifier(each, owner));
  return {
    name: isName ? unread.join() : name,
    parts,
    modifiers: read.map(({ modifier }) => modifier),
    doubts: [...doubts, ...read.flatMap((each) => each.doubts)],
    unread: isName ? [] : unread,
    openPrice,
    end,
  };
}

/** The name before a colon, and what follows it. A modifier may have a colon of its own. */
export function splitName(text: string): { name: string; body: string } | null {
  const outside = outsideBrackets(text);
  const splits = [/:/, / -{1,2} (?!ranged|hand|hth)/i].flatMap((mark) => {
    const at = outside.search(mark);
    const name = trimmed(text.slice(0, Math.max(0, at)));
    if (name === "" || DICE.test(name) || outside.slice(0, at).includes(";")) return [];
    return {
      name,
      body: text
        .slice(at + 1)
        .replace(/^-{1,2} /, "")
        .trim(),
    };
  });
  return splits[0] ?? null;
}

/** Null if the text names no power. `mayBeUnnamed` takes dice alone for an attack. */
export function readPower(text: string, owner: Owner, mayBeUnnamed: boolean): ReadPower | null {
  const split = splitName(text);
  if (!split) return readBody(text, owner, "", mayBeUnnamed);
  const { name, body } = split;
  const named = readBody(body, owner, name, mayBeUnnamed);
  if (namedPower(splitClauses(body, powerEnd).description, owner)) return named;
  // The name may hold the power, as in "Energy Blast: 10d6" or "Fire Blast: 10d6".
  const whole =
    mentionsIn(name).length > 0
      ? readBody(`${name} ${body}`, owner, isOnlyPowerName(name) ? "" : name, mayBeUnnamed)
      : null;
  if (!whole || (named && !isOnlyPowerName(name) && /^\+\d{1,3} ?(?!r?[PE]D)[a-z]{3}/i.test(body))) return named;
  return { ...whole, unread: whole.unread.filter((each) => !name.includes(each)) };
}

/** Words that nothing has read are named on the item, as a custom adder of a file is. */
export function unreadAdders(unread: readonly string[]): Draft[] {
  return unread.map((text) => adder("ADDER", { ALIAS: text, BASECOST: 0 }));
}
