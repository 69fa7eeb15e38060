/** Sets the fields that a copied character's lines name in braces. What fits no field is flagged, and changes nothing. */
import { characteristicLimits } from "../../rules/character/characteristics";
import { DEFAULT_CHARACTER, type StoredCharacteristics } from "../../rules/character/stored";
import { type Limits, STORED_LIMITS } from "../../rules/core/limits";
import { isOneOf } from "../../rules/core/one-of";
import { storedModifier } from "../../rules/powers/modifiers/stored";
import { ITEM_TYPES } from "../../rules/powers/stored";
import { shortName, table } from "../entry";
import { nearest } from "../remarks";
import type { ImportedItem } from "../result";
import { DEFAULT_ITEMS, hasFields } from "./stored-words";
import type { DetailValue, ReadDetail } from "./wording/details";

const { ocv, dcs, levels, load, cost, extraPoints, negation, reduction, vulnerability, roll, budget } = STORED_LIMITS;

/** By a field's path, or else by its first step. Any other number is points. */
const LIMITS = table<Limits>({
  ocv,
  dcv: ocv,
  bonus: ocv,
  deflectionOcv: ocv,
  perception: ocv,
  dcs,
  unluck: dcs,
  extra: dcs,
  extraDcs: dcs,
  count: levels,
  load,
  mass: load,
  cost,
  extraPoints,
  negation,
  reduction,
  vulnerability,
  roll,
  points: budget,
  "points.other": cost,
});

const MAY_BE_BLANK =
  /^(?:cost|points\.(?:base|complicationLimit)|characteristics\.(?:[pe]d|spd|rec|end|stun|[od]m?cv))$/;
/** Fields that a fight or the user's own words fill. */
const NOT_DETAILS = /^(?:schemaVersion|edition|notes|richNotes|experience|poolBonus|stun|body|end)\b/;
/** The rules check these as they read them. */
const OPEN = /^(?:modifiers\.\d+\.)?values\.\w+$|^modifiers\.\d+\.(?:value|private)$/;
/** These hold an item, which is written as its place among the lines. */
const LINK = /^(?:framework|list|modifiers\.\d+\.values\.power)$/;
const MOST_MODIFIERS = 100;

function limitsOf(path: string, [first = "", second = ""]: readonly string[]): Limits {
  if (first === "characteristics" && second in DEFAULT_CHARACTER.characteristics)
    return characteristicLimits(second as keyof StoredCharacteristics);
  return LIMITS.get(path) ?? LIMITS.get(first) ?? STORED_LIMITS.points;
}

function fits(path: string, steps: readonly string[], present: unknown, value: DetailValue): boolean {
  if (OPEN.test(path)) return true;
  if (value === null) return MAY_BE_BLANK.test(path);
  if (typeof value !== "number") return typeof present === typeof value;
  return (present === null || typeof present === "number") && nearest(value, limitsOf(path, steps)) === value;
}

export interface Vocabulary {
  words: ReadonlyMap<string, string>;
  /** The keys of the items, in the order of their lines. */
  keys: readonly string[];
}

function wordOf({ value, isQuoted }: ReadDetail, { words }: Vocabulary): DetailValue {
  return typeof value === "string" && !isQuoted ? (words.get(value.toLowerCase()) ?? value) : value;
}

/** Changes `system`, and says whether the detail fitted. */
export function setField(system: object, detail: ReadDetail, vocabulary: Vocabulary): boolean {
  const steps = detail.path
    .split(".")
    .map((step) => (/^\d{1,3}$/.test(step) ? step : (vocabulary.words.get(step.toLowerCase()) ?? "")));
  const path = steps.join(".");
  const said = wordOf(detail, vocabulary);
  const value = LINK.test(path) && typeof said === "number" ? (vocabulary.keys[said - 1] ?? "") : said;
  const last = steps.at(-1) ?? "";
  const holder = steps.slice(0, -1).reduce<unknown>((node, step) => (hasFields(node) ? node[step] : undefined), system);
  if (!hasFields(holder) || last === "" || NOT_DETAILS.test(path)) return false;

  const isCount = Number.isInteger(value) && Number(value) >= 0 && Number(value) <= MOST_MODIFIERS;
  // A count of modifiers begins the list afresh.
  if (path === "modifiers" && last in holder && isCount) {
    holder.modifiers = Array.from({ length: Number(value) }, () => storedModifier(""));
    return true;
  }
  if (!fits(path, steps, holder[last], value)) return false;
  // Another modifier has other fields.
  if (/^modifiers\.\d+\.key$/.test(path)) Object.assign(holder, storedModifier(""), { private: false });
  holder[last] = value;
  return true;
}

/** A copy that shares nothing with the defaults. */
export function copyOf<Data>(data: Data): Data {
  return JSON.parse(JSON.stringify(data)) as Data;
}

/** The item with its details, and the paths of those that did not fit. */
export function withDetails(
  item: ImportedItem,
  details: readonly ReadDetail[],
  vocabulary: Vocabulary,
): { item: ImportedItem; refused: string[] } {
  let changed: ImportedItem = { ...copyOf(item), asksForAttacks: undefined };
  const refused: string[] = [];
  for (const detail of details) {
    const path = detail.path.toLowerCase();
    const value = wordOf(detail, vocabulary);
    if (path === "name" && shortName(String(value)) !== "") {
      changed.name = shortName(String(value));
    } else if (path === "type" && isOneOf(ITEM_TYPES, value)) {
      const system = { ...copyOf(DEFAULT_ITEMS[value]), notes: item.system.notes };
      changed = { ...changed, type: value, system, icon: value } as ImportedItem;
    } else if (!setField(changed.system, detail, vocabulary)) {
      refused.push(detail.path);
    }
  }
  return { item: changed, refused };
}
