/** The words for a power's advantages and limitations, its troubles, and what of it is left to the GM. */
import type { Remark } from "../rules/core/remark";
import type { Edition } from "../rules/core/ruleset";
import type { PricedModifier } from "../rules/powers/build";
import { MODIFIERS } from "../rules/powers/modifiers";
import type { ModifierDefinition } from "../rules/powers/modifiers/define";
import type { Modifier } from "../rules/powers/modifiers/stored";
import { type Entry, type NameOf, shortText } from "./power-fields";
import { signedFraction, type Translate } from "./text";

export function modifierEntry({ key, fields }: ModifierDefinition): Entry {
  return { path: `modifier.${key}`, fields };
}

/** "Armor Piercing" */
export function modifierName(t: Translate, key: string): string {
  if (MODIFIERS[key]) return t(`modifier.${key}.name`);
  return key === "" ? t("modifierText.unreadable") : t("modifierText.unknown", { key });
}

/**
 * "Armor Piercing ×2". A custom modifier goes by its own name, `nameOf` lets Linked name its power, and the world's
 * `edition` gives a distance its units.
 */
export function modifierLabel(
  t: Translate,
  { key, definition, values }: Modifier,
  nameOf?: NameOf,
  edition?: Edition,
): string {
  if (!definition) return modifierName(t, key);
  if (key === "custom") return String(values.name).trim() || modifierName(t, key);
  // With no skill named, the plain number is the roll.
  const plainRoll = key === "requiresRoll" && String(values.skill).trim() === "";
  const shown = plainRoll ? { ...values, skill: `${String(values.needs)}-` } : values;
  return shortText(t, { ...modifierEntry(definition), edition }, shown, nameOf);
}

/** "Armor Piercing ×2 (+1)" */
export function modifierText(
  t: Translate,
  modifier: Modifier & Pick<PricedModifier, "value">,
  nameOf?: NameOf,
): string {
  const text = modifierLabel(t, modifier, nameOf);
  return modifier.value === 0 ? text : t("modifierText.priced", { text, value: signedFraction(modifier.value) });
}

/** Why a power does not work, by a `PowerTrouble` or what `startingTrouble` gives: "Focus taken away". */
export function powerTroubleText(t: Translate, trouble: string): string {
  return t(`powerTrouble.${trouble}`);
}

/** One remark of `leftToGm`: a modifier's name, or a phrase such as "what it does". */
export function leftToGmText(t: Translate, { code, values }: Remark): string {
  if (code === "modifier") return modifierName(t, String(values.key));
  if (code === "linkedModifier") {
    return t("leftToGm.linkedModifier", { ...values, modifier: modifierName(t, String(values.key)) });
  }
  if (code === "named") return String(values.name) || modifierName(t, "");
  return t(`leftToGm.${code}`, values);
}

/** "Left to the GM: Sticky; Trigger", or null if nothing is. */
export function leftToGmLine(t: Translate, remarks: readonly Remark[]): string | null {
  const list = [...new Set(remarks.map((remark) => leftToGmText(t, remark)))].join("; ");
  return remarks.length > 0 ? t("leftToGm.line", { list }) : null;
}
