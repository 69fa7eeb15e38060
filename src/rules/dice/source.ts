/** Dice are asked for by name, so that working an attack out again gets the same faces. */
export type DiceSource = (key: string, count: number) => number[];

export interface NamedRoll {
  key: string;
  faces: number[];
}

/** Whoever can roll catches this, adds the dice and tries again. To anyone else the card is not whole. */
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

/** What a die's name says: what it is for, and the id of its row unless all of an attack's targets share it. */
export function readDiceKey(key: string): { purpose: string; row: number | null } {
  const [first = "", ...rest] = key.split(":");
  return { purpose: first.replace(/\/\d+$/, ""), row: rest.length > 0 ? Number(rest.at(-1)) : null };
}
