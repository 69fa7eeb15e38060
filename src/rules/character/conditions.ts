/** The statuses that the rules read or set. Their ids are stored in worlds. */
export const CONDITIONS = ["stunned", "knockedOut", "takenOut", "dying", "dead", "asleep", "prone"] as const;
export type Condition = (typeof CONDITIONS)[number];

export const POOLS = ["stun", "body", "end"] as const;
export type Pools = Record<(typeof POOLS)[number], number>;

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
