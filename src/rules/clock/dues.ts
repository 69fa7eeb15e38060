/** What falls due at the start and end of a Phase, and after Segment 12. */
import type { Character, Owned } from "../character/character";
import type { StoredUpkeep } from "../character/stored";
import { burnDice } from "../powers/level";
import { lossesFrom } from "../push/loss";
import { lossFrom, pushCost } from "../push/risk";
import { chartGrants, rollsToWake, rollToWake } from "../recovery/knockout";
import { bleed, isOut, regenerate, takeRecovery, without, withPools } from "../recovery/recovery";
import { addUp } from "../total";
import { type Fighter, isUnconscious } from "./fighter";
import { become, diceKey, type Moment, type Seated, tell, timeOf } from "./moment";

function sustained({ items }: Character): Owned<StoredUpkeep>[] {
  return [...items.defense, ...items.movement].filter(({ system }) => system.upkeep > 0);
}

function running(fighter: Fighter): Owned<StoredUpkeep>[] {
  return sustained(fighter.character).filter(({ id }) => fighter.state.running.includes(id));
}

export function switchOff(moment: Moment, fighter: Fighter, stays: (power: StoredUpkeep) => boolean): void {
  for (const { id, name } of running(fighter).filter(({ system }) => !stays(system))) {
    fighter.state = { ...fighter.state, running: fighter.state.running.filter((other) => other !== id) };
    tell(moment, fighter, "switchesOff", { power: name });
  }
}

export function payEnd(moment: Moment, fighter: Fighter, cost: number, purpose: string): void {
  const { end, stun } = fighter.state.pools;
  const count = burnDice(cost, end);
  const faces = count > 0 ? moment.dice.roll(diceKey(moment, fighter, purpose), count) : [];
  fighter.state = withPools(fighter.state, { end: Math.max(Math.min(0, end), end - cost), stun: stun - addUp(faces) });
  if (count > 0) tell(moment, fighter, "burns", { burned: addUp(faces) }, faces);
}

export function payUpkeep(moment: Moment, fighter: Fighter): void {
  if (isUnconscious(fighter.state)) return;
  payEnd(moment, fighter, addUp(running(fighter).map(({ system }) => system.upkeep)), "upkeep");
}

/** One roll for everything pushed in the Phase. An attack's card has already made it. */
export function rollRisk(moment: Moment, { fighter, seat }: Seated): void {
  const points = seat.pushes.map(({ by }) => by);
  const { riskDice } = pushCost(points, moment.ruleset);
  const done = seat.risked || fighter.character.footing?.attacked;
  seat.risked = true;
  if (done || riskDice === 0) return;

  const key = diceKey(moment, fighter, "risk");
  const faces = moment.dice.roll(key, riskDice);
  const grade = lossFrom(riskDice, faces);
  const losses = lossesFrom(seat.pushes, grade, key, timeOf(moment) + 1);
  fighter.state = { ...fighter.state, losses: [...fighter.state.losses, ...losses] };
  tell(moment, fighter, grade === "none" ? "riskHeld" : "riskLost", { grade }, faces);
}

export function makeWakeRoll(moment: Moment, { fighter, seat }: Seated, faces: number[]): void {
  const roll = addUp(faces);
  const { needs, made, state, failures } = rollToWake(fighter.state, seat.failures, roll, timeOf(moment));
  seat.failures = failures;
  tell(moment, fighter, made ? "rollMade" : "rollFailed", { roll, needs }, faces);
  become(moment, fighter, "recovers", state);
  if (state.pools.stun > 0) seat.owed = [];
}

function tryToWake(moment: Moment, each: Seated, at: "phase" | "post12"): void {
  const { fighter, seat } = each;
  const { isPC } = fighter.character;
  if (!moment.ruleset.house.knockout) {
    const granted = chartGrants(fighter.state, at, moment.clock.tick, moment.ruleset);
    if (granted) become(moment, fighter, "recovers", takeRecovery(fighter.state, timeOf(moment)));
    return;
  }
  if (!rollsToWake(fighter.state, at, isPC || fighter.arrangement.keepsRolling)) return;
  const key = diceKey(moment, fighter, at);
  const faces = isPC ? moment.dice.recall(key) : moment.dice.roll(key, 3);
  if (faces) {
    makeWakeRoll(moment, each, faces);
    return;
  }
  seat.owed = [...seat.owed, key];
  if (at === "post12") tell(moment, fighter, "rollOwed");
}

export function beginPhase(moment: Moment, each: Seated): void {
  const { fighter, seat } = each;
  if (seat.hold) tell(moment, fighter, "holdLapses");
  const stance = seat.stance.includes("set") ? ["aimed" as const] : [];
  Object.assign(seat, { phase: moment.clock.tick, halves: 0, stance, hold: null, pushes: [], risked: false });
  // What it did in its last Phase no longer counts.
  fighter.character = { ...fighter.character, footing: null };
  moment.began.push(fighter.id);

  if (isUnconscious(fighter.state)) {
    seat.halves = 2;
    switchOff(moment, fighter, () => false);
  }
  if (fighter.state.pools.stun <= 0) tryToWake(moment, each, "phase");
  else Object.assign(seat, { failures: 0, owed: [] });
  if (fighter.state.statuses.includes("stunned")) {
    fighter.state = without(fighter.state, "stunned");
    seat.halves = Math.max(seat.halves, moment.ruleset.house.stunned ? 1 : 2);
    seat.stance = ["shookOff"];
  }
}

export function postTwelve(moment: Moment, each: Seated): void {
  const { fighter } = each;
  if (fighter.state.statuses.includes("dead")) return;
  if (!isOut(fighter.state)) {
    if (fighter.state.pools.stun <= 0) tryToWake(moment, each, "post12");
    else become(moment, fighter, "recovers", takeRecovery(fighter.state, timeOf(moment)));
  }
  become(moment, fighter, "regenerates", regenerate(fighter.state, moment.ruleset));
  become(moment, fighter, "bleeds", bleed(fighter.state));
}
