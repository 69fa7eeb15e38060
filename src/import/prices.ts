/** A file records levels; what a level costs is in Hero Designer's templates, and so has to be here. */
import type { Edition } from "../rules/core/ruleset";
import { addUp } from "../rules/core/total";
import { type Entry, numberAt, omits, says, table, words } from "./entry";

/** One price, or the 5th edition's and the 6th's. */
type LevelPrice = number | readonly [fifth: number, sixth: number];

export function priceIn(price: LevelPrice, edition: Edition): number {
  return typeof price === "number" ? price : price[edition === 5 ? 0 : 1];
}

// prettier-ignore
const PER_LEVEL = table<LevelPrice>({
  ENERGYBLAST: 5, HANDTOHANDATTACK: 5, HKA: 15, RKA: 15, EGOATTACK: 10, ENTANGLE: 10, TELEKINESIS: 1.5,
  MINDCONTROL: 5, TELEPATHY: 5, MENTALILLUSIONS: 5, MINDSCAN: 5,
  DRAIN: 10, HEALING: 10, AID: [10, 6], DISPEL: 3, SUPPRESS: 5, SUCCOR: 5, TRANSFER: 15, ABSORPTION: [5, 1],

  ARMOR: 1.5, FORCEFIELD: [1, 1.5], FORCEWALL: [2.5, 1.5], DAMAGERESISTANCE: 0.5, KBRESISTANCE: [2, 1], COMBAT_LUCK: 6,
  MENTALDEFENSE: 1, POWERDEFENSE: 1, FLASHDEFENSE: 1, LACKOFWEAKNESS: 1, REFLECTION: 2 / 3,

  RUNNING: [2, 1], SWIMMING: [1, 0.5], LEAPING: [1, 0.5], FLIGHT: [2, 1], GLIDING: 1, SWINGING: [1, 0.5],
  TELEPORTATION: [2, 1], TUNNELING: [5, 1], FTL: 2, FIXEDLOCATION: 1, FLOATINGLOCATION: 5,

  CHANGEENVIRONMENT: [5, 0], CLINGING: 1 / 3, DENSITYINCREASE: [5, 4], GROWTH: [5, 0], SHRINKING: [10, 6],
  STRETCHING: [5, 1], LUCK: 5, FINDWEAKNESS: 5, MULTIFORM: 0.2, SUMMON: 0.2, EXTRALIMBS: 0, CUSTOMPOWER: 0,
  ENDURANCERESERVE: [0.1, 0.25], ENDURANCERESERVEREC: [1, 2 / 3], NAKEDMODIFIER: 1, DIFFERINGMODIFIER: 1, VPP: 1,

  STR: 1, DEX: [3, 2], CON: [2, 1], BODY: [2, 1], INT: 1, EGO: [2, 1], PRE: 1, COM: 0.5, PD: 1, ED: 1, DEF: 3,
  OCV: 5, DCV: 5, OMCV: 3, DMCV: 3, SPD: 10, REC: [2, 1], END: [0.5, 0.2], STUN: [1, 0.5],
});

// prettier-ignore
const BY_OPTION = table<ReadonlyMap<string, LevelPrice>>({
  TRANSFORM: table<LevelPrice>({ COSMETIC: [5, 3], MINOR: [10, 5], MAJOR: [15, 10], SEVERE: 15 }),
  REGENERATION: table({ WEEK: 2, DAY: 4, "6HOURS": 6, HOUR: 8, "1HOUR": 8, "20MINUTES": 10, "5MINUTES": 12, MINUTE: 14, TURN: 16 }),
  COMBAT_LEVELS: table<LevelPrice>({
    SINGLESINGLE: 1, SINGLE: 2, TIGHT: 3, MARTIAL: 3, BROAD: [4, 5], DCV: 5, HTH: [5, 8], RANGED: [5, 8], ALL: [8, 10],
  }),
  SKILL_LEVELS: table<LevelPrice>({ CHARACTERISTIC: 2, RELATED: 3, GROUP: [5, 4], AGILITY: 6, NONCOMBAT: [8, 10], OVERALL: [10, 12] }),
  PENALTY_SKILL_LEVELS: table<LevelPrice>({ SINGLE: [1.5, 1], TIGHT: 2, THREE: 2, ALL: 3 }),
});

