import { STORED_LIMITS } from "../rules/core/limits";
import { type Dice, formatDice, isNothing, MOST_DICE, NO_DICE } from "../rules/dice/dice";
import { diceFor } from "../rules/dice/points";
import { DEFAULT_ATTACK } from "../rules/powers/defaults";
import { type AttackKind, KINDS } from "../rules/powers/attack-kinds";
import { isPhysical } from "../rules/powers/kinds";
import { fullLevel } from "../rules/powers/level";
import { readPower } from "../rules/powers/read-power";
import type { StoredAttack } from "../rules/powers/stored";
import { areaFields } from "./areas";
import { type Conversion, powerFields, senseOf, take, takeEndModifiers, type ConvertedItem } from "./conversion";
import { diceOf } from "./dice";
import { type Entry, find, table, words } from "./entry";
import { advantagesOf, countOf } from "./modifiers";
import { chargesOf, shortName } from "./purchases";
import { attribute } from "./xml";

const KIND_OF = table<[kind: AttackKind, icon: string]>({
  ENERGYBLAST: ["normal", "bolt"],
  HANDTOHANDATTACK: ["normal", "smash"],
  HKA: ["killing", "sword"],
  RKA: ["killing", "beam"],
  TELEKINESIS: ["telekinesis", "attack"],
  FLASH: ["flash", "flash"],
  ENTANGLE: ["entangle", "net"],
  DRAIN: ["drain", "drain"],
  TRANSFER: ["drain", "drain"],
  AID: ["aid", "ward"],
  SUCCOR: ["aid", "ward"],
  HEALING: ["healing", "ward"],
  EGOATTACK: ["mentalBlast", "mental-blast"],
  MINDCONTROL: ["mindControl", "mind-control"],
  MENTALILLUSIONS: ["mentalIllusions", "mind-control"],
  TELEPATHY: ["telepathy", "mind-control"],
  MINDSCAN: ["mindScan", "mind-control"],
});

const ADDS_STR = words("HANDTOHANDATTACK HKA");
const BY_TOUCH = words("HANDTOHANDATTACK HKA AID SUCCOR HEALING TRANSFER");

const AFFECT_DAMAGE = words(`
  AOE EXPLOSION ARMORPIERCING PENETRATING AUTOFIRE AVAD AVLD NND BOECV CONTINUOUS CUMULATIVE DAMAGEOVERTIME DAMAGESHIELD
  DOESBODY DOESKB DOUBLEKB INCREASEDSTUNMULTIPLIER MEGASCALE STICKY TIMELIMIT TRANSDIMENSIONAL TRIGGER UNCONTROLLED
  VARIABLEADVANTAGE VARIABLESFX`);

const ADJUSTABLE = /\b(str|dex|con|int|ego|pre|body|pd|ed|spd|rec|end|stun|ocv|dcv|omcv|dmcv|running)\b/;

// prettier-ignore
const IN_FULL = table({
  strength: "str", dexterity: "dex", constitution: "con", intelligence: "int", presence: "pre", speed: "spd",
  recovery: "rec", endurance: "end", "physical defense": "pd", "energy defense": "ed",
});

function textOf({ input, optionAlias, element }: Entry): string {
  return [input, optionAlias, attribute(element, "COMMENTS")].map(shortName).join(" ");
}

/** Which defense an unusual attack meets is only free text in the file. */
function defenseOf(conversion: Conversion): Pick<StoredAttack, "against" | "nnd"> {
  const { purchase, remarks } = conversion;
  const typed = /^(pd|phys)/i.test(purchase.input) ? "pd" : /^(ed|energy)/i.test(purchase.input) ? "ed" : null;
  const against = typed ?? (purchase.what === "ENERGYBLAST" || purchase.what === "RKA" ? "ed" : "pd");
  const odd = take(conversion, "NND", "AVAD", "AVLD");
  if (odd && (odd.what === "NND" || find(odd.adders, "NND"))) return { against, nnd: true };
  if (odd) {
    const named = /mental|power|flash/.exec(textOf(odd).toLowerCase())?.[0];
    remarks.guess(named ? "defense" : "oddDefense", { defense: named ?? "" });
    return { against: named ?? against, nnd: !named };
  }
  if (find(purchase.modifiers, "BOECV")?.option === "MENTAL") return { against: "mental", nnd: false };
  if (!typed && /^(ENERGYBLAST|.KA)$/.test(purchase.what)) remarks.guess("defense", { defense: against.toUpperCase() });
  return { against, nnd: false };
}

