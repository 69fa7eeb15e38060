/** The fields in which a character differs from what its own stat block reads back as. They become its details. */
import { figureCharacteristics } from "../../../rules/character/characteristics";
import type { StoredCharacter } from "../../../rules/character/stored";
import { isOneOf } from "../../../rules/core/one-of";
import type { Edition } from "../../../rules/core/ruleset";
import { ATTACK_KINDS, KINDS } from "../../../rules/powers/attack-kinds";
import { modifierValues } from "../../../rules/powers/build";
import { mixed } from "../../../rules/powers/defense-kinds/mixed";
import { defenseKindOf } from "../../../rules/powers/defense-kinds/read";
import { readValues } from "../../../rules/powers/fields";
import { readModifiers, readStoredModifier } from "../../../rules/powers/modifiers/stored";
import { POWER_KINDS } from "../../../rules/powers/power-kinds";
import { BUILT_FIELDS } from "../../reimport-character";
import { DEFAULT_ITEMS, hasFields } from "../stored-words";
import type { Detail, DetailValue } from "../wording/details";
import type { NamedItem } from "./items";

function isDetailValue(value: unknown): value is DetailValue {
  return value === null || ["string", "number", "boolean"].includes(typeof value);
}

function differences(wanted: object, read: unknown, prefix = ""): Detail[] {
  return Object.entries(wanted).flatMap(([key, value]: [string, unknown]): Detail[] => {
    const other = hasFields(read) ? read[key] : undefined;
    if (hasFields(value)) return differences(value, other, `${prefix}${key}.`);
    return isDetailValue(value) && value !== other ? [[prefix + key, value]] : [];
  });
}

/** An item, with the places of its owner's items among the lines. Ids differ, so links are compared by those. */
interface Compared {
  item: NamedItem;
  places: ReadonlyMap<string, number>;
}

interface ComparedModifier {
  key: string;
  values: object;
  value: number;
  private: boolean;
}

function modifiersOf({ item, places }: Compared, edition: Edition): ComparedModifier[] {
  const stored = "modifiers" in item.system ? item.system.modifiers : [];
  const modifiers = readModifiers(stored);
  const prices = modifierValues(modifiers, edition);
  return modifiers.map(({ key, values }, at) => ({
    key,
    values: key === "linked" ? { ...values, power: places.get(String(values.power)) ?? "" } : values,
    value: prices[at] ?? 0,
    private: readStoredModifier(stored[at]).private ?? false,
  }));
}

/** These change no price. */
const UNPRICED = /\.(?:name|priceOnly|affectsDamage|private|power|defense|sfx)$/;

/** A list of another length is written afresh. A value is stated wherever a changed field might change it. */
function modifierDifferences(wanted: readonly ComparedModifier[], read: readonly ComparedModifier[]): Detail[] {
  const isAsLong = wanted.length === read.length;
  const details = wanted.flatMap((modifier, at) => {
    const blank = { private: false, values: readModifiers([{ key: modifier.key }])[0]?.values };
    const changed = differences(
      modifier,
      isAsLong && modifier.key === read[at]?.key ? read[at] : blank,
      `modifiers.${String(at)}.`,
    );
    const price: Detail = [`modifiers.${String(at)}.value`, modifier.value];
    return changed.every(([path]) => UNPRICED.test(path))
      ? changed
      : [...changed.filter(([path]) => path !== price[0]), price];
  });
  return isAsLong ? details : [["modifiers", wanted.length], ...details];
}

/** The values of a power's own kind, as that kind reads them from `stored`. */
function valuesOf(item: NamedItem, stored: unknown): object | undefined {
  const values = hasFields(stored) ? stored : {};
  if (item.type === "power") return readValues(POWER_KINDS[item.system.kind]?.fields ?? {}, values);
  if (item.type !== "attack" || !isOneOf(ATTACK_KINDS, item.system.kind)) return undefined;
  return readValues(KINDS[item.system.kind].values ?? {}, values);
}

const NOT_COMPARED = ["schemaVersion", "notes", "favourite", "cost", "modifiers"];

/** Less those that its kind does not read. */
function fieldsThatCount(item: NamedItem): string[] {
  const all = Object.keys(DEFAULT_ITEMS[item.type]).filter((key) => !NOT_COMPARED.includes(key));
  if (item.type === "defense")
    return all.filter((key) => !isOneOf(mixed.fields, key) || defenseKindOf(item.system).fields.includes(key));
  if (item.type !== "attack" || !isOneOf(ATTACK_KINDS, item.system.kind)) return all;
  const { against, fields = [] } = KINDS[item.system.kind];
  return all.filter((key) =>
    key === "against" ? !against : (key !== "sense" && key !== "affects") || fields.includes(key),
  );
}

/** The fields of `stored` that count for `item`. */
function fieldsOf(item: NamedItem, stored: object, places: Compared["places"]): object {
  const valueOf = (key: string): unknown => {
    const value: unknown = Reflect.get(stored, key);
    if (key === "values") return valuesOf(item, value);
    return key === "framework" || key === "list" ? (places.get(String(value)) ?? "") : value;
  };
  return Object.fromEntries(fieldsThatCount(item).map((key) => [key, valueOf(key)]));
}

export function itemDifferences(wanted: Compared, read: Compared, edition: Edition): Detail[] {
  const { item } = wanted;
  const isRetyped = read.item.type !== item.type;
  const stored = isRetyped ? DEFAULT_ITEMS[item.type] : read.item.system;
  return [
    ...(isRetyped ? [["type", item.type] satisfies Detail] : []),
    ...(read.item.name === item.name ? [] : [["name", item.name] satisfies Detail]),
    ...differences(fieldsOf(item, item.system, wanted.places), fieldsOf(item, stored, read.places)),
    ...modifierDifferences(modifiersOf(wanted, edition), isRetyped ? [] : modifiersOf(read, edition)),
  ];
}

/** What a file has a say in, and the choices on the Build tab that no file has. */
const COPIED_FIELDS = [...BUILT_FIELDS, "tier", "tierUnclear", "expectingFight", "martialArtist"] as const;

export function characterDifferences(wanted: StoredCharacter, read: StoredCharacter): Detail[] {
  const figured = ({ edition, characteristics }: StoredCharacter): object =>
    figureCharacteristics(edition, characteristics);
  const changed = new Set(differences(figured(wanted), figured(read)).map(([key]) => key));
  const characteristics = Object.fromEntries(
    Object.entries(wanted.characteristics).filter(([key]) => changed.has(key)),
  );
  return differences({ ...Object.fromEntries(COPIED_FIELDS.map((key) => [key, wanted[key]])), characteristics }, read);
}
