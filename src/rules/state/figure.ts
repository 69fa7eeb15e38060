import type { Point } from "../core/geometry";
import { type Condition, CONDITIONS, type Pools } from "./conditions";
import type { Mark } from "./lasting-effects";
import type { Swap } from "./list-diff";
import type { Loss } from "./push-loss";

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
  unstunnable?: boolean;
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
  marks: Mark[];
}

/** A token's centre, in metres, before and after. */
export interface Shove {
  from: Point;
  to: Point;
}

/** What one attack does to one figure. Its pools are what it takes, and are below 0 for what it gives. */
export interface Change extends Pools {
  /** False for STUN that is burned or drained, which cannot Stun. */
  blow: boolean;
  /** Of several blows, the STUN of the worst: each Stuns or fails to by itself. */
  hardest?: number;
  /** What it gives may pass the figure's maximum, as an Aid's does. */
  overfills: boolean;
  takenOut: boolean;
  prone: boolean;
  charges: SpentCharges[];
  losses: Loss[];
  marks: Mark[];
  /** The ids of marks that it ends. */
  ends: string[];
  shove: Shove | null;
}

export const NO_POOLS: Pools = { stun: 0, body: 0, end: 0 };
export const NO_CHANGE: Change = {
  ...{ ...NO_POOLS, blow: false, overfills: false, takenOut: false, prone: false },
  ...{ charges: [], losses: [], marks: [], ends: [], shove: null },
};

/** What a change really did: enough to take it back after other things have happened. */
export interface Receipt {
  before: Pools;
  after: Pools;
  statusesBefore: string[];
  spells: Pick<Spell, "condition" | "since">[];
  charges: SpentCharges[];
  losses: string[];
  marks: Swap<Mark>;
  /** Its token's corner, in pixels, before and after a shove. */
  moved: Shove | null;
}

/** STUN decides Knocked Out even where a macro or a module changed it and left the status alone. */
export function conditionsIn({ statuses, pools }: Pick<FigureState, "statuses" | "pools">): Condition[] {
  return CONDITIONS.filter((each) => statuses.includes(each) || (each === "knockedOut" && pools.stun <= 0));
}
