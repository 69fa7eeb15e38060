import * as v from "valibot";
import { phaseAfterChange, SEGMENTS, segmentOf } from "../../src/rules/core/speed-chart";
import { UNSTARTED } from "../../src/rules/state/clock";
import { reconcile } from "../../src/rules/clock/roster";
import { stopsAhead } from "../../src/rules/clock/schedule";
import { applyChange } from "../../src/rules/state/apply";
import { type FigureState, NO_CHANGE, NO_POOLS } from "../../src/rules/state/figure";
import { lockOn } from "../../src/rules/state/push-lock";
import type { Loss } from "../../src/rules/state/push-loss";
import { afterRecovery, afterRest, DAY } from "../../src/rules/state/push-recovery";
import { LOSS_GRADES } from "../../src/rules/state/push-risk";
import { EMPTY_JOURNAL } from "../../src/rules/state/journal";
import { chartGrants, recoveryBand as bandOf, rollsToWake, rollToWake } from "../../src/rules/state/knockout";
import { takeRecovery, withoutStatus } from "../../src/rules/state/recovery";
import { count, flag, number, PLENTY, roll, rule, ruleset } from "./given";

const spd = v.pipe(count, v.maxValue(SEGMENTS));

export const turnOrder = rule(
  v.object({ preset: ruleset, roster: v.array(v.object({ name: v.string(), spd, dex: number })) }),
  ({ preset, roster }) => {
    // Ties go by id, so these keep the roster's order.
    const members = roster.map((each, index) => ({
      ...each,
      id: String(index).padStart(6, "0"),
      token: null,
      squad: null,
      out: false,
      bystander: false,
      silent: false,
    }));
    const stops = stopsAhead(reconcile({ ...UNSTARTED, tick: 1 }, members, preset.edition), members, SEGMENTS);
    return { phases: stops.flatMap(({ tick, ids }) => ids.map((id) => `${tick} ${roster[Number(id)]?.name ?? ""}`)) };
  },
);

export const speedChange = rule(v.object({ preset: ruleset, from: spd, to: spd, segment: spd }), (given) => {
  const tick = phaseAfterChange(given.from, given.to, given.segment, given.preset.edition);
  return { nextSegment: tick && segmentOf(tick) };
});

export const recoveryBand = rule(v.object({ preset: ruleset, rec: number, stun: number }), (given) => ({
  band: bandOf(given.stun, given.rec, given.preset),
}));

export const burnout = rule(
  v.object({
    activePoints: count,
    rec: count,
    loss: v.picklist(LOSS_GRADES),
    recoveries: v.pipe(count, v.maxValue(1e5)),
    days: number,
    rested: flag,
  }),
  ({ activePoints: points, rec, loss: grade, recoveries, days, rested }) => {
    const pushable = { item: "power", name: "", framework: "", slotClass: "other", points };
    let losses: Loss[] = grade === "none" ? [] : [{ ...pushable, id: "", grade, at: 0, regained: 0 }];
    for (let taken = 0; taken < recoveries; taken++) losses = afterRecovery(losses, rec, 0);
    return {
      usablePoints: lockOn(pushable, rested ? afterRest(losses) : losses, rec, days * DAY)?.usablePoints ?? points,
    };
  },
);

const knockoutEvent = v.variant("at", [
  v.object({ at: v.picklist(["phase", "post12"]), roll: v.nullish(roll) }),
  v.object({ at: v.literal("blow"), stunTaken: count }),
]);

export const knockout = rule(
  v.object({ preset: ruleset, con: number, rec: number, stun: number, npc: flag, events: v.array(knockoutEvent) }),
  ({ preset, con, rec, stun, npc, events }) => {
    const full = { stun: PLENTY, body: PLENTY, end: PLENTY };
    const powers = { activePowers: [], nonpersistent: [], endReserves: [] };
    const lists = { statuses: [], conditionCauses: [], spent: [], losses: [], lastingEffects: [] };
    const history = { journal: EMPTY_JOURNAL, unused: NO_POOLS, surplus: NO_POOLS };
    let state: FigureState = {
      pools: { ...full, stun },
      full,
      con,
      rec,
      regeneration: 0,
      ...history,
      ...powers,
      ...lists,
    };
    let failures = 0;
    let turns = 0;

    const play = (event: v.InferOutput<typeof knockoutEvent>): number | null => {
      if (event.at === "blow") {
        ({ state } = applyChange(state, { ...NO_CHANGE, blow: true, stun: event.stunTaken }, ""));
        return null;
      }
      if (event.at === "post12") turns++;
      const awake = state.pools.stun > 0;
      const rolls = preset.house.knockout && rollsToWake(state, event.at, !npc);
      const free = awake
        ? event.at === "post12"
        : !preset.house.knockout && chartGrants(state, event.at, turns * SEGMENTS, preset);
      if (event.at === "phase") state = withoutStatus(state, "stunned");
      if (free) state = takeRecovery(state, 0);
      if (!rolls) return null;
      if (!event.roll) throw new RangeError("a knockout roll needs its total");
      const rolled = rollToWake(state, failures, event.roll, 0);
      ({ state, failures } = rolled);
      return rolled.needs;
    };
    return { steps: events.map((event) => ({ needs: play(event), stun: state.pools.stun })) };
  },
);
