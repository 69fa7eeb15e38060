import * as v from "valibot";

/** The statuses that the rules read or set. Their ids are stored in worlds. */
export const CONDITIONS = ["stunned", "knockedOut", "takenOut", "dying", "dead", "asleep", "prone"] as const;
/** A status that the rules read or set. */
export type Condition = (typeof CONDITIONS)[number];

export const POOLS = ["stun", "body", "end"] as const;

/** STUN, BODY and END. */
export type Pools = Record<(typeof POOLS)[number], number>;

export const poolsSchema: v.GenericSchema<Pools> = v.object({ stun: v.number(), body: v.number(), end: v.number() });

export function eachPool<Value>(value: (pool: keyof Pools) => Value): Record<keyof Pools, Value> {
  return { stun: value("stun"), body: value("body"), end: value("end") };
}

/** The conditions that follow from STUN and BODY alone. */
export const THRESHOLDS = ["knockedOut", "dying", "dead"] as const;
export type Threshold = (typeof THRESHOLDS)[number];

export function thresholdsReached({ stun, body }: Pick<Pools, "stun" | "body">, fullBody: number): Threshold[] {
  const dead = body <= -fullBody;
  const reached = { knockedOut: stun <= 0, dying: body <= 0 && !dead, dead };
  return THRESHOLDS.filter((threshold) => reached[threshold]);
}

export function unconsciousness(conditions: readonly Condition[]): Condition | undefined {
  return (["dead", "takenOut", "knockedOut", "asleep"] as const).find((condition) => conditions.includes(condition));
}

/** Why a figure cannot act, if it cannot. */
export function incapacity(conditions: readonly Condition[]): Condition | undefined {
  return unconsciousness(conditions) ?? conditions.find((condition) => condition === "stunned");
}

export function stuns(stun: number, con: number): boolean {
  return stun > Math.max(0, con);
}

interface Vitals {
  stun: number;
  body: number;
  fullBody: number;
  con: number;
  unstunnable?: boolean;
}

/** The conditions in which a hit leaves a figure. Stunned matters even under a knockout, whose next roll it cancels. */
export function conditionsAfterHit(
  before: Vitals,
  hit: { stun: number; body: number; hardest?: number; takenOut: boolean },
): Condition[] {
  if (hit.takenOut) return ["takenOut"];
  const reached = thresholdsReached({ stun: before.stun - hit.stun, body: before.body - hit.body }, before.fullBody);
  return !before.unstunnable && stuns(hit.hardest ?? hit.stun, before.con) ? ["stunned", ...reached] : reached;
}
