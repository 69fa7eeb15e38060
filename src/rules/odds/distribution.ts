/** What may become of a target, with the chance of each outcome. */
import type { Budget } from "./budget";

/**
 * The chance of each outcome. An outcome is packed into a number, its STUN above three flags, so that many can be added
 * up quickly.
 */
export type Distribution = Map<number, number>;

const BLED = 1;
const STUNNED = 2;
const TAKEN_OUT = 4;
const FLAGS = 8;
const FLAG_BITS = FLAGS - 1;

export const UNTOUCHED: Distribution = new Map([[0, 1]]);
export const TAKEDOWN: Distribution = new Map([[TAKEN_OUT, 1]]);

export function packOutcome(stun: number, body: number, stunned: boolean): number {
  return stun * FLAGS + (body > 0 ? BLED : 0) + (stunned ? STUNNED : 0);
}

export function unpackOutcome(outcome: number): { stun: number; bled: boolean; stunned: boolean; takenOut: boolean } {
  return {
    stun: Math.floor(outcome / FLAGS),
    bled: (outcome & BLED) > 0,
    stunned: (outcome & STUNNED) > 0,
    takenOut: (outcome & TAKEN_OUT) > 0,
  };
}

export function addTo(distribution: Distribution, outcome: number, chance: number): void {
  distribution.set(outcome, (distribution.get(outcome) ?? 0) + chance);
}

/** One of several things happens. */
export function either(cases: Iterable<readonly [Distribution, number]>, budget: Budget): Distribution {
  const mixed: Distribution = new Map();
  for (const [distribution, weight] of cases) {
    budget.spend(distribution.size);
    for (const [outcome, chance] of distribution) addTo(mixed, outcome, chance * weight);
  }
  return mixed;
}

/** Adding to an array is this many times as quick as adding to a map. */
const PAIRS_PER_STEP = 12;

function highest(distribution: Distribution): number {
  return [...distribution.keys()].reduce((most, outcome) => Math.max(most, outcome), 0);
}

/** Both happen: their STUN adds up, but each Stuns by itself or not at all. */
export function both(these: Distribution, those: Distribution, budget: Budget): Distribution {
  const length = highest(these) + highest(those) + FLAGS;
  budget.spend(2 * (these.size + those.size) + (these.size * those.size + length) / PAIRS_PER_STEP);
  const sums = new Float64Array(length);
  const outcomes = Int32Array.from(those.keys());
  const chances = Float64Array.from(those.values());
  for (const [a, first] of these) {
    const stun = a & ~FLAG_BITS;
    const flags = a & FLAG_BITS;
    for (let index = 0; index < outcomes.length; index++) {
      const outcome = stun + ((outcomes[index] ?? 0) | flags);
      sums[outcome] = (sums[outcome] ?? 0) + first * (chances[index] ?? 0);
    }
  }
  const joint: Distribution = new Map();
  for (let outcome = 0; outcome < length; outcome++) {
    const chance = sums[outcome];
    if (chance) joint.set(outcome, chance);
  }
  return joint;
}
