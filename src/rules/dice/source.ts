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

/** Looks up all the faces under a key. It also finds rolls that are added to the list later. */
export function facesOf(rolls: readonly NamedRoll[]): (key: string) => number[] {
  const byKey = new Map<string, number[]>();
  let known = 0;
  return (key) => {
    for (const roll of rolls.slice(known)) byKey.set(roll.key, [...(byKey.get(roll.key) ?? []), ...roll.faces]);
    known = rolls.length;
    return byKey.get(key) ?? [];
  };
}

export function diceSourceOf(rolls: readonly NamedRoll[]): DiceSource {
  const facesFor = facesOf(rolls);
  return (key, count) => {
    const faces = facesFor(key);
    if (faces.length < count) throw new DiceWanted(key, count - faces.length);
    return faces.slice(0, count);
  };
}
