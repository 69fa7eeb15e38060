/** Putting one change in the place of another, as if it had always been so. */
import { applyChange, statusesAt, withStatus } from "./apply";
import { THRESHOLDS } from "./conditions";
import { afterExpiry, hasRunOut, replaceLastingEffects, runsOut } from "./expiry";
import type { Change, FigureState, Receipt } from "./figure";
import { type LastingEffect, withLastingEffects } from "./lasting-effects";
import { atPlace, isAdjustment, keepsOut, playedOn, rewind, type Since, undoChange } from "./undo";

interface Applied {
  state: FigureState;
  receipt: Receipt;
}

/** The lasting effects that the change cannot have met, because the figure has had a Phase in which to begin them. */
function beyondReach(state: FigureState, old: Receipt | null, change: Change, { hadPhase }: Since): LastingEffect[] {
  const met = [...(old?.lastingEffects.before ?? []), ...change.lastingEffects].map(({ id }) => id);
  return hadPhase ? state.lastingEffects.filter(({ id }) => !met.includes(id) && !change.ends.includes(id)) : [];
}

/** An effect that the old change left too stays as it is now: worn down, or escaped from. Time sees to those that run out. */
function asTheyNowAre(effects: readonly LastingEffect[], present: FigureState, old: Receipt | null): LastingEffect[] {
  return effects.flatMap((effect) => {
    const made = old?.lastingEffects.after.find(({ id }) => id === effect.id);
    if (!made || runsOut(effect)) return [effect];
    const now = present.lastingEffects.find(({ id }) => id === effect.id);
    if (!now) return [];
    return [JSON.stringify(made) === JSON.stringify(effect) ? now : effect];
  });
}

/** The ids of the old change's effects that have gone before their time, because someone has ended them. */
function endedEarly({ lastingEffects }: FigureState, old: Receipt | null, now: number): string[] {
  const made = old?.lastingEffects.after.filter((effect) => runsOut(effect) && !hasRunOut(effect, now)) ?? [];
  return made.map(({ id }) => id).filter((id) => !lastingEffects.some((effect) => effect.id === id));
}

/** Gives one condition, with its causes, as `source` has it. */
function withConditionOf(state: FigureState, source: FigureState, condition: string): FigureState {
  return {
    ...state,
    statuses: withStatus(state.statuses, condition, source.statuses.includes(condition)),
    conditionCauses: [
      ...state.conditionCauses.filter((cause) => cause.condition !== condition),
      ...source.conditionCauses.filter((cause) => cause.condition === condition),
    ],
  };
}

/**
 * Replaces the change that `old` is the receipt of, or adds one that was left out, at its own place in time. `key` names
 * the new one.
 */
export function amendChange(
  present: FigureState,
  old: Receipt | null,
  change: Change,
  key: string,
  since: Since,
): Applied {
  const fades = change.overfills || (old !== null && isAdjustment(old));
  const rewound = rewind(present, old, (entry) => !fades && since.isLater(entry));
  const undone = old ? undoChange(present, old) : present;
  const aside = beyondReach(undone, old, change, since);
  const { pools, journal, surplus } = atPlace(present, rewound);
  const applied = applyChange(
    {
      ...undone,
      pools,
      journal,
      surplus,
      statuses: statusesAt(undone, pools),
      lastingEffects: undone.lastingEffects.filter((effect) => !aside.includes(effect)),
    },
    change,
    key,
    rewound.stun.own?.at ?? since.at,
  );

  const wasOut = old !== null && keepsOut(present, old) && !change.takenOut && applied.state.pools.stun > 0;
  const hit = { ...applied.state, lastingEffects: [...aside, ...applied.state.lastingEffects] };
  let state = { ...applied.state, ...playedOn(hit, rewound, fades ? undefined : { ...since, wasOut }) };
  state = withLastingEffects(state, [...aside, ...asTheyNowAre(state.lastingEffects, present, old)]);
  const thresholds = statusesAt(present, state.pools);
  for (const each of THRESHOLDS) state.statuses = withStatus(state.statuses, each, thresholds.includes(each));

  // A condition that the old change inflicted too may have been shaken off, and is not inflicted afresh.
  const conditionCauses = applied.receipt.conditionCauses.map((cause) => {
    const { condition } = cause;
    const before = old?.conditionCauses.find((each) => each.condition === condition);
    if (!before && !(condition === "stunned" && since.hadPhase)) return cause;
    state = withConditionOf(state, present, condition);
    return before ?? { condition, since: key };
  });
  const worldTime = since.now + since.lag;
  const ended = endedEarly(present, old, worldTime);
  const left = state.lastingEffects.filter(({ id }) => !ended.includes(id));
  if (ended.length > 0) state = replaceLastingEffects(state, left);
  return { state: afterExpiry(state, worldTime), receipt: { ...applied.receipt, conditionCauses } };
}
