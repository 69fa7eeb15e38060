/** Chooses what each purchase becomes. Every one becomes something. */
import type { StoredCharacter } from "../rules/character/stored";
import type { Edition } from "../rules/core/ruleset";
import { asAttack } from "./attacks";
import { asTrait, type Conversion, type Converted, type ConvertedItem } from "./conversion";
import { costOfPurchase } from "./cost";
import { asDefense } from "./defenses";
import { describe, fullLabelOf, shortLabelOf } from "./describe";
import { badNumbers, shortName } from "./entry";
import { asFramework } from "./frameworks";
import { asManeuver, isRangedDc } from "./maneuvers";
import { isValued } from "./modifier-values";
import { asMovement } from "./movement";
import { asPower, asUnknownPower } from "./other-powers";
import { isPriced } from "./prices";
import { isPower, type Purchase, takesTurns } from "./purchases";
import { attackKindFor } from "./registered";
import { Remarks } from "./remarks";
import { isPowerItem, type Say, type Stats } from "./result";
import { asSkill } from "./skills";
import { CHARACTERISTICS, isAddedIn } from "./stats";
import { asRolledTrait } from "./trait-rolls";
import { asUnluck, asVulnerability, changesCharacter, isRegeneration } from "./traits";
import { hasEffect } from "./unplayed";
import { attribute } from "./xml";

export interface Context {
  edition: Edition;
  stats: Stats;
  /** Some purchases change it. */
  character: StoredCharacter;
  say: Say;
  /** The key of the item that a purchase means by an ID. */
  keyOf: (id: string, asker: Purchase) => string;
}

/** What has no kind here and is never used or switched is only text. */
function asUnknown(conversion: Conversion): ConvertedItem {
  const { purchase, cost, remarks } = conversion;
  if (CHARACTERISTICS.has(purchase.what)) {
    remarks.note(isAddedIn(purchase) ? "added" : "notAdded");
    return asTrait(conversion, isAddedIn(purchase));
  }
  if (!isPower(purchase) || purchase.tag === "LIST") return asTrait(conversion);
  const switched = cost.end > 0 || cost.charges > 0 || (takesTurns(purchase) && cost.activePoints > 0);
  return asAttack(conversion) ?? (switched ? asUnknownPower(conversion) : asTrait(conversion));
}

function asKnownAttack(conversion: Conversion): ConvertedItem | null {
  return attackKindFor(conversion.purchase) ? asAttack(conversion) : null;
}

function choose(conversion: Conversion, character: StoredCharacter): ConvertedItem {
  if (changesCharacter(conversion, character) || isRangedDc(conversion.purchase)) return asTrait(conversion, true);
  if (isRegeneration(conversion)) return asTrait(conversion);
  for (const convert of [
    asFramework,
    asManeuver,
    asSkill,
    asVulnerability,
    asUnluck,
    asRolledTrait,
    asKnownAttack,
    asDefense,
    asMovement,
    asPower,
  ]) {
    const converted = convert(conversion);
    if (converted) return converted;
  }
  return asUnknown(conversion);
}

function remarkOnRest({ purchase, edition, remarks, applied }: Conversion, converted: ConvertedItem): void {
  const [bad] = badNumbers({
    ...purchase,
    modifiers: purchase.modifiers.filter((each) => !purchase.inherited.includes(each)),
  });
  if (bad !== undefined) remarks.guess("badNumber", { text: shortName(bad) });
  if (isPower(purchase) && !isPriced(purchase, edition)) remarks.guess("unpriced");
  const unvalued = isPowerItem(converted) && purchase.modifiers.find((each) => !isValued(each, edition));
  if (unvalued) remarks.guess("unvalued", { name: shortLabelOf(unvalued) });
  if (!purchase.parent && !purchase.compound && attribute(purchase.element, "PARENTID")) remarks.guess("lostParent");
  // A power stores what is not played, and is asked once it has its framework.
  if (!converted.automated || isPowerItem(converted)) return;
  // The adders of a skill or a complication only describe it.
  const adders = converted.type === "framework" || purchase.tag === "POWER" ? purchase.adders.filter(hasEffect) : [];
  const extras = [...adders, ...purchase.modifiers];
  remarks.leave(extras.filter((each) => !applied.has(each)).map(fullLabelOf));
}

export function convert(purchase: Purchase, key: string, context: Context): Converted {
  const { edition, stats, character, say } = context;
  const cost = costOfPurchase(purchase, edition);
  const conversion: Conversion = {
    purchase,
    edition,
    keyOf: (id) => context.keyOf(id, purchase),
    cost,
    stats,
    remarks: new Remarks(say),
    applied: new Set(),
    attributes: new Set(),
  };
  const converted = choose(conversion, character);
  remarkOnRest(conversion, converted);
  const { automated, ...typed } = converted;
  const priced = isPower(purchase) && isPriced(purchase, edition) && typed.type !== "framework";
  typed.system.notes = describe(purchase, priced ? cost : null, edition, say);
  const item = {
    ...typed,
    key,
    source: shortName(`${purchase.id} ${purchase.what}`),
    name: (converted.name ?? purchase.title) || say("name.unnamed"),
    icon: converted.icon ?? typed.type,
  };
  return { item, conversion, automated };
}