const TARGETING = words("SIGHTGROUP NORMALSIGHT RADAR ACTIVESONAR SPATIALAWARENESS");

/** Null where the price is not known. */
function perLevel({ tag, what, option, element }: Entry, edition: Edition): number | null {
  const breadth = option === "ALL" ? 3 : option.endsWith("GROUP") ? 2 : 1;
  if (what === "FLASH") return TARGETING.has(option) ? 5 : 3;
  if (what === "DARKNESS") return priceIn(TARGETING.has(option) ? [10, 5] : [5, 3], edition);
  if (what === "ENHANCEDPERCEPTION") return breadth;
  if (what === "TELESCOPIC") return breadth === 1 ? 0.5 : 1.5;
  const price = BY_OPTION.get(what)?.get(option) ?? PER_LEVEL.get(what);
  if (price !== undefined) return priceIn(price, edition);
  if (numberAt(element, "LVLVAL") > 0) return numberAt(element, "LVLCOST") / numberAt(element, "LVLVAL");
  return tag === "SKILL" && !what.endsWith("_LEVELS") ? 2 : null;
}

export function isPriced(entry: Entry, edition: Edition): boolean {
  return entry.levels === 0 || perLevel(entry, edition) !== null;
}

function sizeCost({ what, element }: Entry, edition: Edition): number {
  const at = (name: string): number => numberAt(element, name);
  if (what === "DUPLICATION") return Math.ceil(at("POINTS") / 5) + 5 * Math.ceil(Math.log2(Math.max(1, at("NUMBER"))));
  if (what !== "FORCEWALL") return 0;
  const span = at("LENGTHLEVELS") + at("HEIGHTLEVELS");
  return edition === 5 ? 2 * span : span + at("BODYLEVELS") + 2 * at("WIDTHLEVELS");
}

/** What a half die or a pip costs, where the file leaves that out. */
function oddDiceCost(entry: Entry, die: number): number {
  const killing = entry.what === "HKA" || entry.what === "RKA";
  const half = killing ? 10 : Math.ceil(die / 2);
  const prices = table({ PLUSONEPIP: killing ? 5 : 2, PLUSONEHALFDIE: half, MINUSONEPIP: half });
  return addUp(entry.adders.map((adder) => (omits(adder, "BASECOST") ? (prices.get(adder.what) ?? 0) : 0)));
}

const DEFENSE_LEVELS = ["PDLEVELS", "EDLEVELS", "MDLEVELS", "POWDLEVELS"];

/** Levels that come several to the point are paid for in whole points. */
export function levelsCost(entry: Entry, edition: Edition): number {
  const levels = entry.levels || addUp(DEFENSE_LEVELS.map((name) => numberAt(entry.element, name)));
  const price = perLevel(entry, edition) ?? 0;
  return Math.ceil(levels * price - 1e-9) + sizeCost(entry, edition) + oddDiceCost(entry, price);
}

const COSTS_END = words(`
  ENERGYBLAST HANDTOHANDATTACK HKA RKA EGOATTACK ENTANGLE TELEKINESIS FLASH MINDCONTROL TELEPATHY MENTALILLUSIONS MINDSCAN
  DRAIN HEALING DISPEL SUPPRESS SUCCOR TRANSFER TRANSFORM FORCEWALL CHANGEENVIRONMENT CLAIRSENTIENCE DARKNESS IMAGES
  DENSITYINCREASE DESOLIDIFICATION GROWTH SHRINKING STRETCHING INVISIBILITY SHAPESHIFT SUMMON POSSESSION REFLECTION
  RUNNING SWIMMING LEAPING FLIGHT SWINGING TELEPORTATION TUNNELING EXTRADIMENSIONALMOVEMENT STR NAKEDMODIFIER
  NEGATIVECOMBATSKILLLEVELS NEGATIVEPENALTYSKILLLEVELS NEGATIVESKILLLEVELS`);
const COSTS_END_IN = { 5: words("FORCEFIELD"), 6: words("AID MISSILEDEFLECTION") };

export function costsEnd(entry: Entry, edition: Edition): boolean {
  return COSTS_END.has(entry.what) || COSTS_END_IN[edition].has(entry.what) || says(entry, "END") === true;
}
