/** Finds the attacks that a free text means, by the names that they have on the sheet. */
import type { AttackRange } from "../rules/character/attack-names";
import { isOneOf } from "../rules/core/one-of";
import { ATTACK_KINDS } from "../rules/powers/attack-kinds";
import { isMental } from "../rules/powers/kinds";
import { STANDARD_KEYS } from "../rules/powers/maneuvers";
import type { Converted } from "./conversion";
import { find } from "./entry";
import { endingsOf, keyOf, splitNames, subjectOf, textsOf } from "./names";
import { ancestorsOf, type Purchase } from "./purchases";

/** The kinds of attack that are also scopes of levels. */
type AttackClass = AttackRange | "martial";

const CLASSES: [RegExp, AttackClass][] = [
  [/^mental( powers?| attacks?| combat)?$/i, "mental"],
  [/^martial( arts?| maneuvers?| attacks?)*$/i, "martial"],
  [/^(hth|hand.to.hand|melee)( attacks?| combat)?$/i, "melee"],
  [/^ranged( attacks?| combat)?$/i, "ranged"],
];

const STANDARD = new Set([...STANDARD_KEYS, "punch", "block", "dodge"].map(keyOf));

/** Every level may list them all, so without a bound a file could cost its size squared. */
const MOST_NAMES = 40;

interface Named {
  name: string;
  range: AttackRange;
}

/** A character's attacks, maneuvers and frameworks, under each of the keys that they may be asked for by. */
export type AttackIndex = Record<"items" | "headings" | "endings" | "classes", Map<string, Named[]>>;

function rangeOf({ item, conversion }: Converted): AttackRange | null {
  if (item.type === "maneuver") return item.system.ranged ? "ranged" : "melee";
  if (item.type === "defense") return item.system.deflection === "none" ? null : "ranged";
  if (item.type !== "attack") return null;
  const { kind, mental, ranged } = item.system;
  const { modifiers } = conversion.purchase;
  if (mental || find(modifiers, "BOECV") || (isOneOf(ATTACK_KINDS, kind) && isMental(kind))) return "mental";
  return (ranged || find(modifiers, "RANGED")) && !find(modifiers, "NORANGE") ? "ranged" : "melee";
}

function file(shelf: Map<string, Named[]>, key: string, named: Named): void {
  const all = shelf.get(key) ?? [];
  shelf.set(key, all);
  const known = all.some(({ name, range }) => name === named.name && range === named.range);
  if (key !== "" && !known && all.length < MOST_NAMES) all.push(named);
}

export function indexAttacks(all: readonly Converted[]): AttackIndex {
  const index: AttackIndex = { items: new Map(), headings: new Map(), endings: new Map(), classes: new Map() };
  const frameworks = new Set(
    all.flatMap(({ item, conversion }) => (item.type === "framework" ? conversion.purchase : [])),
  );
  for (const name of ["Strike", "Grab"]) file(index.classes, "melee", { name, range: "melee" });
  for (const each of all) {
    const range = rangeOf(each);
    if (!range) continue;
    const { type, name } = each.item;
    const { parent, compound } = each.conversion.purchase;
    const named = { name, range };
    file(index.items, keyOf(name), named);
    file(index.classes, range, named);
    if (type === "maneuver") file(index.classes, "martial", named);
    for (const ending of endingsOf(name)) file(index.endings, ending, named);
    for (const above of [...(compound ? [compound] : []), ...ancestorsOf(parent)]) {
      // A framework is an item, and stands for its slots. A heading is none, so its members are listed.
      const standIn = type === "attack" && frameworks.has(above) ? { name: above.title, range } : named;
      file(standIn === named ? index.headings : index.items, keyOf(above.title), standIn);
      for (const ending of endingsOf(above.title)) file(index.endings, ending, standIn);
    }
  }
  return index;
}

/** What a text comes to. */
interface Match {
  names: string[];
  /** The parts of it that name nothing. */
  unmatched: string[];
  /** A name was found by its last words alone. */
  loose: boolean;
  /** The text is a whole kind of attack, whose present members are in `names`. */
  whole?: AttackClass;
}

/** What a purchase may be for. */
interface Breadth {
  single: boolean;
  mental: boolean;
}

function matchName(index: AttackIndex, text: string, { single, mental }: Breadth): Match | null {
  const key = keyOf(text);
  const namesOf = (found: readonly Named[] = []): string[] =>
    found.filter(({ range }) => !mental || range === "mental").map(({ name }) => name);
  const exactly = (found?: readonly Named[]): Match => ({ names: namesOf(found), unmatched: [], loose: false });
  if (index.items.has(key)) return exactly(index.items.get(key));
  if (STANDARD.has(key)) return exactly([{ name: text.replace(/s$/, ""), range: "melee" }]);
  const whole = single ? undefined : CLASSES.find(([pattern]) => pattern.test(text))?.[1];
  if (whole && (!mental || whole === "mental")) return { ...exactly(index.classes.get(whole)), whole };
  if (index.headings.has(key)) return exactly(index.headings.get(key));
  const names = namesOf(index.endings.get(key)).slice(0, single ? 1 : MOST_NAMES);
  return names.length > 0 ? { names, unmatched: [], loose: true } : null;
}

/** A name may have a comma or a "with" of its own, so the text is tried whole before it is taken apart. */
function matchText(index: AttackIndex, text: string, breadth: Breadth): Match[] {
  const subject = subjectOf(text);
  const whole = matchName(index, text, breadth) ?? matchName(index, subject, breadth);
  if (whole) return [whole];
  return splitNames(subject).map(
    (name) => matchName(index, subjectOf(name), breadth) ?? { names: [], unmatched: [name], loose: false },
  );
}

function joined(matches: readonly Match[]): Match {
  const [first] = matches;
  if (first && matches.length === 1) return first;
  return {
    names: matches.flatMap(({ names }) => names),
    unmatched: matches.flatMap(({ unmatched }) => unmatched),
    loose: matches.some(({ loose }) => loose),
  };
}

/** Of the first of a purchase's texts that names anything. Null if none does. */
export function attacksNamed(index: AttackIndex, purchase: Purchase, breadth: Breadth): Match | null {
  for (const texts of textsOf(purchase)) {
    const match = joined(texts.slice(0, MOST_NAMES).flatMap((text) => matchText(index, text, breadth)));
    if (match.whole ?? match.names.length > 0)
      return { ...match, names: [...new Set(match.names)].slice(0, MOST_NAMES) };
  }
  return null;
}

/** The list that an item stores, with a remark on whatever was not plain. Without a match it is the file's `text`. */
export function listFor({ item, conversion: { remarks } }: Converted, match: Match | null, text: string): string {
  if (!match || match.names.length === 0) {
    remarks.ask("noAttackNamed", { text });
    item.asksForAttacks = true;
    return text;
  }
  if (match.loose) remarks.guess("attacksNamed", { names: match.names.join(", ") });
  if (match.unmatched.length > 0) remarks.ask("noAttackNamed", { text: match.unmatched.join(", ") });
  return [...match.names, ...match.unmatched].join(", ");
}
