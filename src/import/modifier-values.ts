/** What adders and modifiers are worth, as the file prices them. */
import type { Edition } from "../rules/core/ruleset";
import { addUp } from "../rules/core/total";
import { type Entry, find, numberAt, omits, says, table } from "./entry";
import { withinLimits } from "./reading";
import { type ModifierReading, readModifier } from "./registered";

/** One that is not selected is only a heading over others. */
export function adderCost(adder: Entry): number {
  const per = numberAt(adder.element, "LVLVAL");
  const levels = per > 0 ? (adder.levels * numberAt(adder.element, "LVLCOST")) / per : 0;
  const own = says(adder, "SELECTED") === false ? 0 : adder.baseCost + levels;
  return own + addUp(adder.adders.map(adderCost));
}

/** For modifiers that are not in the registry. */
// prettier-ignore
const PER_LEVEL = table({
  MEGASCALE: 0.25, CUMULATIVE: 0.25, NOTELEPORT: 0.25, INCREASEDMAX: 0.25, EXPANDEDEFFECT: 0.5,
});

/** The size that +¼ buys in the 6th edition. Each doubling is +¼ more. */
const SMALLEST_AREA = table({ RADIUS: 4, CONE: 8, LINE: 16, SURFACE: 2, ANY: 2 });

/** Its BASECOST. One that fades more slowly than its shape does costs more. */
const PLAIN_EXPLOSION = 0.5;

const SCALES = table({ ALWAYSOCCURS: 2, CONTINUOUSCONCENTRATION: 2, ACTIVATEONLY: 0.5 });

/** With any of these, charges can be worth more than +1. */
const LASTING_CHARGES = ["CONTINUING", "FUEL", "BOOSTABLE", "RECOVERABLE"];

function usualValue({ definition, result }: ModifierReading, edition: Edition): number {
  return definition.value(withinLimits(definition.fields, result), { edition, has: () => false });
}

/** The part of its value that a file never stores; null for a modifier that has no such part. */
function levelsValue(modifier: Entry, edition: Edition, reading: ModifierReading | null): number | null {
  const { what, option } = modifier;
  const levels = omits(modifier, "LEVELS") && modifier.baseCost === 0 ? 1 : modifier.levels;
  if (what === "AOE" && edition === 6) {
    return 0.25 * (1 + Math.ceil(Math.log2(Math.max(1, levels / (SMALLEST_AREA.get(option) ?? 4)))));
  }
  if (what === "EXPLOSION" && edition === 5 && reading && !omits(modifier, "BASECOST")) {
    return usualValue(reading, edition) - PLAIN_EXPLOSION;
  }
  if (reading && "levels" in reading.definition.fields && !reading.definition.fromHeroDesigner) {
    return levels > 0 || modifier.baseCost === 0 ? usualValue(reading, edition) : 0;
  }
  const perLevel = PER_LEVEL.get(what);
  return perLevel === undefined ? null : levels * perLevel;
}

/** The oldest files leave out a price that is the usual one, which only the registry knows. */
export function isValued(modifier: Entry, edition: Edition): boolean {
  return !omits(modifier, "BASECOST") || PER_LEVEL.has(modifier.what) || readModifier(modifier, { edition }) !== null;
}

function withinBounds({ what, adders }: Entry, edition: Edition, value: number): number {
  if (what === "TRIGGER" || (what === "AOE" && edition === 6)) return Math.max(0.25, value);
  if (what === "CHARGES" && !find(adders, ...LASTING_CHARGES)) return Math.min(1, value);
  return what === "REQUIRESASKILLROLL" && edition === 6 ? Math.min(-0.25, value) : value;
}

function workOut(modifier: Entry, edition: Edition): number {
  const { adders, modifiers, baseCost } = modifier;
  const reading = readModifier(modifier, { edition });
  const byLevels = levelsValue(modifier, edition, reading);
  if (reading && byLevels === null && omits(modifier, "BASECOST")) {
    return usualValue(reading, edition) + addUp(adders.filter((each) => !reading.taken.has(each)).map(adderCost));
  }
  const increments = find(modifiers, "ONEDEFENSE") && find(adders, "INCREMENTS");
  const added = addUp(adders.map(adderCost)) + (increments ? adderCost(increments) : 0);
  const scale = [...SCALES].reduce((product, [inner, by]) => (find(modifiers, inner) ? product * by : product), 1);
  return (baseCost + (byLevels ?? 0) + added) * scale;
}

const known = new WeakMap<Entry, number>();

/** A stat block prints the whole of a modifier's value, where a file has only its parts. */
function isPrinted(modifier: Entry): boolean {
  return !omits(modifier, "PRINTED_VALUE");
}

/** Above 0 for an advantage, below for a limitation. Remembered, since every slot of a framework asks again. */
export function modifierValue(modifier: Entry, edition: Edition): number {
  if (isPrinted(modifier)) return numberAt(modifier.element, "PRINTED_VALUE");
  const value = known.get(modifier) ?? withinBounds(modifier, edition, workOut(modifier, edition));
  known.set(modifier, value);
  return value;
}

/** Its value beside a power's other modifiers. Reduced Endurance costs double on an Autofire attack. */
export function valueAmong(modifier: Entry, all: readonly Entry[], edition: Edition): number {
  const doubled = modifier.what === "REDUCEDEND" && !isPrinted(modifier) && find(all, "AUTOFIRE");
  return modifierValue(modifier, edition) * (doubled ? 2 : 1);
}

export function advantagesOf(modifiers: readonly Entry[], edition: Edition): number {
  return addUp(modifiers.map((modifier) => Math.max(0, modifierValue(modifier, edition))));
}
