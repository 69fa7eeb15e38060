/** The advantages and limitations on an item's sheet: its own with their fields, and those that it inherits. */
import type { ItemWarning } from "../../../rules/character/item-warnings";
import { unplayedModifiers } from "../../../rules/character/left-to-gm";
import { modifierValues, type PricedModifier } from "../../../rules/powers/build";
import type { PowerClass } from "../../../rules/powers/modifiers/define";
import { readStoredModifier } from "../../../rules/powers/modifiers/stored";
import type { Field } from "../../fields";
import { modifierEntry, modifierLabel, modifierName } from "../../modifiers";
import { signedFraction, type Translate } from "../../text";
import { frameworksOf, type ItemContext, namesIn, pricingEdition } from "./context";
import { entryFields, misfitWarnings } from "./entry-fields";
import { type ModifierOffer, modifierOffers } from "./modifier-offers";

interface ModifierRow {
  /** Its place in the stored list and its key, so that a click on a sheet that is out of date changes no other. */
  place: string;
  name: string;
  value: string;
  isLimitation: boolean;
  /** It holds what an older world typed. */
  typed: boolean;
  hint: string;
  leftToGm: boolean;
  fields: Field[];
  /** The value that its fields come to, where another was given for it. */
  usual: string | null;
}

export interface ModifierList {
  own: ModifierRow[];
  inherited: (Pick<ModifierRow, "name" | "value" | "isLimitation" | "leftToGm"> & { from: string })[];
  offers: ModifierOffer[];
}

export function modifierPlace(index: number, key: string): string {
  return `modifiers.${String(index)}.${key}`;
}

/** `modifiers` are the item's own, which `stored` holds in the same order, and then those that it inherits. */
export function modifierList(
  t: Translate,
  stored: readonly object[],
  modifiers: readonly PricedModifier[],
  powerClass: PowerClass | null,
  context: ItemContext,
): ModifierList {
  const edition = pricingEdition(context);
  const frameworks = frameworksOf(context);
  const lists = frameworks.filter(({ system }) => system.kind === "list").map(({ id }) => id);
  const unstated = modifiers.map((modifier) => ({ ...modifier, stated: null }));
  const usual = modifierValues(unstated, edition);
  const priced = (modifier: PricedModifier) => ({
    value: signedFraction(modifier.value),
    isLimitation: modifier.value < 0,
    leftToGm: unplayedModifiers({ modifiers: [modifier] }, lists).length > 0,
  });

  const own = modifiers.slice(0, stored.length).map((modifier, index): ModifierRow => {
    const { key, definition, value } = modifier;
    const place = modifierPlace(index, key);
    const { values } = readStoredModifier(stored[index]);
    const typed = definition?.legacy ?? false;
    const worked = usual[index] ?? 0;
    return {
      ...priced(modifier),
      ...(typed && value === 0 && { value: "" }),
      place,
      name: key === "custom" ? modifierLabel(t, modifier) : modifierName(t, key),
      typed,
      hint: definition ? t(`modifier.${key}.hint`) : t("modifierList.unknown"),
      fields: definition ? entryFields(t, modifierEntry(definition), values, place, context) : [],
      usual: definition && !typed && worked !== value ? signedFraction(worked) : null,
    };
  });
  const inherited = modifiers.slice(stored.length).map((modifier) => ({
    ...priced(modifier),
    name: modifierLabel(t, modifier, namesIn(context), context.worldEdition),
    from: t("activeEffect.from", { item: frameworks.find(({ id }) => id === modifier.from)?.name ?? "" }),
  }));
  return { own, inherited, offers: modifierOffers(t, modifiers, powerClass, edition) };
}

export function modifierWarnings(
  t: Translate,
  stored: readonly object[],
  modifiers: readonly PricedModifier[],
): ItemWarning[] {
  return stored.map(readStoredModifier).flatMap(({ values }, index) => {
    const definition = modifiers[index]?.definition;
    return definition ? misfitWarnings(t, modifierEntry(definition), values) : [];
  });
}
