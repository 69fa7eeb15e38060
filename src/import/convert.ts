/** Chooses what each purchase becomes. Every one becomes something. */
import type { StoredCharacter } from "../rules/character/stored";
import { STORED_LIMITS } from "../rules/core/limits";
import { roundHalfDown } from "../rules/core/rounding";
import type { Edition } from "../rules/core/ruleset";
import { DEFAULT_FRAMEWORK } from "../rules/powers/defaults";
import { asAttack, asCatchAll } from "./attacks";
import { asTrait, type Conversion, type ConvertedItem } from "./conversion";
import { costOfPurchase } from "./cost";
import { asDefense } from "./defenses";
import { describe, shortLabelOf, shortList } from "./describe";
import { diceOf } from "./dice";
import { badNumbers, type Entry, find, table, words } from "./entry";
import { asManeuver, isRangedDc } from "./maneuvers";
import { advantagesOf, isValued } from "./modifiers";
import { asMovement } from "./movement";
import { isPriced } from "./prices";
import { handedDown, isAlwaysActive, type Purchase, shortName } from "./purchases";
import { Remarks } from "./remarks";
import type { ImportedItem, Say, Stats } from "./result";
import { asSkill } from "./skills";
import { boostOf, CHARACTERISTICS } from "./stats";
import { asVulnerability, changesCharacter, isRegeneration } from "./traits";
import { attribute } from "./xml";

export interface Converted {
  item: ImportedItem;
  conversion: Conversion;
  automated: boolean;
}

interface Context {
  edition: Edition;
  stats: Stats;
  /** Some purchases change it. */
  character: StoredCharacter;
  say: Say;
}

const FRAMEWORK_KINDS = table({ MULTIPOWER: "multipower", ELEMENTAL_CONTROL: "elementalControl", VPP: "pool" });
const OWN_DEFENSES = words("PD ED DEF");
const PLAYED_ADDERS = /^(EXPLOSION|NND|CANNOTADD|DOUBLE(AREA|LENGTH|RADIUS)?)$/;
const DICE_ADDERS = words("PLUSONEPIP PLUSONEHALFDIE MINUSONEPIP");

export function isPower({ section }: Purchase): boolean {
  return section === "POWERS" || section === "EQUIPMENT";
}

/** In the active points that its slots are measured in. */
function reserveOf({ purchase, edition }: Conversion): number {
  if (purchase.what === "VPP") return Math.max(purchase.levels, find(purchase.adders, "CONTROLCOST")?.levels ?? 0);
  return roundHalfDown(purchase.baseCost * (1 + advantagesOf(handedDown(purchase), edition)));
}

function asFramework(conversion: Conversion): ConvertedItem | null {
  const { purchase, remarks, applied } = conversion;
  const kind = FRAMEWORK_KINDS.get(purchase.what);
  if (!kind) return null;
  // Its slots answer for these.
  for (const modifier of purchase.modifiers) applied.add(modifier);
  const reserve = remarks.fit(reserveOf(conversion), STORED_LIMITS.points);
  return { type: "framework", system: { ...DEFAULT_FRAMEWORK, kind, reserve }, automated: true };
}

/** PD and ED become defenses, which can be lost with a focus. The other characteristics have no such item. */
function asBoost(conversion: Conversion): ConvertedItem | null {
  const { purchase, edition, remarks } = conversion;
  if (isOwnItem(purchase) || !boostOf(purchase, edition)) return null;
  if (purchase.modifiers.some(({ what }) => what !== "NOFIGURED")) remarks.guess("alwaysOn");
  else remarks.note("added");
  for (const modifier of purchase.modifiers) conversion.applied.add(modifier);
  const { name, compound, levels, title } = purchase;
  const bare = !name && !compound?.name && CHARACTERISTICS.has(purchase.what) && levels > 0;
  return {
    ...asTrait(conversion, true),
    name: bare ? remarks.say("name.levels", { count: levels, covered: title }) : title,
  };
}

