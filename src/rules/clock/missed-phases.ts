/** Giving back what a Phase cost a figure that turns out to have been awake, or not Stunned, when it began. */
import { currentOf } from "../character/current";
import { clockDiceKey, tickOfClockDiceKey } from "../dice/keys";
import { withLastingEffects } from "../state/lasting-effects";
import { takeRecovery, withoutStatus } from "../state/recovery";
import { isBystander, isUnconscious } from "./fighter";
import { withStopsNext } from "./schedule";
import { addLine, changeFighter, type Participant, type StepState, timeOf } from "./step";
import { halvesLost, makeWakeRoll } from "./upkeep";

/** What an undo or an amendment has taken off a figure. */
export interface Lifted {
  knockout: boolean;
  stunning: boolean;
}

/** Switches on again what went off after this tick. */
function switchBackOn(step: StepState, { fighter, combatantState }: Participant, after: number): void {
  const undone = combatantState.switchedOff.filter(({ tick }) => tick > after);
  combatantState.switchedOff = combatantState.switchedOff.filter(({ tick }) => tick <= after);

  for (const { id, name } of currentOf(fighter.character).powers.map(({ item }) => item)) {
    const { activePowers } = fighter.state;
    if (activePowers.includes(id) || !undone.some(({ powers }) => powers.includes(id))) continue;
    fighter.state = { ...fighter.state, activePowers: [...activePowers, id] };
    addLine(step, fighter, "switchesOn", { power: name });
  }
  for (const effect of undone.flatMap(({ lastingEffects }) => lastingEffects)) {
    const { lastingEffects } = fighter.state;
    if (lastingEffects.some(({ id }) => id === effect.id)) continue;
    fighter.state = withLastingEffects(fighter.state, [...lastingEffects, effect]);
    if (effect.kind === "sustaining") addLine(step, fighter, "switchesOn", { power: effect.name });
  }
}

function returnHalves({ ruleset }: StepState, { combatantState }: Participant, lifted: Lifted): void {
  const lost = (): number =>
    halvesLost(ruleset, combatantState.beganUnconscious, combatantState.stance.includes("shookOff"));
  const before = lost();
  if (lifted.knockout) combatantState.beganUnconscious = false;
  if (lifted.stunning) combatantState.stance = combatantState.stance.filter((stance) => stance !== "shookOff");
  combatantState.halves = Math.max(0, combatantState.halves - before + lost());
}

/** A Phase that passed with the figure unconscious comes next, unless its segment is over. */
function returnStop(step: StepState, { fighter, combatantState }: Participant): void {
  const { clock } = step;
  const { id, phase, halves } = combatantState;
  if (halves >= 2 || isBystander(fighter)) return;
  if (!clock.up || phase !== clock.tick) {
    addLine(step, fighter, "phaseGone");
    return;
  }
  addLine(step, fighter, "phaseBack");
  if ([clock.up, ...clock.queue].some(({ ids }) => ids.includes(id))) return;
  clock.queue = withStopsNext(clock.queue, [{ kind: "phase", ids: [id], dex: clock.up.dex }]);
}

/** Gives back what unconsciousness cost at the Phases after this tick. */
function treatAsAwake(step: StepState, each: Participant, after: number): void {
  const { beganUnconscious, phase } = each.combatantState;
  if (!each.fighter.state.statuses.includes("stunned")) switchBackOn(step, each, after);
  if (!beganUnconscious || phase <= after) return;
  returnHalves(step, each, { knockout: true, stunning: false });
  returnStop(step, each);
}

/** Makes the oldest CON roll that a player owes. However late it is made, it counts from when it fell due. */
export function makeOwedRoll(step: StepState, each: Participant, faces: number[]): void {
  const { fighter, combatantState } = each;
  const [key = "", ...later] = combatantState.owed;
  combatantState.owed = later;
  makeWakeRoll(step, each, faces);
  if (isUnconscious(fighter.state)) return;

  // Awake, it would have had a Recovery after Segment 12 in place of a roll.
  for (const owed of later) {
    if (owed !== clockDiceKey(tickOfClockDiceKey(owed), fighter.id, "post12")) continue;
    changeFighter(step, fighter, "recovers", takeRecovery(fighter.state, timeOf(step)));
  }
  treatAsAwake(step, each, tickOfClockDiceKey(key));
}

function undoKnockout(step: StepState, each: Participant): void {
  const { fighter, combatantState } = each;
  const knockedDown = fighter.state.conditionCauses.some(({ condition }) => condition === "prone");
  if (combatantState.wokeProne && !knockedDown) fighter.state = withoutStatus(fighter.state, "prone");
  Object.assign(combatantState, { owed: [], failures: 0, wokeProne: false });
  treatAsAwake(step, each, 0);
}

/** Gives back what a knockout or a Stunning cost, now that it never happened. */
export function giveBack(step: StepState, each: Participant, { knockout, stunning }: Lifted): void {
  const { fighter, combatantState } = each;
  if (stunning) returnHalves(step, each, { knockout: false, stunning });
  if (stunning && !isUnconscious(fighter.state)) switchBackOn(step, each, 0);
  if (knockout && !isUnconscious(fighter.state)) undoKnockout(step, each);

  const { lostSet, beganUnconscious, stance } = combatantState;
  if (lostSet && !beganUnconscious && !stance.includes("shookOff"))
    Object.assign(combatantState, { stance: [...stance, "aimed"], lostSet: false });
}
