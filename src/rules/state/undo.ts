/** Taking a change back, after other things have happened to its figure. */
import { reaches, spend, statusesAt, withStatus } from "./apply";
import { eachPool, type Pools, THRESHOLDS } from "./conditions";
import type { FigureState, Receipt } from "./figure";
import { type JournalEntry, type JournalPlace, placeOf, playOn, type TimeSince } from "./journal";
import { adjustmentTo, withLastingEffects } from "./lasting-effects";
import { withListDiff } from "./list-diff";

/** A figure's journals, opened at one change, with its pools as they would have been there without that change. */
export type Rewound = Record<keyof Pools, JournalPlace & { before: number; surplus: number }>;

/** How much of what a Drain or an Aid changed is gone already, by fading or being ended. */
function faded({ lastingEffects }: FigureState, receipt: Receipt, pool: keyof Pools): number {
  const made = receipt.lastingEffects.after;
  const left = lastingEffects.filter(({ id }) => made.some((effect) => effect.id === id));
  const gone = adjustmentTo(made, pool) - adjustmentTo(left, pool);
  const changed = receipt.after[pool] - receipt.before[pool];
  // A Drain takes no more END than there is.
  return Math.sign(gone) * Math.min(Math.abs(gone), Math.abs(changed));
}

/** Whether a change was a Drain or an Aid. Those fade, so they stay out of the journal. */
export function isAdjustment({ lastingEffects }: Receipt): boolean {
  return lastingEffects.after.some(({ kind }) => kind === "adjusted");
}

/** Opens the journals at a change, or at the place of one that was never made. */
export function rewind(
  state: FigureState,
  receipt: Receipt | null,
  isLater: (entry: JournalEntry) => boolean,
): Rewound {
  return eachPool((pool) => {
    const place = placeOf(state, pool, receipt?.id ?? "", isLater);
    if (place.own || !receipt) return { ...place, before: place.own?.from ?? place.was, surplus: 0 };
    // Damage that has since healed must not lift it past its maximum.
    const ceiling = Math.max(state.full[pool], receipt.before[pool], place.was);
    const restored = place.was + receipt.before[pool] - receipt.after[pool];
    const before = Math.min(ceiling, restored + faded(state, receipt, pool));
    return { ...place, before, surplus: Math.max(0, restored - before) };
  });
}

/** The figure at the place that it was rewound to. */
export function atPlace(state: FigureState, rewound: Rewound): FigureState {
  return {
    ...state,
    pools: eachPool((pool) => rewound[pool].before),
    journal: eachPool((pool) => rewound[pool].earlier),
    surplus: eachPool((pool) => state.surplus[pool] + rewound[pool].surplus),
  };
}

/** The pools and the journal once all that came later has been played again, from `then`. */
export function playedOn(
  then: FigureState,
  rewound: Rewound,
  time?: TimeSince,
): Pick<FigureState, "pools" | "journal"> {
  const stun = playOn(then, "stun", rewound.stun, time);
  // Coming round costs END, which someone who was never out does not lose.
  const neverOut = rewound.stun.later
    .filter(({ id, from, to }) => from <= 0 && to > 0 && stun.entries.some((each) => each.id === id && each.from > 0))
    .map(({ id }) => id);
  const later = rewound.end.later.map((entry) =>
    neverOut.includes(entry.id) ? { ...entry, by: then.rec, most: then.full.end } : entry,
  );
  const played = {
    stun,
    body: playOn(then, "body", rewound.body, time),
    end: playOn(then, "end", { ...rewound.end, later }, time),
  };
  return { pools: eachPool((pool) => played[pool].value), journal: eachPool((pool) => played[pool].entries) };
}

/** Undoes a change by its receipt. Whatever has happened since stands. */
export function undoChange(state: FigureState, receipt: Receipt): FigureState {
  const rewound = rewind(state, receipt, () => !isAdjustment(receipt));
  const then = atPlace(state, rewound);
  const { pools, journal } = playedOn(then, rewound);

  let statuses = statusesAt(state, pools);
  for (const each of THRESHOLDS) {
    const now = reaches(state, pools, each);
    const backAsItWas = now !== reaches(state, state.pools, each) && now === reaches(state, receipt.before, each);
    if (backAsItWas) statuses = withStatus(statuses, each, receipt.statusesBefore.includes(each));
  }

  const conditionCauses = state.conditionCauses.map((cause) =>
    receipt.conditionCauses.some(({ condition, since }) => condition === cause.condition && since === cause.since)
      ? { ...cause, causes: cause.causes - 1 }
      : cause,
  );
  for (const ended of conditionCauses.filter(({ causes }) => causes === 0)) {
    statuses = withStatus(statuses, ended.condition, false);
  }

  const undone = {
    ...then,
    pools,
    journal,
    statuses,
    conditionCauses: conditionCauses.filter(({ causes }) => causes > 0),
    spent: spend(state.spent, receipt.charges, -1),
    losses: state.losses.filter((loss) => !receipt.losses.includes(loss.id)),
  };
  const { before, after } = receipt.lastingEffects;
  return withLastingEffects(undone, withListDiff(state.lastingEffects, after, before));
}
