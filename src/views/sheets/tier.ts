import { type Character, tierOf } from "../../rules/character/character";
import { characteristicsOf } from "../../rules/character/current";
import type { StoredCharacter } from "../../rules/character/stored";
import { tierChanges } from "../../rules/character/tier-numbers";
import { isExtra, TIER_TABLE, TIERS } from "../../rules/character/tiers";
import { type Field, fieldMaker } from "../fields";
import type { Translate } from "../text";

export function tierField(t: Translate, stored: StoredCharacter): Field {
  return fieldMaker(t).select("tier", TIERS, stored.tier, (tier) => t(`tier.${tier}`));
}

export function takedownText(t: Translate, character: Character): string | null {
  const { stored, ruleset } = character;
  const tier = tierOf(stored);
  if (!ruleset.house.takedowns || stored.inanimate || !isExtra(tier)) return null;
  const { takedown } = TIER_TABLE[tier];
  if (!takedown) return t("sheet.noTakedown");
  return t("sheet.takedown", { dice: takedown.dice, dcv: characteristicsOf(character).dcv + takedown.penalty });
}

/** Null where the numbers already fit. */
export function tierOffer(t: Translate, character: Character): { question: string; changes: string[] } | null {
  const changes = character.stored.inanimate ? [] : tierChanges(character);
  if (changes.length === 0) return null;
  return {
    question: t("sheet.offer.question", { tier: t(`tier.${tierOf(character.stored)}`) }),
    changes: changes.map(({ key, from, to }) =>
      t("sheet.offer.change", { label: t(`field.characteristics.${key}`), from, to }),
    ),
  };
}
