/** The modifiers that can be added to an item, and searching among them. */
import type { Edition } from "../../../rules/core/ruleset";
import { readValues } from "../../../rules/powers/fields";
import { MODIFIERS } from "../../../rules/powers/modifiers";
import { custom } from "../../../rules/powers/modifiers/custom";
import type { ModifierDefinition, PowerClass } from "../../../rules/powers/modifiers/define";
import type { Modifier } from "../../../rules/powers/modifiers/stored";
import { entriesOf } from "../../../rules/powers/registry";
import { modifierEntry } from "../../modifiers";
import { optionLabel } from "../../power-fields";
import { signedFraction, type Translate } from "../../text";

export interface ModifierOffer {
  key: string;
  name: string;
  hint: string;
  /** What it would be worth as it is first added. */
  value: string;
  /** Its name and its choices, which a search tries before its hint. */
  words: string;
}

function choiceWords(t: Translate, definition: ModifierDefinition): string[] {
  return Object.entries(definition.fields).flatMap(([name, field]) =>
    field.type === "choice"
      ? field.options.map((option) => optionLabel(t, modifierEntry(definition), name, option))
      : [],
  );
}

/** By name, with the custom one last. A framework has no class, and may hand any modifier down. */
export function modifierOffers(
  t: Translate,
  modifiers: readonly Modifier[],
  powerClass: PowerClass | null,
  edition: Edition,
): ModifierOffer[] {
  const has = (key: string): boolean => modifiers.some((modifier) => modifier.key === key);
  const offerOf = (definition: ModifierDefinition): ModifierOffer => {
    const { key, fields } = definition;
    const name = t(`modifier.${key}.name`);
    const value = definition.value(readValues(fields, {}), { edition, has });
    return {
      key,
      name,
      hint: t(`modifier.${key}.hint`),
      value: key === custom.key ? "" : signedFraction(value),
      words: [name, ...choiceWords(t, definition)].join(" "),
    };
  };
  const named = entriesOf(MODIFIERS)
    .filter(({ key, legacy, goesOn }) => key !== custom.key && !legacy && (!powerClass || goesOn.includes(powerClass)))
    .filter(({ key }) => !modifiers.some((modifier) => modifier.key === key && modifier.from === ""));
  return [...named.map(offerOf).sort((a, b) => a.name.localeCompare(b.name)), offerOf(custom)];
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/**
 * Those with a word that begins with each word typed: in their names if any have, or else in their hints. Custom is
 * always left.
 */
export function searchOffers(offers: readonly ModifierOffer[], typed: string): ModifierOffer[] {
  const matches = (text: string): boolean =>
    wordsOf(typed).every((start) => wordsOf(text).some((word) => word.startsWith(start)));
  const byName = offers.filter(({ words }) => matches(words));
  const found = byName.length > 0 ? byName : offers.filter(({ words, hint }) => matches(`${words} ${hint}`));
  return offers.filter((offer) => found.includes(offer) || offer.key === custom.key);
}
