/** Powers that are no attack, defense or movement. */
import { addUp } from "../rules/core/total";
import { modifierValues } from "../rules/powers/build";
import { DEFAULT_OTHER_POWER } from "../rules/powers/defaults";
import { readModifiers, readStoredModifier } from "../rules/powers/modifiers/stored";
import { other } from "../rules/powers/power-kinds/other";
import type { StoredOtherPower } from "../rules/powers/stored";
import { type Conversion, type ConvertedItem, readWith } from "./conversion";
import { isNaked } from "./cost";
import { adderCost } from "./modifier-values";
import { withPowerFields } from "./power-fields";
import { basePoints } from "./prices";
import { valuesFrom, withinLimits } from "./reading";
import { powerKindFor } from "./registered";
import { nearest } from "./remarks";

/** What the parts that it plays have cost, as an Endurance Reserve's REC does. */
function partsCost({ purchase, edition, applied }: Conversion): number {
  const parts = purchase.parts.filter((part) => applied.has(part));
  return addUp(parts.map((part) => basePoints(part, edition) + addUp(part.adders.map(adderCost))));
}

/** Such as "+20 STR", for a characteristic that its owner gave no name. */
function characteristicName({ purchase, remarks }: Conversion): string {
  const { name, compound, levels, title } = purchase;
  return !name && !compound?.name && levels > 0 ? remarks.say("name.levels", { count: levels, covered: title }) : title;
}

export function asPower(conversion: Conversion): ConvertedItem | null {
  const { purchase, cost, remarks } = conversion;
  const kind = powerKindFor(purchase);
  const read = kind && readWith(conversion, (bought) => valuesFrom(kind, bought));
  if (!kind || !read) return null;
  const values = withinLimits(kind.fields, read, (value, limits) => remarks.fit(value, limits));
  if (Object.values(kind.fields).some(({ type }) => type === "actor")) remarks.guess("noActor");
  const system = { ...DEFAULT_OTHER_POWER, kind: kind.key, values };
  return {
    ...withPowerFields({ type: "power", system }, conversion, cost.base + partsCost(conversion)),
    icon: kind.icon,
    name: kind.isCharacteristic ? characteristicName(conversion) : purchase.title,
    automated: true,
  };
}

/** Its points are those of its advantages, which then add nothing more. */
function withFreeAdvantages(power: StoredOtherPower, { edition }: Conversion): StoredOtherPower {
  const values = modifierValues(readModifiers(power.modifiers), edition);
  const modifiers = power.modifiers
    .map(readStoredModifier)
    .map((each, index) => ((values[index] ?? 0) > 0 ? { ...each, value: 0 } : each));
  return { ...power, modifiers };
}

/** A power that is in no registry has a switch, its points and its END. */
export function asUnknownPower(conversion: Conversion): ConvertedItem {
  const { purchase, cost, remarks } = conversion;
  const base = isNaked(purchase) ? cost.activePoints : cost.base;
  const plain = {
    ...DEFAULT_OTHER_POWER,
    kind: other.key,
    values: { points: nearest(base, other.fields.points.limits) },
  };
  const { system } = withPowerFields<{ type: "power"; system: StoredOtherPower }>(
    { type: "power", system: plain },
    conversion,
    base,
  );
  remarks.note("switchOnly");
  return {
    type: "power",
    system: isNaked(purchase) ? withFreeAdvantages(system, conversion) : system,
    icon: other.icon,
    automated: false,
  };
}
