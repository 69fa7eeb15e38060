/** What a world stores for a character. Whatever a fight changes is on the actor, so one write changes all of it. */
import { SCHEMA_VERSION } from "../core/migrations";
import type { Pools } from "../state/conditions";

export interface StoredCharacteristics {
  str: number;
  dex: number;
  con: number;
  int: number;
  ego: number;
  pre: number;
  body: number;
  /** From here on, null means figured (edition 5) or the starting value (edition 6). */
  pd: number | null;
  ed: number | null;
  spd: number | null;
  rec: number | null;
  end: number | null;
  stun: number | null;
  /** Edition 5 always figures the four CVs. */
  ocv: number | null;
  dcv: number | null;
  omcv: number | null;
  dmcv: number | null;
}

/** What a character is built on. */
export interface StoredPoints {
  /** As its edition counts them: before disadvantages in the 5th, and with matching complications in the 6th. Null if unset. */
  base: number | null;
  /** The most points of complications that count. Null for no limit. */
  complicationLimit: number | null;
  /** Spent on what is neither an item nor a stored characteristic, such as COM. */
  other: number;
}

/** One line of the experience log. */
export interface ExperienceEntry {
  /** One award has the same id on everyone who got it. */
  id: string;
  points: number;
  reason: string;
  /** The real day, as 2024-05-31, or blank. */
  date: string;
}

/** The id of the entry that holds the experience which a file or a stat block came with. */
export const IMPORTED_EXPERIENCE = "imported";

/** The build and the current STUN, BODY and END in an actor's `system`. */
export interface StoredCharacter {
  schemaVersion: number;
  /** The edition it was built in: 5 or 6. */
  edition: number;
  /** incompetent, normal, mook, agent or super. */
  tier: string;
  tierUnclear: boolean;
  expectingFight: boolean;
  defenseManeuver: boolean;
  /** yes, no, or blank for whoever has a martial maneuver. */
  martialArtist: string;
  /** Metres. */
  running: number;
  /** BODY a Turn. */
  regeneration: number;
  /** Added to PER rolls. */
  perception: number;
  /** Kilograms carried. */
  load: number;
  /** Kilograms that it weighs, for whoever would lift it. */
  mass: number;
  /** Added to every martial maneuver. */
  extraDcs: number;
  /** A car or a crate: it takes no STUN, and resists no grip. */
  inanimate: boolean;
  /** It takes STUN, but no blow Stuns it. */
  unstunnable: boolean;
  /** It has no mind for mental powers or Presence attacks to work on. */
  automaton: boolean;
  /** Only BODY hurts it. */
  takesNoStun: boolean;
  characteristics: StoredCharacteristics;
  /** Never stored: what Active Effects add to the CVs that edition 5 figures. */
  cvBonuses?: Partial<Record<"ocv" | "dcv" | "omcv" | "dmcv", number>>;
  /** Current values; the maxima come from the characteristics. */
  stun: { value: number };
  body: { value: number };
  end: { value: number };
  /** What powers added to those maxima when the current values last moved with them. */
  poolBonus: Pools;
  notes: string;
  points: StoredPoints;
  /** Oldest first. */
  experience: ExperienceEntry[];
}

export const DEFAULT_CHARACTER: StoredCharacter = {
  schemaVersion: SCHEMA_VERSION,
  edition: 5,
  tier: "super",
  tierUnclear: false,
  expectingFight: false,
  defenseManeuver: false,
  martialArtist: "",
  running: 12,
  regeneration: 0,
  perception: 0,
  load: 0,
  mass: 100,
  extraDcs: 0,
  inanimate: false,
  unstunnable: false,
  automaton: false,
  takesNoStun: false,
  characteristics: {
    str: 10,
    dex: 10,
    con: 10,
    int: 10,
    ego: 10,
    pre: 10,
    body: 10,
    pd: null,
    ed: null,
    spd: null,
    rec: null,
    end: null,
    stun: null,
    ocv: null,
    dcv: null,
    omcv: null,
    dmcv: null,
  },
  stun: { value: 20 },
  body: { value: 10 },
  end: { value: 20 },
  poolBonus: { stun: 0, body: 0, end: 0 },
  notes: "",
  points: { base: null, complicationLimit: null, other: 0 },
  experience: [],
};
