import { type Character, tierOf } from "../../rules/character/character";
import { characteristicsOf } from "../../rules/character/current";
import type { StoredCharacter } from "../../rules/character/stored";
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
