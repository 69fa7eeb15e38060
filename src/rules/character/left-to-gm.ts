/** What the system does not play of a power. It is named wherever the power is shown, so that nothing is ignored in silence. */
import { type Remark, remarkIf } from "../core/remark";
import type { Build, PricedModifier } from "../powers/build";
import type { Character } from "./character";
import { characteristicsOf, powerState } from "./current";
import { endReserveFor } from "./end-reserves";
import { requiredRoll } from "./required-roll";

/** A custom or unknown modifier goes by its own name, and any other by its key in the language file. */
function named({ key, definition, values }: PricedModifier): Remark {
  if (!definition) return { code: "named", values: { name: key } };
  return key === "custom" && values.name ? { code: "named", values: { name: String(values.name) } } : { code: "modifier", values: { key } };
}

/** What can be told from the power alone. A list's own limitations are played by its switch. */
export function unplayedModifiers({ modifiers }: Pick<Build, "modifiers">, lists: readonly string[] = []): Remark[] {
  return modifiers
    .filter(({ leftToGm, key, from, value }) => leftToGm && !(key === "custom" && value < 0 && lists.includes(from)))
    .map(named);
}

export function leftToGm(character: Character, build: Build): Remark[] {
  const { usage } = build;
  const lists = character.items.framework.filter(({ system }) => system.kind === "list").map(({ id }) => id);
  const noSkill = requiredRoll(character, characteristicsOf(character), build) === null;
  return [
    ...remarkIf(build.leftToGm, "effect"),
    ...unplayedModifiers(build, lists),
    ...remarkIf(noSkill, "noSkill", { skill: usage.roll?.skill ?? "" }),
    ...remarkIf(usage.usesEndReserve && !endReserveFor(character, build), "noEndReserve"),
    ...remarkIf(build.modifiers.some(({ key }) => key === "linked") && !powerState(character, usage.linkedTo), "noLink"),
  ];
}
