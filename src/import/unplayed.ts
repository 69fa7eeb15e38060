/** Names the adders and attributes of an entry that nothing has read. */
import { fullLabelOf } from "./describe";
import { type Entry, says, shortName, words } from "./entry";
import { attribute } from "./xml";

/** What the importer reads of every entry, and what only says how Hero Designer prints it. */
const COMMON = words(`
  XMLID ID BASECOST LEVELS LVLCOST LVLVAL NAME ALIAS TEXT INPUT COMMENTS OPTION OPTION_ALIAS SFX PARENTID ULTRA_SLOT PRIVATE
  AFFECTS_PRIMARY AFFECTS_TOTAL PRICE WEIGHT CARRIED TYPE TYPE2 CHARACTERISTIC POSITION GRAPHIC COLOR SHOW_ACTIVE_COST
  INCLUDE_NOTES_IN_PRINTOUT FORCEALLOW PRINTED_VALUE`);

/** These say nothing at 1, as the others do at 0. */
const COUNTS = words("QUANTITY MULTIPLIER");

const MOST_NAMED = 30;

function attributeLabel(entry: Entry, name: string): string | null {
  const value = shortName(attribute(entry.element, name));
  if (/^(|no|none|false)$/i.test(value) || Number(value) === Number(COUNTS.has(name))) return null;
  // A modifier's option is in its price, and those of a power say what it works on.
  if (name === "OPTIONID") return entry.tag === "MODIFIER" ? null : shortName(entry.optionAlias) || value;
  const label = shortName(name)
    .replace(/LEVELS$/, "")
    .replaceAll("_", " ")
    .toLowerCase();
  return says(entry, name) ? label : `${label} ${value}`;
}

/** A nameless custom adder changes only the price, and an adder at its default changes nothing. */
export function hasEffect({ what, alias, option }: Entry): boolean {
  return (what !== "ADDER" || alias !== "") && option !== "DEFAULT";
}

function unplayedWithin({ adders, modifiers, parts }: Entry, played: ReadonlySet<Entry>): string[] {
  return [...adders, ...modifiers, ...parts.filter((part) => played.has(part))].filter(hasEffect).flatMap((inner) => {
    const isHeading = says(inner, "SELECTED") === false;
    return played.has(inner) || isHeading ? unplayedWithin(inner, played) : fullLabelOf(inner);
  });
}

export function unplayedOf(entry: Entry, played: ReadonlySet<Entry>, read: ReadonlySet<string>): string[] {
  const unread = Object.keys(entry.element.attributes).filter((name) => !COMMON.has(name) && !read.has(name));
  const names = [...unplayedWithin(entry, played), ...unread.flatMap((name) => attributeLabel(entry, name) ?? [])];
  return [...new Set(names)].slice(0, MOST_NAMED);
}