function affectsOf({ purchase, remarks }: Conversion, kind: AttackKind): string {
  const written = shortName(purchase.input).toLowerCase();
  const typed = IN_FULL.get(written) ?? written;
  const affects = ADJUSTABLE.exec(typed)?.[0] ?? (kind === "healing" || !typed ? "body" : shortName(purchase.input));
  if (affects !== typed) remarks.guess("affects", { affects });
  return affects;
}

function ownDice({ purchase, edition, remarks }: Conversion, kind: AttackKind): Dice {
  const str = Math.max(0, purchase.levels);
  const dice =
    kind === "telekinesis" ? diceFor(str, { die: 5, half: 3, pip: null }) : (diceOf(purchase, edition) ?? NO_DICE);
  const barred = dice.extra === "pip" && KINDS[kind].price.pip === null;
  if (barred) remarks.guess("pip");
  return { whole: remarks.fit(dice.whole, { min: 0, max: MOST_DICE, step: 1 }), extra: barred ? "none" : dice.extra };
}

/** The label holds the number that was typed, or else still the price band, whose top is taken. */
function minimumOf({ remarks, stats }: Conversion, minimum: Entry): number {
  const numbers = shortName(minimum.optionAlias || minimum.option).match(/\d{1,3}/g) ?? [];
  const needed = Number(numbers.at(-1) ?? 0);
  if (numbers.length !== 1) remarks.guess("strMinimum", { needed });
  if ((stats.str ?? 0) < needed) remarks.note("tooWeak", { needed });
  return needed;
}

/** With a STR Minimum, Hero Designer sets every advantage but Reduced Endurance against the STR that is added. */
function advantageFields(conversion: Conversion, physical: boolean, hefted: boolean) {
  const { purchase, edition, cost, remarks } = conversion;
  const armorPiercing = physical && take(conversion, "ARMORPIERCING") !== undefined;
  const penetrating = physical && take(conversion, "PENETRATING") !== undefined;
  const selfPriced = (armorPiercing ? (edition === 5 ? 0.5 : 0.25) : 0) + (penetrating ? 0.5 : 0);
  const damage = advantagesOf(
    purchase.modifiers.filter(({ what }) => (hefted ? what !== "REDUCEDEND" : AFFECT_DAMAGE.has(what))),
    edition,
  );
  const fit = (sum: number): number => remarks.fit(Math.max(0, sum), STORED_LIMITS.advantages);
  return {
    armorPiercing,
    penetrating,
    advantages: { damage: fit(damage - selfPriced), other: fit(cost.advantages - damage) },
  };
}

function shotsOf(conversion: Conversion): number {
  const autofire = take(conversion, "AUTOFIRE");
  if (!autofire) return 0;
  const doublings = Math.min(20, find(autofire.adders, "DOUBLE")?.levels ?? 0);
  return conversion.remarks.fit((countOf(autofire) ?? 5) * 2 ** doublings, STORED_LIMITS.shots);
}

function supplyOf(conversion: Conversion): Pick<StoredAttack, "charges" | "endFactor"> {
  const { purchase, cost, remarks } = conversion;
  takeEndModifiers(conversion);
  const charges = chargesOf(purchase);
  if (charges && !take(conversion, "CHARGES")) remarks.guess("sharedCharges", { charges: cost.charges });
  if (charges && countOf(charges) === null) remarks.guess("charges");
  return {
    charges: remarks.fit(cost.charges, STORED_LIMITS.points),
    endFactor: remarks.fit(cost.endFactor, STORED_LIMITS.endFactor),
  };
}

function isRanged(conversion: Conversion): boolean {
  const { what } = conversion.purchase;
  if (take(conversion, "NORANGE")) return false;
  if (take(conversion, "RANGED")) return true;
  return !BY_TOUCH.has(what) && !(what === "DRAIN" && conversion.edition === 5);
}

