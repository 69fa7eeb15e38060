/** What falls due at the start and end of a Phase, and after Segment 12. */
import { adjusted } from "../character/adjustments";
import { type Character, type Owned, unriskedPushes } from "../character/character";
import { addUp } from "../core/total";
import { burnDice } from "../powers/level";
import type { StoredUpkeep } from "../powers/stored";
import { afterExpiry } from "../state/expiry";
import { chartGrants, rollsToWake, rollToWake } from "../state/knockout";
import { withoutLastingEffect } from "../state/lasting-effect-actions";
import { lastingEffectsOf, withLastingEffects } from "../state/lasting-effects";
import { bleed, isOut, regenerate, takeRecovery, withoutStatus } from "../state/recovery";
import { afterPaying, afterRisk, diceForPush } from "./exertion";
import { type Fighter, isUnconscious } from "./fighter";
import { addLine, changeFighter, diceKey, type Participant, type StepState, timeOf } from "./step";

function upkeepPowers({ items }: Character): Owned<StoredUpkeep>[] {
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
  if (state.pools.stun > 0) combatantState.owed = [];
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

export function beginPhase(step: StepState, each: Participant): void {
  const { fighter, combatantState } = each;
  if (combatantState.hold) addLine(step, fighter, "holdLapses");
  rollRisk(step, each);
  const stance = combatantState.stance.includes("set") ? ["aimed" as const] : [];
  Object.assign(combatantState, { phase: step.clock.tick, halves: 0, stance, hold: null, pushes: [], risked: 0 });
  // What it did in its last Phase no longer counts.
  fighter.character = { ...fighter.character, phaseState: null };
  step.began.push(fighter.id);
  fighter.state = {
    ...fighter.state,
    lastingEffects: fighter.state.lastingEffects.filter(({ kind }) => kind !== "deflecting"),
  };

  if (isUnconscious(fighter.state)) {
    combatantState.halves = 2;
    switchOff(step, fighter, () => false);
  }
  if (fighter.state.pools.stun <= 0) tryToWake(step, each, "phase");
  else Object.assign(combatantState, { failures: 0, owed: [] });
  if (fighter.state.statuses.includes("stunned")) {
    fighter.state = withoutStatus(fighter.state, "stunned");
    combatantState.halves = Math.max(combatantState.halves, step.ruleset.house.stunned ? 1 : 2);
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
