/** A purchase's modifiers as an item stores them. Whatever is not played becomes a custom one, so that it is named. */
import { modifierValues } from "../rules/powers/build";
import { custom } from "../rules/powers/modifiers/custom";
import type { PowerClass } from "../rules/powers/modifiers/define";
import { readModifiers, storedModifier, type StoredModifier } from "../rules/powers/modifiers/stored";
import type { Conversion } from "./conversion";
import { fullLabelOf } from "./describe";
import { type Entry, says, table, words } from "./entry";
import { modifierValue, valueAmong } from "./modifier-values";
import { withinLimits } from "./reading";
import { modifiersFor, readModifier } from "./registered";
import { unplayedOf } from "./unplayed";

/** The advantages outside the registry that count for Damage Classes. */
const AFFECT_DAMAGE = words(`
  CUMULATIVE DAMAGEOVERTIME STICKY TRIGGER UNCONTROLLED TRANSDIMENSIONAL VARIABLEADVANTAGE VARIABLESFX`);

/** For a power that costs no END by nature, where its kind here does. */
export const NO_END = storedModifier("reducedEnd", { to: "zero" }, 0);

function customModifier(name: string, value: number, flags: object = {}): StoredModifier {
  const offered = custom.fields.value.options.includes(value);
  return storedModifier(custom.key, { name, value: offered ? value : 0, ...flags }, value);
}

/** One that a framework's slots do not inherit. */
export function privateModifier(modifier: Entry, { edition }: Conversion): StoredModifier {
  return { ...customModifier(fullLabelOf(modifier), modifierValue(modifier, edition)), private: true };
}

/** Options that are another modifier as well, by XMLID and OPTIONID. */
const OPTION_MODIFIERS = table({ "COSTSEND HALFEND": "REDUCEDEND", "RANGED LIMITEDRANGE": "LIMITEDRANGE" });

/** Options and adders that are modifiers in their own right, such as Selective. What they are part of has their price. */
function liftedFrom(modifier: Entry, conversion: Conversion, played: Set<Entry>): StoredModifier[] {
  const what = OPTION_MODIFIERS.get(`${modifier.what} ${modifier.option}`);
  const option = what ? [{ ...modifier, what }] : [];
  return [...option, ...modifier.adders, ...modifier.modifiers].flatMap((adder) => {
    const reading = played.has(adder) ? null : readModifier(adder, conversion);
    if (!reading) return [];
    played.add(adder);
    return storedModifier(reading.definition.key, withinLimits(reading.definition.fields, reading.result), 0);
  });
}

function convertOne(modifier: Entry, conversion: Conversion, powerClass?: PowerClass): StoredModifier[] {
  const { purchase, edition, remarks, applied } = conversion;
  const value = valueAmong(modifier, purchase.modifiers, edition);
  if (applied.has(modifier)) return [customModifier(fullLabelOf(modifier), value, { priceOnly: true })];
  const reading = readModifier(modifier, conversion, powerClass);
  if (!reading)
    return [customModifier(fullLabelOf(modifier), value, { affectsDamage: AFFECT_DAMAGE.has(modifier.what) })];

  const { definition, result, taken, guesses } = reading;
  remarks.guessAll(guesses);
  const values = withinLimits(definition.fields, result, (number, limits) => remarks.fit(number, limits));
  const played = new Set([...taken, ...modifier.adders.filter((adder) => applied.has(adder))]);
  const lifted = liftedFrom(modifier, conversion, played);
  const unplayed = unplayedOf(modifier, played, reading.attributes).map((name) => customModifier(name, 0));
  return [storedModifier(definition.key, values, value), ...lifted, ...unplayed];
}

/** Some modifiers are only an attribute of their power, and cost nothing. */
function fromAttributes({ purchase, attributes }: Conversion): StoredModifier[] {
  return [purchase, purchase.compound ?? []].flat().flatMap((entry) =>
    Object.keys(entry.element.attributes).flatMap((name) => {
      const [definition] = modifiersFor(name);
      if (!definition || !says(entry, name) || attributes.has(name)) return [];
      attributes.add(name);
      return storedModifier(definition.key, {}, 0);
    }),
  );
}

/** A value is left blank where the fields come to the same, so that it follows later edits. */
function withoutNeedlessValues(modifiers: StoredModifier[], { edition }: Conversion): StoredModifier[] {
  const usual = modifierValues(readModifiers(modifiers.map((each) => ({ ...each, value: null }))), edition);
  return modifiers.map((each, index) => (each.value === usual[index] ? { ...each, value: null } : each));
}

/** Without a class, they are for every power of a framework or a list. */
export function convertModifiers(
  modifiers: readonly Entry[],
  conversion: Conversion,
  powerClass?: PowerClass,
): StoredModifier[] {
  return withoutNeedlessValues(
    modifiers.flatMap((modifier) => convertOne(modifier, conversion, powerClass)),
    conversion,
  );
}

/** Asked last, when the power's fields have taken what they play. Of a power that is not played, no adder is named. */
export function ownModifiers(conversion: Conversion, powerClass: PowerClass, isPlayed = true): StoredModifier[] {
  const { purchase, applied, attributes } = conversion;
  const converted = convertModifiers(purchase.own, conversion, powerClass);
  const flagged = fromAttributes(conversion);
  const entries = isPlayed ? [purchase, purchase.compound ?? []].flat() : [];
  const unplayed = entries.flatMap((entry) => unplayedOf({ ...entry, modifiers: [] }, applied, attributes));
  const free = [...flagged, ...unplayed.map((name) => customModifier(name, 0))];
  return [...converted, ...withoutNeedlessValues(free, conversion)];
}
