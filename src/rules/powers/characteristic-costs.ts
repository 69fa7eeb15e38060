import type { Edition } from "../core/ruleset";

/** Character points for one point of each, in edition 5 and in edition 6. Running's are for a metre. */
const COSTS = {
  str: [1, 1],
  dex: [3, 2],
  con: [2, 1],
  int: [1, 1],
  ego: [2, 1],
  pre: [1, 1],
  body: [2, 1],
  pd: [1, 1],
  ed: [1, 1],
  spd: [10, 10],
  rec: [2, 1],
  end: [0.5, 0.2],
  stun: [1, 0.5],
  ocv: [5, 5],
  dcv: [5, 5],
  omcv: [3, 3],
  dmcv: [3, 3],
  running: [1, 1],
} as const;

export type CharacteristicKey = keyof typeof COSTS;
export const CHARACTERISTIC_KEYS = Object.keys(COSTS) as CharacteristicKey[];

/** Those that are bought as a power of their own. PD and ED are bought as a defense, which can be resistant or Hardened. */
export const BOUGHT_CHARACTERISTICS = CHARACTERISTIC_KEYS.filter((key) => key !== "pd" && key !== "ed");

export function characteristicCost(key: CharacteristicKey, edition: Edition): number {
  return COSTS[key][edition === 5 ? 0 : 1];
}
