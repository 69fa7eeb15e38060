import type { Character } from "../../rules/character/character";
import { builtCharacteristics, type Characteristics } from "../../rules/character/characteristics";
import { characteristicsOf } from "../../rules/character/current";
import type { StoredCharacter } from "../../rules/character/stored";
import type { Field } from "../fields";
import { distanceText, type Translate } from "../text";

/** By field name, with figured characteristics filled in. */
function valuesByName(stored: StoredCharacter, characteristics: Characteristics): Map<string, unknown> {
  return new Map([
    ...Object.entries(stored).map(([key, value]) => [`system.${key}`, value] as const),
    ...Object.entries(characteristics).map(([key, value]) => [`system.characteristics.${key}`, value] as const),
  ]);
}

/** Has a field say what it is in play, where that is not what is stored. */
export function notingPlay(t: Translate, source: StoredCharacter, character: Character): (field: Field) => Field {
  const stored = valuesByName(source, builtCharacteristics(source));
  const played = valuesByName(character.stored, characteristicsOf(character));
  return (field) => {
    const now = played.get(field.name);
    if (now === stored.get(field.name)) return field;
    const option = field.options?.find(({ value }) => value === now);
    const text = field.metresPerUnit ? distanceText(t, Number(now), character.ruleset.edition) : String(now);
    const value = typeof now === "boolean" ? t(now ? "sheet.on" : "sheet.off") : (option?.label ?? text);
    return { ...field, inPlay: t("activeEffect.inPlay", { value }) };
  };
}