function isAimedMentally(conversion: Conversion): boolean {
  const alternate = find(conversion.purchase.modifiers, "ACV");
  return (
    take(conversion, "BOECV") !== undefined || (alternate?.option === "NONMENTALOMCVDMCV" && !!take(conversion, "ACV"))
  );
}

/** `points` stays 0 where the fields come to the same, so that editing the dice still changes the points. */
function withoutNeedlessPoints(attack: StoredAttack, { edition }: Conversion): StoredAttack {
  const plain = { ...attack, points: 0 };
  const power = readPower(plain, edition, 0);
  return typeof power !== "string" && fullLevel(power, edition).activePoints === attack.points ? plain : attack;
}

function compareEnd(attack: StoredAttack, { edition, cost, remarks }: Conversion): void {
  const power = readPower(attack, edition, 0);
  const end = typeof power === "string" ? cost.end : fullLevel(power, edition).end;
  if (end !== cost.end) remarks.guess("endDiffers", { end, printed: cost.end });
}

function attackFields(conversion: Conversion, kind: AttackKind): StoredAttack {
  const { purchase } = conversion;
  const physical = isPhysical(kind);
  const own = ownDice(conversion, kind);
  const addsStr = physical && ADDS_STR.has(purchase.what) && !take(conversion, "NOSTRBONUS");
  const minimum = addsStr ? take(conversion, "STRMINIMUM") : undefined;
  const cannotAdd = minimum !== undefined && find(minimum.adders, "CANNOTADD") !== undefined;
  const strMinimum = minimum && !cannotAdd ? minimumOf(conversion, minimum) : 0;
  const sfx = attribute(purchase.element, "SFX").toLowerCase();
  const weapon = take(conversion, "REALWEAPON") ?? find(purchase.modifiers, "FOCUS");
  take(conversion, "HANDTOHANDATTACK");
  const attack: StoredAttack = {
    ...DEFAULT_ATTACK,
    ...powerFields(conversion),
    ...advantageFields(conversion, physical, strMinimum > 0),
    ...supplyOf(conversion),
    ...(physical ? defenseOf(conversion) : { against: KINDS[kind].against ?? "pd" }),
    kind,
    dice: formatDice(own),
    ranged: isRanged(conversion),
    addsStr: addsStr && !cannotAdd,
    strMinimum,
    weapon: physical && weapon !== undefined && (ADDS_STR.has(purchase.what) || weapon.what === "REALWEAPON"),
    mental: isAimedMentally(conversion),
    beam: take(conversion, "BEAM") !== undefined,
    sfx: sfx === "default" ? "" : sfx.replaceAll("/", ", "),
    sense: kind === "flash" ? senseOf(purchase.option) : DEFAULT_ATTACK.sense,
    affects: kind === "drain" || kind === "aid" || kind === "healing" ? affectsOf(conversion, kind) : "",
    constant: take(conversion, "CONTINUOUS", "CONSTANT") !== undefined,
    area: areaFields(conversion),
    autofire: shotsOf(conversion),
  };
  compareEnd(attack, conversion);
  return withoutNeedlessPoints(attack, conversion);
}

export function asAttack(conversion: Conversion): ConvertedItem | null {
  const { purchase, remarks } = conversion;
  const row = KIND_OF.get(purchase.what);
  if (!row) return null;
  const [kind, icon] = row;
  if (isNothing(ownDice(conversion, kind))) return null;
  if (purchase.what === "TRANSFER" || purchase.what === "SUCCOR")
    remarks.guess("likeKind", { kind: kind === "aid" ? "Aid" : "Drain" });
  if (kind === "entangle" && purchase.adders.some(({ what }) => what.startsWith("ADDITIONAL")))
    remarks.guess("entangle");
  return { type: "attack", system: attackFields(conversion, kind), icon, automated: true };
}

/** Whatever is used but not automated: it rolls its dice, if it has any, pays for itself and shows its text. */
export function asCatchAll(conversion: Conversion): ConvertedItem {
  conversion.remarks.note("catchAll");
  return { type: "attack", system: attackFields(conversion, "other"), icon: "attack", automated: false };
}
