import { asBought, type PricedItem, workedOutCost } from "../../rules/character/costs";
import { STORED_LIMITS } from "../../rules/core/limits";
import { type Field, fieldMaker } from "../fields";
import { frameworksOf, type ItemContext, pricingEdition } from "../sheets/items/context";
import type { Translate } from "../text";

/** The cost on an item's sheet. Left blank, it shows what the rules work out. */
export function costField(t: Translate, item: PricedItem, context: ItemContext): Field {
  const { cost } = item.system;
  const edition = pricingEdition(context);
  const bought = asBought(item, edition, context.owner?.stored.characteristics.str ?? 10);
  const points = workedOutCost(bought, edition, frameworksOf(context));
  const source = points === null ? "none" : bought === item ? "rules" : "beyondBase";
  return {
    ...fieldMaker(t).number("cost", cost, STORED_LIMITS.cost),
    placeholder: points === null ? t("points.notKnown") : String(points),
    hint: t(`points.field.${cost === null ? "blank" : "typed"}.${source}`, { points: points ?? 0 }),
  };
}
