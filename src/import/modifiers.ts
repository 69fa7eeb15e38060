/** What adders and modifiers are worth. */
import type { Edition } from "../rules/core/ruleset";
import { addUp } from "../rules/core/total";
import { type Entry, find, numberAt, omits, says, table } from "./entry";
import { priceIn } from "./prices";

/** One that is not selected is only a heading over others. */
export function adderCost(adder: Entry): number {
  const per = numberAt(adder.element, "LVLVAL");
  const levels = per > 0 ? (adder.levels * numberAt(adder.element, "LVLCOST")) / per : 0;
  const own = says(adder, "SELECTED") === false ? 0 : adder.baseCost + levels;
  return own + addUp(adder.adders.map(adderCost));
}

// prettier-ignore
const PER_LEVEL = table<number | readonly [number, number]>({
  ARMORPIERCING: [0.5, 0.25], PENETRATING: 0.5, HARDENED: 0.25, IMPENETRABLE: 0.25, INCREASEDSTUNMULTIPLIER: 0.25,
  DIFFICULTTODISPEL: 0.25, MEGASCALE: 0.25, CUMULATIVE: 0.25, INCREASEDMAXRANGE: 0.25, NOTELEPORT: 0.25,
  DECREASEDSTUNMULTIPLIER: -0.25, EXPANDEDEFFECT: 0.5,
});

/** The size that +¼ buys in the 6th edition. Each doubling is +¼ more. */
const SMALLEST_AREA = table({ RADIUS: 4, CONE: 8, LINE: 16, SURFACE: 2, ANY: 2 });

const SCALES = table({ ALWAYSOCCURS: 2, CONTINUOUSCONCENTRATION: 2, ACTIVATEONLY: 0.5 });

/** For a 5th edition file that leaves the price out. */
// prettier-ignore
const USUAL = table({
  AOE: 1, "AOE HEX": 0.5, EXPLOSION: 0.5, NND: 1, AVLD: 1.5, BOECV: 1, CONTINUOUS: 1, DOESBODY: 1, RANGED: 0.5, PERSISTENT: 0.5,
  AUTOFIRE: 0.5, "AUTOFIRE TWO": 0.25, "AUTOFIRE THREE": 0.25, "AUTOFIRE TEN": 1, REDUCEDEND: 0.5, "REDUCEDEND HALFEND": 0.25,
  "FOCUS OAF": -1, "FOCUS OIF": -0.5, "FOCUS IAF": -0.5, "FOCUS IIF": -0.25, HANDTOHANDATTACK: -0.5, NORANGE: -0.5, BEAM: -0.25,
});

function baseValue(modifier: Entry, edition: Edition): number | undefined {
  const { what, option, baseCost } = modifier;
  if (!omits(modifier, "BASECOST") || edition === 6 || PER_LEVEL.has(what)) return baseCost;
  return USUAL.get(`${what} ${option}`) ?? USUAL.get(what);
}

export function isValued(modifier: Entry, edition: Edition): boolean {
  return baseValue(modifier, edition) !== undefined;
}

function levelsValue(modifier: Entry, edition: Edition): number {
  const { what, option } = modifier;
  const levels = omits(modifier, "LEVELS") ? 1 : modifier.levels;
  if (what === "EXPLOSION") return 0.25 * Math.max(0, levels - 1);
  if (what === "AOE" && edition === 6) {
    return 0.25 * (1 + Math.ceil(Math.log2(Math.max(1, levels / (SMALLEST_AREA.get(option) ?? 4)))));
  }
  return levels * priceIn(PER_LEVEL.get(what) ?? 0, edition);
}

const known = new WeakMap<Entry, number>();

function workOut(modifier: Entry, edition: Edition): number {
  const { what, adders, modifiers } = modifier;
  const increments = find(modifiers, "ONEDEFENSE") && find(adders, "INCREMENTS");
  const added = addUp(adders.map(adderCost)) + (increments ? adderCost(increments) : 0);
  const scale = [...SCALES].reduce((product, [inner, by]) => (find(modifiers, inner) ? product * by : product), 1);
  const value = ((baseValue(modifier, edition) ?? 0) + levelsValue(modifier, edition) + added) * scale;
  if (what === "TRIGGER" || (what === "AOE" && edition === 6)) return Math.max(0.25, value);
  return what === "REQUIRESASKILLROLL" && edition === 6 ? Math.min(-0.25, value) : value;
}

/** Above 0 for an advantage, below for a limitation. Remembered, since every slot of a framework asks again. */
export function modifierValue(modifier: Entry, edition: Edition): number {
  const value = known.get(modifier) ?? workOut(modifier, edition);
  known.set(modifier, value);
  return value;
}

export function advantagesOf(modifiers: readonly Entry[], edition: Edition): number {
  return addUp(modifiers.map((modifier) => Math.max(0, modifierValue(modifier, edition))));
}

export function limitationsOf(modifiers: readonly Entry[], edition: Edition): number {
  return addUp(modifiers.map((modifier) => Math.max(0, -modifierValue(modifier, edition))));
}

// prettier-ignore
const COUNTS = table({
  ONE: 1, TWO: 2, THREE: 3, FOUR: 4, FIVE: 5, SIX: 6, EIGHT: 8, TEN: 10, TWELVE: 12, SIXTEEN: 16, THIRTYTWO: 32, SIXTYFOUR: 64,
});

/** Of charges or shots. The option is only the price band; the label has the number that was typed. */
export function countOf({ optionAlias, option }: Entry): number | null {
  const typed = /\d{1,7}/.exec(optionAlias.slice(0, 80).replace(/,(?=\d{3})/g, ""))?.[0];
  return typed ? Number(typed) : (COUNTS.get(option) ?? null);
}
