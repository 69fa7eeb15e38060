import type { Figure } from "../rules/attack/situation";
import { attacksOn, type Play } from "../rules/card/card";
import { readDiceKey } from "../rules/dice/cup";
import type { Identity } from "./identity";
import type { Translate } from "./text";

/** The figure that one of a card's dice is rolled about. Null for dice that all its targets share, and for the attacker's own. */
export function figureOfDice({ record, rulings }: Play, key: string): Figure | null {
  const { row } = readDiceKey(key);
  if (row === null) return null;
  const targets = attacksOn(record).flatMap((attack) => attack.targets);
  return targets[row] ?? rulings.find(({ victim }) => victim?.row === row)?.victim?.figure ?? null;
}

/** What a user who enters dice by hand is told that they are for. `source` is the attack or the figure that rolls them. */
export function dicePurpose(t: Translate, source: string, key: string, about: Identity | null = null): string {
  const dice = t(`dice.${readDiceKey(key).purpose}`);
  return about ? t("dice.about", { source, dice, name: about.name }) : t("dice.of", { source, dice });
}
