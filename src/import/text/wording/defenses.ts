/** The words for defenses. */
import { roundHalfUp } from "../../../rules/core/rounding";
import { adder, levelAdder, type Owner } from "./draft";
import { power, type PowerWording } from "./power-wording";
import {
  type Shape,
  takeAmount,
  takeCount,
  takeDefenses,
  takeDistance,
  takeSenseGroups,
  together,
  withLevels,
} from "./sizes";
import { numberOf, pattern, phrase, type Words } from "./words";

/** Points of each type of defense, as Armor and Force Fields have them. */
export function protection(words: Words): Shape | null {
  const mental = takeAmount(words, "mental def(?:ense)?|MD");
  const power = takeAmount(words, "pow(?:er)? def(?:ense)?");
  const flash = takeAmount(words, "(?:\\w{5,7} (?:group )?)?flash def(?:ense)?");
  const [group] = flash === undefined ? [] : takeSenseGroups(words);
  const points = takeDefenses(words);
  if (!points && (mental ?? power ?? flash) === undefined) return null;
  words.take(phrase("resistant"));
  return {
    attributes: { PDLEVELS: points?.pd, EDLEVELS: points?.ed, MDLEVELS: mental, POWDLEVELS: power },
    children: flash
      ? [adder("FLASHDEFENSE", { OPTIONID: group, BASECOST: 0, LEVELS: flash, LVLCOST: 1.5, LVLVAL: 1 })]
      : [],
  };
}

/** In the 5th edition a total includes EGO/5, which is not bought. */
function mentalDefense(words: Words, { edition, stats }: Owner): Shape | null {
  const isTotal = words.take(phrase("total")) !== null && edition === 5;
  const points = takeCount(words);
  return withLevels(points && Math.max(0, points - (isTotal ? roundHalfUp((stats.ego ?? 0) / 5) : 0)));
}

function flashDefense(words: Words): Shape | null {
  const [group = "SIGHTGROUP"] = takeSenseGroups(words);
  return withLevels(takeCount(words), { OPTIONID: group });
}

const REDUCTION_POINTS = new Map([
  [25, 10],
  [50, 20],
  [75, 40],
]);
const RESISTANT_SHARE = 1.5;

function reduction(words: Words): Shape | null {
  const fraction = words.take(/[¼½¾]|\b([13])\/([24])\b/);
  const share = fraction && (fraction[1] ? Number(fraction[1]) / Number(fraction[2]) : numberOf(fraction[0]));
  const percent = words.takeNumber(/(\d\d) ?%/) ?? (share ?? 0) * 100;
  const points = REDUCTION_POINTS.get(percent);
  if (!points) return null;
  const types = ["physical|PD", "energy|ED", "mental"].flatMap((names) => words.take(phrase(names))?.[0] ?? []);
  const resistant = !words.take(phrase("non resistant|normal")) && words.take(phrase("resistant|res")) !== null;
  const option = `LVL${String(percent)}${resistant ? "RESISTANT" : "NORMAL"}`;
  const [attributes, ...further] = (types.length > 0 ? types : [""]).map((type) => ({
    OPTIONID: option,
    INPUT: type,
    BASECOST: points * (resistant ? RESISTANT_SHARE : 1),
  }));
  return { attributes, further };
}

const POINTS_PER_NEGATED_DC = 5;

function negation(words: Words): Shape | null {
  const children = ["physical", "energy", "mental"].flatMap((type) => {
    const dcs = words.takeNumber(
      pattern(`-?(\\d{1,2}) ?(?:DCs? )?${type}(?: DCs?)?`),
      pattern(`${type}:? -?(\\d{1,2})(?: ?DCs?)?`),
    );
    return levelAdder(type.toUpperCase(), dcs ?? 0, POINTS_PER_NEGATED_DC);
  });
  return children.length > 0 ? { children } : null;
}

function deflection(words: Words): Shape {
  const levels = words.takeNumber(/\+(\d{1,2})(?: OCV\b)?/i) ?? 0;
  const reflects = words.take(phrase("(?:missile )?reflection|reflect")) !== null;
  words.take(phrase("(?:any|all) ranged attacks?"));
  return {
    attributes: { BASECOST: 20, LEVELS: levels },
    children: reflects ? [adder("REFLECTION", { BASECOST: 20 })] : [],
  };
}

function wall(words: Words, { edition }: Owner): Shape | null {
  const body = takeAmount(words, "BODY");
  const length = words.takeNumber(/(?:up to )?(\d{1,4}) ?m long/i);
  const attributes = { BODYLEVELS: body, LENGTHLEVELS: length && length - 1, BASECOST: edition === 6 ? 3 : 0 };
  return together(protection(words), { attributes });
}

const POINTS_PER_COMBAT_LUCK = 3;

export const DEFENSES: PowerWording[] = [
  power("ARMOR", "Armor", "armour", protection, { namesPowers: true }),
  power("FORCEFIELD", "Force Field", "FF", protection, { namesPowers: true }),
  power("FORCEFIELD", "Resistant Protection", "res(?:istant)?\\.? prot", protection, { namesPowers: true }),
  power("FORCEWALL", "Force Wall", "FW|barrier", wall, { namesPowers: true, openPrice: true }),
  power("DAMAGERESISTANCE", "Damage Resistance", "(?:dmg|dam|damage)\\.? res(?:istance|ist)?", protection, {
    namesPowers: true,
  }),
  power("MENTALDEFENSE", "Mental Defense", "(?:mental|ego) def(?:en[sc]e)?", mentalDefense),
  power("POWERDEFENSE", "Power Defense", "pow(?:er)? def(?:en[sc]e)?", (words) => withLevels(takeCount(words))),
  power("FLASHDEFENSE", "Flash Defense", "flash def(?:en[sc]e)?", flashDefense),
  power("KBRESISTANCE", "Knockback Resistance", "(?:KB|knockback) res(?:istance|ist)?|KBR", (words, { edition }) =>
    withLevels(takeDistance(words, edition)),
  ),
  power("DAMAGEREDUCTION", "Damage Reduction", "(?:dmg|dam|damage)\\.? red(?:uction)?", reduction),
  power("DAMAGENEGATION", "Damage Negation", "", negation),
  power("MISSILEDEFLECTION", "Missile Deflection", "(?:missile )?deflection", deflection, { openPrice: true }),
  power("REFLECTION", "Reflection", "", (words) => withLevels(takeCount(words), { INPUT: words.takeFollowing() }), {
    openPrice: true,
  }),
  power("COMBAT_LUCK", "Combat Luck", "", (words) =>
    withLevels(Math.ceil((takeDefenses(words)?.pd ?? POINTS_PER_COMBAT_LUCK) / POINTS_PER_COMBAT_LUCK)),
  ),
];
