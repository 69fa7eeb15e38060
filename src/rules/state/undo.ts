/** Taking a change back, after other things have happened to its figure. */
import { reaches, statusesAt, withStatus } from "./apply";
import { refunded } from "./charges";
import { eachPool, type Pools, THRESHOLDS } from "./conditions";
import { withoutLayers } from "./entangles";
import type { FigureState, Receipt } from "./figure";
import { type JournalEntry, type JournalPlace, placeOf, playOn, type TimeSince } from "./journal";
import { adjustmentTo, type LastingEffect, lastingEffectsOf, withLastingEffects } from "./lasting-effects";
import { withListDiff } from "./list-diff";
import { recounted } from "./transforms";

/** What has happened to a figure since a change that is being amended or undone. Its times are the journal's. */
export interface Since extends TimeSince {
  /** The seconds by which world time is ahead of those. */
  lag: number;
  /** It has begun a Phase, in which it would have shaken off being Stunned. */
  hadPhase: boolean;
  isLater: (entry: JournalEntry) => boolean;
}

/** A figure's journals, opened at one change, with its pools as they would have been there without that change. */
type Rewound = Record<keyof Pools, JournalPlace & { before: number; surplus: number }>;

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

/** Whether a change put its figure out of the fight, and it has been out ever since. */
export function keepsOut({ statuses, journal }: FigureState, { id, conditionCauses, before, after }: Receipt): boolean {
  if (conditionCauses.some(({ condition }) => condition === "takenOut")) return statuses.includes("takenOut");
  const own = journal.stun.findLastIndex((entry) => entry.id === id);
  return before.stun > 0 && after.stun <= 0 && own === journal.stun.length - 1 && statuses.includes("knockedOut");
}

/** A figure's lasting effects without what a change did to them. An Entangle gets back just the BODY that it lost. */
function effectsWithout(
  { lastingEffects, full }: FigureState,
  { lastingEffects: { before, after } }: Receipt,
): LastingEffect[] {
  const entangleIn = (effects: readonly LastingEffect[], id: string) =>
    lastingEffectsOf(effects, "entangled").find((each) => each.id === id);
  const restored = before.map((effect) => {
    const left = entangleIn(after, effect.id);
    const now = entangleIn(lastingEffects, effect.id);
    return effect.kind === "entangled" && left && now ? { ...now, body: now.body + effect.body - left.body } : effect;
  });
  const made = lastingEffectsOf(after, "entangled").filter(({ id }) => !entangleIn(before, id));
  const ids = made.map(({ id }) => id);
  const peeled = lastingEffects.flatMap((effect) => withoutLayers(effect, ids));
  // A merged Entangle comes apart by its own layers, since an earlier one may have been undone already.
  const others = (effects: readonly LastingEffect[]): LastingEffect[] =>
    effects.filter(({ kind }) => made.length === 0 || kind !== "entangled");
  return recounted(withListDiff(peeled, others(after), others(restored)), after, full.body);
}

/** Undoes a change by its receipt. Whatever has happened `since` stands. */
export function undoChange(state: FigureState, receipt: Receipt, since?: TimeSince): FigureState {
  const rewound = rewind(state, receipt, () => !isAdjustment(receipt));
  const then = atPlace(state, rewound);
  const lastingEffects = effectsWithout(state, receipt);
  const time = since && !isAdjustment(receipt) ? { ...since, wasOut: keepsOut(state, receipt) } : undefined;
  const { pools, journal } = playedOn({ ...then, lastingEffects }, rewound, time);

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
    spent: refunded(state.spent, receipt.charges),
    losses: state.losses.filter((loss) => !receipt.losses.includes(loss.id)),
  };
  return withLastingEffects(undone, lastingEffects);
}
