import { readCardDiceKey } from "../../src/rules/dice/keys";
import type { DiceSource } from "../../src/rules/dice/source";

/** Dice as a case gives them: a 3d6 total for each roll, and lists that may be longer than needed. */
interface Faces {
  toHit: number[];
  block?: number[];
  damage: number[];
  multiplier?: number | null;
  risk: number[];
  burn?: number[];
  /** Any others, by the name that the rules ask for. */
  named?: Record<string, number[]>;
}

export function diceSourceOfFaces({
  toHit,
  block = [],
  damage,
  multiplier,
  risk,
  burn = [],
  named,
}: Faces): DiceSource {
  const lists: Partial<Record<string, number[]>> = { damage, risk, burn, ...named };
  return (key, count) => {
    const { purpose, row } = readCardDiceKey(key);
    if (purpose === "toHit" || purpose === "block") {
      const total = (purpose === "toHit" ? toHit : block)[row ?? 0];
      if (!total)
        throw new RangeError(purpose === "toHit" ? "every target needs a to-hit roll" : "a Block needs its roll");
      return [total];
    }
    if (key === "multiplier") {
      if (!multiplier) throw new RangeError("killing damage needs a face for its STUN multiplier");
      return [multiplier];
    }
    const faces = lists[key] ?? [];
    if (faces.length < count)
      throw new RangeError(`${String(count)} faces are needed for ${key}, not ${String(faces.length)}`);
    return faces.slice(0, count);
  };
}
