import type { Ruleset } from "../core/ruleset";
import { sum, type Total } from "../core/total";
import { characteristicRoll, succeeds } from "../dice/success";
import type { FigureState } from "./figure";
import { takeRecovery } from "./recovery";

const BANDS = ["everyPhase", "post12", "everyMinute", "gm"] as const;
type RecoveryBand = (typeof BANDS)[number];

export const MINUTE = 60;
const NPCS_STAY_DOWN = -30;

export function recoveryBand(stun: number, rec: number, ruleset: Ruleset): RecoveryBand {
  const width = ruleset.house.knockout ? Math.max(rec, 10) : 10;
  return BANDS[Math.max(0, Math.ceil(-stun / width) - 1)] ?? "gm";
}

/** Whether the chart gives someone who is Knocked Out a Recovery now. A minute ends with every fifth Turn. */
export function chartGrants(
  { pools, rec }: FigureState,
  at: "phase" | "post12",
  tick: number,
  ruleset: Ruleset,
): boolean {
  const band = recoveryBand(pools.stun, rec, ruleset);
  if (at === "phase") return band === "everyPhase";
  return band === "everyMinute" ? tick % MINUTE === 0 : band !== "gm";
}

/** `persistent` is true of PCs, and of NPCs whom the GM keeps in the fight. */
export function rollsToWake({ pools, statuses }: FigureState, at: "phase" | "post12", persistent: boolean): boolean {
  const reeling = at === "phase" && statuses.includes("stunned");
  return pools.stun <= 0 && !reeling && (persistent || pools.stun > NPCS_STAY_DOWN);
}

export function wakeNeeds({ con, pools }: { con: number; pools: { stun: number } }, failures: number): Total {
  return sum(
    { label: "conRoll", value: characteristicRoll(con) },
    { label: "belowZero", value: -Math.floor(-pools.stun / 5) },
    { label: "failures", value: failures },
  );
}

interface WakeRoll {
  needs: number;
  made: boolean;
  state: FigureState;
  failures: number;
}

export function rollToWake(state: FigureState, failures: number, roll: number, now: number): WakeRoll {
  const needs = wakeNeeds(state, failures).value;
  const made = succeeds(roll, needs);
  return { needs, made, state: made ? takeRecovery(state, now) : state, failures: made ? 0 : failures + 1 };
}
