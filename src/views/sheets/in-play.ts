import { characteristicsOf } from "../../rules/character/current";
import type { StoredCharacter } from "../../rules/character/stored";
import type { Field } from "../fields";
import type { Translate } from "../text";

/** By field name, with figured characteristics filled in. */
function valuesByName(stored: StoredCharacter): Map<string, unknown> {
  return new Map([
    ...Object.entries(stored).map(([key, value]) => [`system.${key}`, value] as const),
    ...Object.entries(characteristicsOf(stored)).map(
      ([key, value]) => [`system.characteristics.${key}`, value] as const,
    ),
  ]);
}

/** Has a field say what it is in play, where that is not what is stored. */
export function notingPlay(t: Translate, source: StoredCharacter, inPlay: StoredCharacter): (field: Field) => Field {
  const stored = valuesByName(source);
  const played = valuesByName(inPlay);
  return (field) => {
    const now = played.get(field.name);
    if (now === stored.get(field.name)) return field;
    const option = field.options?.find(({ value }) => value === now);
    const value = typeof now === "boolean" ? t(now ? "sheet.on" : "sheet.off") : (option?.label ?? String(now));
    return { ...field, inPlay: t("activeEffect.inPlay", { value }) };
  };
}
