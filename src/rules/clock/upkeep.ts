/** What falls due at the start and end of a Phase, and after Segment 12. */
import { adjusted } from "../character/adjustments";
import { type Character, type Owned, unriskedPushes } from "../character/character";
import { addUp } from "../core/total";
import { burnDice } from "../powers/level";
import type { StoredUpkeep } from "../powers/stored";
import { lapse } from "../state/expiry";
import { chartGrants, rollsToWake, rollToWake } from "../state/knockout";
import { marksWithout } from "../state/lasting-effect-actions";
import { marksOf, withMarks } from "../state/lasting-effects";
import { bleed, isOut, regenerate, takeRecovery, without } from "../state/recovery";
import { afterPaying, afterRisk, diceForPush } from "./exertion";
import { type Fighter, isUnconscious } from "./fighter";
import { become, diceKey, type Moment, type Seated, tell, timeOf } from "./step";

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
  for (const kept of marksOf(fighter.state.marks, "sustaining").filter(({ end }) => end > 0)) {
    fighter.state = withMarks(fighter.state, marksWithout(fighter.state.marks, kept));
    tell(moment, fighter, "switchesOff", { power: kept.name });
  }
}

function accept(moment: Moment, fighter: Fighter, { state, lines }: ReturnType<typeof afterRisk>): void {
  fighter.state = state;
  moment.lines.push(...lines);
}

export function payEnd(moment: Moment, fighter: Fighter, cost: number, purpose: string): void {
  const faces = moment.dice.roll(diceKey(moment, fighter, purpose), burnDice(cost, fighter.state.pools.end));
  accept(moment, fighter, afterPaying(fighter.state, fighter, cost, faces));
}

export function payUpkeep(moment: Moment, fighter: Fighter): void {
  if (isUnconscious(fighter.state)) return;
  // A Constant attack that was used in this segment has been paid for on its card.
  const kept = marksOf(fighter.state.marks, "sustaining").filter(({ at }) => at < timeOf(moment));
  payEnd(
    moment,
    fighter,
    addUp([...running(fighter).map(({ system }) => system.upkeep), ...kept.map(({ end }) => end)]),
    "upkeep",
  );
}

/** One roll for everything pushed in the Phase, unless an attack's card has made it. */
export function rollRisk(moment: Moment, { fighter, seat }: Seated): void {
  const pushes = unriskedPushes(fighter.character, seat);
  seat.risked = seat.pushes.length;
  if (pushes.length === 0) return;
  const key = diceKey(moment, fighter, "risk");
  const faces = moment.dice.roll(key, diceForPush(fighter.character, pushes).risk);
  accept(moment, fighter, afterRisk(fighter.state, { subject: fighter, pushes, faces, key, at: timeOf(moment) + 1 }));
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
  rollRisk(moment, each);
  const stance = seat.stance.includes("set") ? ["aimed" as const] : [];
  Object.assign(seat, { phase: moment.clock.tick, halves: 0, stance, hold: null, pushes: [], risked: 0 });
  // What it did in its last Phase no longer counts.
  fighter.character = { ...fighter.character, footing: null };
  moment.began.push(fighter.id);
  fighter.state = { ...fighter.state, marks: fighter.state.marks.filter(({ kind }) => kind !== "deflecting") };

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

/** Flashes end and adjustments fade by world time, which has just moved. */
export function lapseMarks(moment: Moment): void {
  for (const fighter of moment.fighters.values()) {
    const state = lapse(fighter.state, timeOf(moment));
    if (state === fighter.state) continue;
    become(moment, fighter, "timePasses", state);
    const { character } = fighter;
    fighter.character = {
      ...character,
      stored: adjusted({ ...character.stored, characteristics: character.built }, state.marks),
    };
  }
}
