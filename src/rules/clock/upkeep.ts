/** What falls due at the start and end of a Phase, and after Segment 12. */
import { adjusted } from "../character/adjustments";
import { type Character, type Owned, unriskedPushes } from "../character/character";
import type { Ruleset } from "../core/ruleset";
import { addUp } from "../core/total";
import { burnDice } from "../powers/level";
import type { StoredUpkeep } from "../powers/stored";
import { incapacity } from "../state/conditions";
import { afterExpiry } from "../state/expiry";
import { conditionsIn } from "../state/figure";
import { chartGrants, rollsToWake, rollToWake } from "../state/knockout";
import { withoutLastingEffect } from "../state/lasting-effect-actions";
import { lastingEffectsOf, withLastingEffects } from "../state/lasting-effects";
import { listDiffBetween } from "../state/list-diff";
import { bleed, isOut, regenerate, takeRecovery, withoutStatus } from "../state/recovery";
import { switched } from "../state/state-diff";
import { afterPaying, afterRisk, diceForPush } from "./exertion";
import { type Fighter, isUnconscious } from "./fighter";
import { addLine, changeFighter, diceKey, type Participant, type StepState, timeOf } from "./step";

export function upkeepPowers({ items }: Character): Owned<StoredUpkeep>[] {
  return [...items.defense, ...items.movement].filter(({ system }) => system.upkeep > 0);
}

function activeUpkeepPowers(fighter: Fighter): Owned<StoredUpkeep>[] {
  return upkeepPowers(fighter.character).filter(({ id }) => fighter.state.activePowers.includes(id));
}

export function switchOff(step: StepState, fighter: Fighter, stays: (power: StoredUpkeep) => boolean): void {
  for (const { id, name } of activeUpkeepPowers(fighter).filter(({ system }) => !stays(system))) {
    fighter.state = { ...fighter.state, activePowers: fighter.state.activePowers.filter((other) => other !== id) };
    addLine(step, fighter, "switchesOff", { power: name });
  }
  for (const kept of lastingEffectsOf(fighter.state.lastingEffects, "sustaining").filter(({ end }) => end > 0)) {
    fighter.state = withLastingEffects(fighter.state, withoutLastingEffect(fighter.state.lastingEffects, kept));
    addLine(step, fighter, "switchesOff", { power: kept.name });
  }
}

function accept(step: StepState, fighter: Fighter, { state, lines }: ReturnType<typeof afterRisk>): void {
  fighter.state = state;
  step.lines.push(...lines);
}

export function payEnd(step: StepState, fighter: Fighter, cost: number, purpose: string): void {
  const faces = step.dice.roll(diceKey(step, fighter, purpose), burnDice(cost, fighter.state.pools.end));
  accept(step, fighter, afterPaying(fighter.state, fighter, cost, faces));
}

export function payUpkeep(step: StepState, fighter: Fighter): void {
  if (isUnconscious(fighter.state)) return;
  // A Constant attack that was used in this segment has been paid for on its card.
  const kept = lastingEffectsOf(fighter.state.lastingEffects, "sustaining").filter(({ at }) => at < timeOf(step));
  payEnd(
    step,
    fighter,
    addUp([...activeUpkeepPowers(fighter).map(({ system }) => system.upkeep), ...kept.map(({ end }) => end)]),
    "upkeep",
  );
}

/** One roll for everything pushed in the Phase, unless an attack's card has made it. */
export function rollRisk(step: StepState, { fighter, combatantState }: Participant): void {
  const pushes = unriskedPushes(fighter.character, combatantState);
  combatantState.risked = combatantState.pushes.length;
  if (pushes.length === 0) return;
  const key = diceKey(step, fighter, "risk");
  const faces = step.dice.roll(key, diceForPush(fighter.character, pushes).risk);
  accept(step, fighter, afterRisk(fighter.state, { subject: fighter, pushes, faces, key, at: timeOf(step) + 1 }));
}

export function makeWakeRoll(step: StepState, { fighter, combatantState }: Participant, faces: number[]): void {
  const roll = addUp(faces);
  const { needs, made, state, failures } = rollToWake(fighter.state, combatantState.failures, roll, timeOf(step));
  combatantState.failures = failures;
  addLine(step, fighter, made ? "rollMade" : "rollFailed", { roll, needs }, faces);
  changeFighter(step, fighter, "recovers", state);
}

