/** What may become of a target, with the chance of each outcome. */

/** An outcome is packed into a number, its STUN above three flags, so that many can be added up quickly. */
export type Fates = Map<number, number>;

const [BLED, STUNNED, TAKEN_OUT, FLAGS] = [1, 2, 4, 8];

export const UNTOUCHED: Fates = new Map([[0, 1]]);
export const TAKEDOWN: Fates = new Map([[TAKEN_OUT, 1]]);

export function fateOf(stun: number, body: number, stunned: boolean): number {
  return stun * FLAGS + (body > 0 ? BLED : 0) + (stunned ? STUNNED : 0);
}

export function readFate(fate: number): { stun: number; bled: boolean; stunned: boolean; takenOut: boolean } {
  return {
    stun: Math.floor(fate / FLAGS),
    bled: (fate & BLED) > 0,
    stunned: (fate & STUNNED) > 0,
    takenOut: (fate & TAKEN_OUT) > 0,
  };
}

export function addTo(fates: Fates, fate: number, chance: number): void {
  fates.set(fate, (fates.get(fate) ?? 0) + chance);
}

/** One of several things happens. */
export function either(ways: Iterable<readonly [Fates, number]>): Fates {
  const mixed: Fates = new Map();
  for (const [fates, weight] of ways) for (const [fate, chance] of fates) addTo(mixed, fate, chance * weight);
  return mixed;
}

/** Both happen: their STUN adds up, but each Stuns by itself or not at all. */
export function both(these: Fates, those: Fates): Fates {
  const joint: Fates = new Map();
  for (const [a, first] of these) {
    for (const [b, second] of those)
      addTo(joint, a - (a % FLAGS) + b - (b % FLAGS) + ((a | b) % FLAGS), first * second);
  }
  return joint;
}
