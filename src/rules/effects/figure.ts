import type { Pools } from "../character/conditions";
import type { Loss } from "../push/loss";

/** A condition that blows have inflicted, counted so that undoing one blow leaves the work of another. */
export interface Spell {
  condition: string;
  /** The blow that began it; a condition that was shaken off and inflicted again is a new spell. */
  since: string;
  causes: number;
}

export interface SpentCharges {
  item: string;
  count: number;
}

/** All of a figure that a fight can change, and the limits that matter for changing it. */
export interface FigureState {
  pools: Pools;
  full: Pools;
  con: number;
  rec: number;
  regeneration: number;
  /** What undoing a blow could not give back because it had healed; stepping the clock back uses it up. */
  surplus: Pools;
  /** Items with an upkeep that are switched on. */
  running: string[];
  statuses: string[];
  spells: Spell[];
  spent: SpentCharges[];
  losses: Loss[];
}

/** What one attack takes from one figure. */
export interface Change extends Pools {
  /** False for STUN that the figure burns itself, which cannot Stun it. */
  blow: boolean;
  takenOut: boolean;
  /** The item that uses up a charge. */
  charge: string | null;
  losses: Loss[];
}

export const NO_CHANGE: Change = { stun: 0, body: 0, end: 0, blow: false, takenOut: false, charge: null, losses: [] };
export const NO_POOLS: Pools = { stun: 0, body: 0, end: 0 };

/** What a change really did: enough to take it back after other things have happened. */
export interface Receipt {
  before: Pools;
  after: Pools;
  statusesBefore: string[];
  spells: Pick<Spell, "condition" | "since">[];
  charge: string | null;
  losses: string[];
}
