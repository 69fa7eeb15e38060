import type { Condition } from "../character/conditions";
import type { Defense } from "../character/defenses";
import type { Location } from "../damage/locations";
import type { Dice } from "../dice/dice";
import type { Tier } from "../opponents";
import type { Power } from "../powers/power";
import type { Lock } from "../push/lock";
import type { Pushed, Strain } from "../push/loss";
import type { LossGrade } from "../push/risk";
import type { Ruleset } from "../ruleset";
import type { Term } from "../total";

export const SURPRISES = ["none", "inCombat", "outOfCombat"] as const;
export type Surprise = (typeof SURPRISES)[number];

/** How the hexes of a Spread lie. */
export const LAYOUTS = ["line", "bent", "apart"] as const;
export type Layout = (typeof LAYOUTS)[number];

export const TIMINGS = ["ready", "holding", "notUp", "phaseSpent"] as const;

export interface Attacker {
  /** The CV for this attack: the mental one for a mental attack. */
  ocv: number;
  /** Combat levels placed in OCV. */
  levels: number;
  aimed: boolean;
  braced: boolean;
  noncombat: boolean;
  /** A Haymaker's. */
  addedDcs: number;
  timing: (typeof TIMINGS)[number];
  /** What pushing this attack would strain, and the loss that it is still recovering from. */
  strain: Strain;
  standing: LossGrade;
  /** What else has been pushed this Phase and shares its risk roll. */
  pushes: Pushed[];
  end: number;
  /** Null for a power that has no charges. */
  chargesLeft: number | null;
  lock: Lock | null;
  conditions: Condition[];
  unseen: boolean;
}

/** An attacker with nothing in its favour and nothing in its way. */
export const UNHINDERED: Omit<Attacker, "ocv" | "end"> = {
  ...{ levels: 0, aimed: false, braced: false, noncombat: false, addedDcs: 0, timing: "ready" },
  strain: { item: "", name: "", framework: "", slotClass: "other", points: 0 },
  ...{ standing: "none", pushes: [], chargesLeft: null, lock: null, conditions: [], unseen: false },
};

/** What a DCV is made of. */
export interface Guard {
  /** The CV against this attack: the mental one against a mental attack. */
  dcv: number;
  levels: number;
  maneuvers: Term[];
  halvedBy: string | null;
  conditions: Condition[];
}

export interface Defender extends Guard {
  tier: Tier;
  /** False while a player's character cannot tell the tier. */
  tierKnown: boolean;
  /** Null unless it is Blocking. */
  blockOcv: number | null;
  defense: Defense;
  /** What stops BODY when a harmless power injures the frail. */
  pd: number;
  con: number;
  stun: number;
  body: number;
  fullBody: number;
  metres: number;
  defenseManeuver: boolean;
  expectingFight: boolean;
}

/** Everything an attack depends on besides choices and dice, as plain values. */
export interface Situation {
  ruleset: Ruleset;
  attacker: Attacker;
  power: Power;
  targets: Defender[];
}

export interface Choices {
  /** Null for full strength. */
  level: Dice | null;
  /** DCs traded for OCV. */
  spreadOcv: number;
  /** Hexes filled. */
  spreadAreas: number;
  layout: Layout;
  pull: boolean;
  /** Active points. */
  push: number;
  calledShot: Location | null;
  /** Take out every target that qualifies. */
  takedown: boolean;
  /** A free OCV modifier. */
  modifier: number;
  /** One per target. */
  surprised: Surprise[];
}

export const PLAIN_CHOICES: Choices = {
  level: null,
  spreadOcv: 0,
  spreadAreas: 0,
  layout: "line",
  pull: false,
  push: 0,
  calledShot: null,
  takedown: false,
  modifier: 0,
  surprised: [],
};

export interface Faces {
  /** A 3d6 total per target. */
  toHit: number[];
  /** Likewise; 0 where no Block was tried. */
  block: number[];
  damage: number[];
  /** The raw d6 for a killing attack's STUN. */
  multiplier: number;
  risk: number[];
  /** STUN paid in place of END. */
  burn: number[];
}