function tryToWake(step: StepState, each: Participant, at: "phase" | "post12"): void {
  const { fighter, combatantState } = each;
  const { isPC } = fighter.character;
  if (!step.ruleset.house.knockout) {
    const granted = chartGrants(fighter.state, at, step.clock.tick, step.ruleset);
    if (granted) changeFighter(step, fighter, "recovers", takeRecovery(fighter.state, timeOf(step)));
    return;
  }
  if (!rollsToWake(fighter.state, at, isPC || fighter.arrangement.keepsRolling)) return;
  const key = diceKey(step, fighter, at);
  const faces = isPC ? step.dice.recall(key) : step.dice.roll(key, 3);
  if (faces) {
    makeWakeRoll(step, each, faces);
    return;
  }
  combatantState.owed = [...combatantState.owed, key];
  if (at === "post12") addLine(step, fighter, "rollOwed");
}

/** The half Phases that are lost by beginning a Phase unconscious or Stunned. */
export function halvesLost({ house }: Ruleset, unconscious: boolean, stunned: boolean): number {
  if (unconscious) return 2;
  if (!stunned) return 0;
  return house.stunned ? 1 : 2;
}

/** What goes off is remembered, in case the figure turns out to have been awake. */
function switchOffUnconscious(step: StepState, { fighter, combatantState }: Participant): void {
  const was = fighter.state;
  switchOff(step, fighter, () => false);
  const powers = switched(was.activePowers, fighter.state.activePowers).off;
  const lastingEffects = listDiffBetween(was.lastingEffects, fighter.state.lastingEffects).before;
  if (powers.length + lastingEffects.length === 0) return;
  combatantState.switchedOff = [...combatantState.switchedOff, { tick: step.clock.tick, powers, lastingEffects }];
}

export function beginPhase(step: StepState, each: Participant): void {
  const { fighter, combatantState } = each;
  if (combatantState.hold) addLine(step, fighter, "holdLapses");
  rollRisk(step, each);
  const unconscious = isUnconscious(fighter.state);
  const stunned = fighter.state.statuses.includes("stunned");
  const wasSet = combatantState.stance.includes("set");
  const lostSet = wasSet && incapacity(conditionsIn(fighter.state)) !== undefined;
  Object.assign(combatantState, {
    phase: step.clock.tick,
    halves: halvesLost(step.ruleset, unconscious, stunned),
    stance: wasSet && !lostSet ? ["aimed"] : [],
    hold: null,
    usedHold: null,
    pushes: [],
    risked: 0,
    beganUnconscious: unconscious,
    lostSet,
  });
  // What it did in its last Phase no longer counts.
  fighter.character = { ...fighter.character, phaseState: null };
  step.began.push(fighter.id);
  fighter.state = {
    ...fighter.state,
    lastingEffects: fighter.state.lastingEffects.filter(({ kind }) => kind !== "deflecting"),
  };

  if (unconscious) switchOffUnconscious(step, each);
  else combatantState.switchedOff = [];
  if (fighter.state.pools.stun <= 0) tryToWake(step, each, "phase");
  else Object.assign(combatantState, { failures: 0, owed: [] });
  if (stunned) {
    fighter.state = withoutStatus(fighter.state, "stunned");
    combatantState.stance = ["shookOff"];
  }
}

export function postTwelve(step: StepState, each: Participant): void {
  const { fighter } = each;
  if (fighter.state.statuses.includes("dead")) return;
  if (!isOut(fighter.state)) {
    if (fighter.state.pools.stun <= 0) tryToWake(step, each, "post12");
    else changeFighter(step, fighter, "recovers", takeRecovery(fighter.state, timeOf(step)));
  }
  changeFighter(step, fighter, "regenerates", regenerate(fighter.state, step.ruleset));
  changeFighter(step, fighter, "bleeds", bleed(fighter.state));
}

/** Flashes end and adjustments fade by world time, which has just moved. */
export function expireLastingEffects(step: StepState): void {
  for (const fighter of step.fighters.values()) {
    const state = afterExpiry(fighter.state, timeOf(step));
    if (state === fighter.state) continue;
    changeFighter(step, fighter, "timePasses", state);
    const { character } = fighter;
    fighter.character = {
      ...character,
      stored: adjusted({ ...character.stored, characteristics: character.built }, state.lastingEffects),
    };
  }
}
