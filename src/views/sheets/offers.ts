/** The numbers that a sheet offers after a change of tier or of edition. */
import { type Character, tierOf } from "../../rules/character/character";
import { storesCombatValues } from "../../rules/character/characteristics";
import type { CvChange } from "../../rules/character/edition-change";
import { type TierChange, tierChanges } from "../../rules/character/tier-numbers";
import type { Translate } from "../text";

export interface OfferView {
  question: string;
  changes: string[];
  /** The labels of its two buttons. */
  accept: string;
  decline: string;
}

function changeText(t: Translate, { key, from, to }: TierChange | CvChange): string {
  return t("sheet.offer.change", { label: t(`field.characteristics.${key}`), from, to });
}

/** Null where the numbers already fit. */
export function tierOffer(t: Translate, character: Character): OfferView | null {
  const changes = character.stored.inanimate ? [] : tierChanges(character);
  if (changes.length === 0) return null;
  return {
    question: t("sheet.offer.question", { tier: t(`tier.${tierOf(character.stored)}`) }),
    changes: changes.map((change) => changeText(t, change)),
    accept: t("sheet.offer.accept"),
    decline: t("sheet.offer.decline"),
  };
}

/** Null where no CV has changed. */
export function editionOffer(t: Translate, edition: number, changes: readonly CvChange[]): OfferView | null {
  if (changes.length === 0) return null;
  return {
    question: t(storesCombatValues(edition) ? "sheet.offer.storedCvs" : "sheet.offer.figuredCvs"),
    changes: changes.map((change) => changeText(t, change)),
    accept: t("sheet.offer.keepCvs"),
    decline: t("sheet.offer.takeCvs"),
  };
}
