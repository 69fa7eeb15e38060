/** Drain and Aid. */
import { isOneOf } from "../core/one-of";
import { type Edition, readEdition } from "../core/ruleset";
import { POOLS } from "../state/conditions";
import { adjustmentTo, type LastingEffect, lastingEffectsOf } from "../state/lasting-effects";
import { figureCharacteristics } from "./characteristics";
import type { StoredCharacter, StoredCharacteristics } from "./stored";

type Key = keyof StoredCharacteristics;

/** Character points for one point of each. Edition 5 has no CVs of its own to change. */
const COSTS: Record<Edition, Partial<Record<Key, number>>> = {
  5: { str: 1, dex: 3, con: 2, int: 1, ego: 2, pre: 1, body: 2, pd: 1, ed: 1, spd: 10, rec: 2, end: 0.5, stun: 1 },
  6: {
    str: 1,
    dex: 2,
    con: 1,
    int: 1,
    ego: 1,
    pre: 1,
    body: 1,
    pd: 1,
    ed: 1,
    spd: 10,
    rec: 1,
    end: 0.2,
    stun: 0.5,
    ocv: 5,
    dcv: 5,
    omcv: 3,
    dmcv: 3,
  },
};

const DEFENSIVE: Record<Edition, readonly string[]> = {
  5: ["pd", "ed"],
  6: ["con", "dcv", "dmcv", "pd", "ed", "rec", "end", "body", "stun"],
};

/** What a Drain or an Aid finds to work on in one figure. */
export interface AdjustmentTarget {
  trait: string;
  label: string;
  cost: number;
  defensive: boolean;
}

export function characteristicTrait(key: string, built: number, world: Edition): AdjustmentTarget | null {
  const cost = Object.entries(COSTS[readEdition(built)]).find(([each]) => each === key)?.[1];
  return cost ? { trait: key, label: "", cost, defensive: DEFENSIVE[world].includes(key) } : null;
}

/** Figured characteristics stay as they were, apart from edition 5's CVs. STUN, BODY and END change as current values. */
export function adjusted<Stored extends StoredCharacter>(
  stored: Stored,
  lastingEffects: readonly LastingEffect[],
): Stored {
  if (lastingEffectsOf(lastingEffects, "adjusted").length === 0) return stored;
  const characteristics = figureCharacteristics(stored.edition, stored.characteristics);
  for (const key of Object.keys(characteristics) as Key[]) {
    const value = characteristics[key];
    if (!isOneOf(POOLS, key))
      characteristics[key] = Math.max(Math.min(0, value), value + adjustmentTo(lastingEffects, key));
  }
  return { ...stored, characteristics };
}
