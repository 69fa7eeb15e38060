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
  loss: Loss | null;
}

export const NO_CHANGE: Change = { stun: 0, body: 0, end: 0, blow: false, takenOut: false, charge: null, loss: null };

/** What a change really did: enough to take it back after other things have happened. */
export interface Receipt {
  before: Pools;
  after: Pools;
  statusesBefore: string[];
  spells: Pick<Spell, "condition" | "since">[];
  charge: string | null;
  loss: string | null;
}
