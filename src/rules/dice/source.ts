/** Gives the faces of dice by their key, so that working an attack out again gets the same faces. */
export type DiceSource = (key: string, count: number) => number[];

/** Faces that have been rolled, under their key. */
export interface NamedRoll {
  key: string;
  faces: number[];
}

/** Thrown when a card lacks dice. Whoever can roll catches it, adds them and tries again. */
export class DiceWanted extends RangeError {
  constructor(
    readonly key: string,
    readonly count: number,
  ) {
    super(`${String(count)} more faces are needed for ${key}`);
  }
}

export function diceSourceOf(rolls: readonly NamedRoll[]): DiceSource {
  return (key, count) => {
    const faces = rolls.flatMap((roll) => (roll.key === key ? roll.faces : []));
    if (faces.length < count) throw new DiceWanted(key, count - faces.length);
    return faces.slice(0, count);
  };
}
