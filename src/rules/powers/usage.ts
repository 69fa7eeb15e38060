/** How a power is paid for, started and kept up. Its modifiers decide that, alike for every type of power. */

export const EXTRA_TIMES = [
  "delayedPhase",
  "fullPhase",
  "extraSegment",
  "extraPhase",
  "turn",
  "minute",
  "fiveMinutes",
  "twentyMinutes",
  "hour",
] as const;
export type ExtraTime = (typeof EXTRA_TIMES)[number];

/** The segments that each takes after the one that it is begun in. On the speed chart an Extra Phase ends with the next Phase. */
export const EXTRA_SECONDS: Record<ExtraTime, number> = {
  delayedPhase: 0,
  fullPhase: 0,
  extraSegment: 1,
  extraPhase: 12,
  turn: 12,
  minute: 60,
  fiveMinutes: 300,
  twentyMinutes: 1200,
  hour: 3600,
};

interface Charges {
  /** In each clip. */
  count: number;
  clips: number;
  /** How long a Continuing charge lasts; 0 for one that lasts a Phase. */
  seconds: number;
}

interface RequiredRoll {
  /** A skill's name or a characteristic's abbreviation; blank where `needs` is the number. */
  skill: string;
  needs: number;
  /** The skill is at -1 for so many active points; 0 for no penalty. */
  pointsPerPenalty: number;
  /** It is rolled in each Phase, and a defense's for each hit. */
  everyPhase: boolean;
}

export interface Usage {
  /** When it costs END, if a modifier says so. */
  costsEnd: "everyPhase" | "toActivate" | null;
  /** Each multiplies its END. */
  reducedEnd: number;
  increasedEnd: number;
  /** Numbers that an older world typed in, which stand in place of those that would be worked out. */
  typedEnd: number | null;
  typedPoints: number | null;
  usesEndReserve: boolean;
  charges: Charges | null;
  /** A blank name stands for its framework's, or else its own. */
  focus: { accessible: boolean; name: string } | null;
  persistent: boolean | null;
  alwaysOn: boolean;
  heroIdentityOnly: boolean;
  roll: RequiredRoll | null;
  /** A die of damage for every 5 of the greater of `points` and this `share` of its active points. */
  sideEffects: { points: number; share: number; always: boolean } | null;
  extraTime: ExtraTime | null;
  concentration: "half" | "zero" | null;
  gestures: boolean;
  restrainable: boolean;
  incantations: boolean;
  /** The id of the power that it works only with, or blank. */
  linkedTo: string;
  /** An attack that is switched on, and strikes by itself. */
  damageShield: boolean;
  /** The STR that goes into wielding a weapon. */
  strMinimum: number;
  /** STR that works while its owner is desolid. */
  affectsPhysicalWorld: boolean;
  /** A characteristic that feeds no figured one. */
  noFigured: boolean;
  /** How often its active points are doubled against a Dispel. */
  difficultToDispel: number;
  /** The rest are a defense's. The first two are levels. */
  hardened: number;
  impenetrable: number;
  resistant: boolean;
  ablative: "body" | "bodyOrStun" | null;
  /** The special effects that it works against; null for all. */
  onlyAgainst: string | null;
}

export const PLAIN_USAGE: Usage = {
  costsEnd: null,
  reducedEnd: 1,
  increasedEnd: 1,
  typedEnd: null,
  typedPoints: null,
  usesEndReserve: false,
  charges: null,
  focus: null,
  persistent: null,
  alwaysOn: false,
  heroIdentityOnly: false,
  roll: null,
  sideEffects: null,
  extraTime: null,
  concentration: null,
  gestures: false,
  restrainable: false,
  incantations: false,
  linkedTo: "",
  damageShield: false,
  strMinimum: 0,
  affectsPhysicalWorld: false,
  noFigured: false,
  difficultToDispel: 0,
  hardened: 0,
  impenetrable: 0,
  resistant: false,
  ablative: null,
  onlyAgainst: null,
};

/** What a power's END is multiplied by. Charges replace the END that it `costsEnd` by nature. */
export function endFactorOf(usage: Usage, costsEnd: boolean): number {
  const paid = usage.costsEnd !== null || (costsEnd && usage.charges === null);
  return paid ? usage.reducedEnd * usage.increasedEnd : 0;
}