/** Whether a characteristic bought as a power is stored as an item, and so not in the characteristic. */
export function isOwnItem({ what, levels }: Purchase): boolean {
  return OWN_DEFENSES.has(what) && levels >= 0;
}

function asText(conversion: Conversion): ConvertedItem {
  const { purchase, edition, cost, remarks } = conversion;
  if (CHARACTERISTICS.has(purchase.what) || /^(GROWTH|DENSITYINCREASE|SHRINKING)$/.test(purchase.what))
    remarks.note("notAdded");
  const used = cost.end > 0 || cost.charges > 0 || diceOf(purchase, edition) !== null;
  return isPower(purchase) && purchase.tag !== "LIST" && used && !isRegeneration(conversion)
    ? asCatchAll(conversion)
    : asTrait(conversion);
}

function choose(conversion: Conversion, character: StoredCharacter): ConvertedItem {
  if (changesCharacter(conversion, character) || isRangedDc(conversion.purchase)) return asTrait(conversion, true);
  // Changing defense that is there cannot be switched on and off.
  const idle = conversion.purchase.what === "DAMAGERESISTANCE" && !isAlwaysActive(conversion.purchase);
  if (idle || isRegeneration(conversion)) return asText(conversion);
  for (const convert of [asFramework, asManeuver, asSkill, asVulnerability, asBoost, asAttack, asDefense, asMovement]) {
    const translation = convert(conversion);
    if (translation) return translation;
  }
  return asText(conversion);
}

/** What a modifier that is played has beyond its plain form. */
function unplayedParts(modifier: Entry): string[] {
  const again = /^(ARMORPIERCING|PENETRATING|HARDENED)$/.test(modifier.what) && modifier.levels > 1;
  return [
    ...modifier.adders.filter(({ what, alias }) => alias && !PLAYED_ADDERS.test(what)).map(shortLabelOf),
    ...(again ? [`${shortLabelOf(modifier)} ×${String(modifier.levels)}`] : []),
  ];
}

function remarkOnRest({ purchase, edition, remarks, applied }: Conversion, { type, automated }: ConvertedItem): void {
  const [bad] = badNumbers({
    ...purchase,
    modifiers: purchase.modifiers.filter((each) => !purchase.inherited.includes(each)),
  });
  if (bad !== undefined) remarks.guess("badNumber", { text: shortName(bad) });
  if (isPower(purchase) && !isPriced(purchase, edition)) remarks.guess("unpriced");
  const unvalued = type === "attack" && purchase.modifiers.find((each) => !isValued(each, edition));
  if (unvalued) remarks.guess("unvalued", { name: shortLabelOf(unvalued) });
  if (!purchase.parent && !purchase.compound && attribute(purchase.element, "PARENTID")) remarks.guess("lostParent");
  const used = ["attack", "defense", "movement"].includes(type);
  const adders = used ? purchase.adders.filter(({ alias, what }) => alias && !DICE_ADDERS.has(what)) : [];
  const rest = [...adders, ...purchase.modifiers].flatMap((each) => {
    if (!applied.has(each)) return [shortLabelOf(each)];
    return used && each.tag === "MODIFIER" ? unplayedParts(each) : [];
  });
  if (automated && rest.length > 0) remarks.note("notApplied", { list: shortList(rest) });
}

export function convert(purchase: Purchase, key: string, { edition, stats, character, say }: Context): Converted {
  const cost = costOfPurchase(purchase, edition);
  const conversion: Conversion = { purchase, edition, cost, stats, remarks: new Remarks(say), applied: new Set() };
  const translation = choose(conversion, character);
  remarkOnRest(conversion, translation);
  const { automated, ...typed } = translation;
  const priced = isPower(purchase) && isPriced(purchase, edition) && typed.type !== "framework";
  typed.system.notes = describe(purchase, priced ? cost : null, edition, say);
  const item = {
    ...typed,
    key,
    source: shortName(`${purchase.id} ${purchase.what}`),
    name: (translation.name ?? purchase.title) || say("name.unnamed"),
    icon: translation.icon ?? typed.type,
  };
  return { item, conversion, automated };
}
