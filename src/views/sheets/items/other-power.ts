import { attacksNamedBy, namesWarnings, otherPowerWarnings } from "../../../rules/character/item-warnings";
import { readValues } from "../../../rules/powers/fields";
import { POWER_KINDS } from "../../../rules/powers/power-kinds";
import type { StoredOtherPower } from "../../../rules/powers/stored";
import { fieldMaker } from "../../fields";
import type { Translate } from "../../text";
import { otherPowerSummary, powerEntry } from "../power-summaries";
import type { ItemForm } from "./common";
import { type ItemContext, namesIn } from "./context";
import { entryFields, misfitWarnings } from "./entry-fields";
import { powerForm, pricedPower } from "./power";

export function otherPowerForm(t: Translate, power: StoredOtherPower, context: ItemContext): ItemForm {
  const priced = pricedPower({ type: "power", system: power }, context);
  const kind = POWER_KINDS[power.kind];
  const entry = kind && powerEntry(kind);
  // The first sense group needs no tick of its own.
  const firstGroup = String(readValues(kind?.fields ?? {}, power.values).sense ?? "");
  const fields = [
    {
      ...fieldMaker(t).select("kind", Object.keys(POWER_KINDS), power.kind, (each) => t(`powerKind.${each}.name`)),
      wide: true,
    },
    ...(entry ? entryFields(t, entry, power.values, "system.values", context) : []),
  ].filter(({ name }) => name !== `system.values.${firstGroup}`);
  return powerForm(t, priced, context, {
    traits: [otherPowerSummary(t, power, namesIn(context), context.worldEdition)],
    warnings: [
      ...(entry ? misfitWarnings(t, entry, power.values) : []),
      ...namesWarnings(context.owner, attacksNamedBy(power)),
      ...otherPowerWarnings(power, priced.build, priced.framework),
    ],
    sections: [{ key: "effect", about: entry && t(`${entry.path}.hint`), fields }],
  });
}
