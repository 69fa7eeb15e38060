/** What may become of a target, with the chance of each outcome. */

/**
 * The chance of each outcome. An outcome is packed into a number, its STUN above three flags, so that many can be added
 * up quickly.
 */
export type Distribution = Map<number, number>;

const BLED = 1;
const STUNNED = 2;
const TAKEN_OUT = 4;
const FLAGS = 8;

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
export function either(cases: Iterable<readonly [Distribution, number]>): Distribution {
  const mixed: Distribution = new Map();
  for (const [distribution, weight] of cases)
    for (const [outcome, chance] of distribution) addTo(mixed, outcome, chance * weight);
  return mixed;
}

/** Both happen: their STUN adds up, but each Stuns by itself or not at all. */
export function both(these: Distribution, those: Distribution): Distribution {
  const joint: Distribution = new Map();
  for (const [a, first] of these) {
    for (const [b, second] of those)
      addTo(joint, a - (a % FLAGS) + b - (b % FLAGS) + ((a | b) % FLAGS), first * second);
  }
  return joint;
}
