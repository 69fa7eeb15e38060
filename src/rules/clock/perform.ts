import { type Character, valuesOf } from "../character/character";
import { lockOf, pushables } from "../character/pushables";
import { addUp } from "../core/total";
import { characteristicRoll, succeeds } from "../dice/success";
import type { Stance, Stop } from "../state/clock";
import type { Pushed } from "../state/push-loss";
import { takeRecovery, without } from "../state/recovery";
import type { Deed, Pushes } from "./actions";
import { advance, finish } from "./advance";
import { pushLines } from "./exertion";
import type { Fighter } from "./fighter";
import { nextPhase } from "./schedule";
import { become, diceKey, type Moment, type Seated, seated, tell, timeOf } from "./step";
import { makeWakeRoll, payEnd, payUpkeep, rollRisk, switchOff } from "./upkeep";

/** The figure leaves its stop, and the fight goes on once its whole squad has. */
function bowOut(moment: Moment, each: Seated): void {
  const { up } = moment.clock;
  if (!up) return;
  finish(moment, each, up.kind);
  up.ids = up.ids.filter((id) => id !== each.seat.id);
  if (up.ids.length === 0) advance(moment);
}

function endWith(moment: Moment, each: Seated, stance: Stance): void {
  Object.assign(each.seat, { stance: [...each.seat.stance, stance], halves: 2 });
  bowOut(moment, each);
}

function recover(moment: Moment, each: Seated): void {
  const { fighter } = each;
  switchOff(moment, fighter, ({ minimal }) => minimal && moment.ruleset.house.recovering);
  become(moment, fighter, "recovers", takeRecovery(fighter.state, timeOf(moment)));
  endWith(moment, each, "recover");
}

function windUp(moment: Moment, each: Seated): void {
  const lands = moment.clock.tick + 1;
  // A Phase in the segment between goes into the swing.
  Object.assign(each.seat, { haymaker: lands, used: Math.max(each.seat.used, lands) });
  endWith(moment, each, "haymaker");
}

/** Takes a figure out of the stops that are waiting, and gives the kind that it had there. */
function leaveQueue({ clock }: Moment, id: string): Stop["kind"] | undefined {
  const kind = clock.queue.find(({ ids }) => ids.includes(id))?.kind;
  const rest = clock.queue.map((stop) => ({ ...stop, ids: stop.ids.filter((other) => other !== id) }));
  clock.queue = rest.filter(({ ids }) => ids.length > 0);
  return kind;
}

/** Spends a Phase that is held or waiting, or else the next one, which then begins and ends at once. */
function abort(moment: Moment, each: Seated, stance: Stance): void {
  const { fighter, seat } = each;
  const inHand = seat.hold ? "held" : leaveQueue(moment, seat.id);
  rollRisk(moment, each);
  if (inHand !== "held") payUpkeep(moment, fighter);
  if (inHand !== "held" && inHand !== "phase") {
    const spent = nextPhase(seat, moment.clock.tick) ?? seat.used;
    Object.assign(seat, { used: spent, phase: spent, change: null, pushes: [], risked: 0 });
  }
  Object.assign(seat, { hold: null, haymaker: null, stance: [stance], halves: 2, acted: moment.clock.tick });
}

/** After anyone else who has asked to, but before whoever was interrupted. */
function actNext(moment: Moment, each: Seated): void {
  const { queue } = moment.clock;
  const place = queue.findIndex(({ kind }) => kind !== "held");
  queue.splice(place < 0 ? queue.length : place, 0, heldStop(moment, each));
}

function heldStop({ clock }: Moment, { seat }: Seated): Stop {
  seat.hold = null;
  return { kind: "held", ids: [seat.id], dex: clock.up?.dex ?? Number.MAX_SAFE_INTEGER };
}

function dexMargin(moment: Moment, fighter: Fighter, faces: number[]): number {
  const needs = characteristicRoll(valuesOf(fighter.character.stored).dex);
  tell(moment, fighter, "contest", { roll: addUp(faces), needs }, faces);
  return needs - addUp(faces);
}

/** The higher margin goes first. A tie fails, and the loser acts straight after. */
function interrupt(moment: Moment, each: Seated): void {
  const { clock, dice } = moment;
  const [rival] = seated(moment, clock.up?.ids ?? []);
  if (!clock.up || !rival) return;
  const mine = dexMargin(moment, each.fighter, dice.roll(ownRollKey(moment, each, "interrupt"), 3));
  const theirs = dexMargin(moment, rival.fighter, dice.roll(diceKey(moment, rival.fighter, `vs:${each.seat.id}`), 3));
  const stop = heldStop(moment, each);
  clock.queue.unshift(mine > theirs ? clock.up : stop);
  if (mine > theirs) clock.up = stop;
  tell(moment, each.fighter, mine > theirs ? "interrupts" : "tooSlow");
}

export function ownRollKey(moment: Moment, { fighter, seat }: Seated, deed: "interrupt" | "wake" | "dive"): string {
  if (deed === "dive") return diceKey(moment, fighter, deed);
  return deed === "wake" ? (seat.owed[0] ?? "") : diceKey(moment, fighter, `vs:${moment.clock.up?.ids[0] ?? ""}:own`);
}

export function diveNeeds({ stored }: Character, inches: number): number {
  return characteristicRoll(valuesOf(stored).dex) - inches;
}

/** Made or not, it ends up on the ground. Its player moves the token. */
function dive(moment: Moment, each: Seated, inches: number): void {
  const { fighter } = each;
  const faces = moment.dice.roll(ownRollKey(moment, each, "dive"), 3);
  const needs = diveNeeds(fighter.character, inches);
  abort(moment, each, "dive");
  fighter.state = { ...fighter.state, statuses: [...new Set([...fighter.state.statuses, "prone"])] };
  tell(moment, fighter, "contest", { roll: addUp(faces), needs }, faces);
  tell(moment, fighter, succeeds(addUp(faces), needs) ? "dives" : "divesShort");
}

export function asPushed(character: Character, pushes: Pushes): Pushed[] {
  return pushables(character).flatMap((strain) =>
    pushes
      .filter(({ item }) => item === strain.item)
      .map(({ by }) => ({ strain, by, standing: lockOf(character, strain)?.grade ?? "none" })),
  );
}

function push(moment: Moment, { fighter, seat }: Seated, pushes: Pushes): void {
  const pushed = asPushed(fighter.character, pushes);
  moment.lines.push(...pushLines(fighter, pushed));
  payEnd(moment, fighter, addUp(pushed.map(({ by }) => by)), `push:${seat.pushes.length}`);
  seat.pushes = [...seat.pushes, ...pushed];
}

/** Carries out a deed that is open. Whether it is barred has been settled by now. */
export function perform(moment: Moment, each: Seated, deed: Deed): void {
  const { seat } = each;
  switch (deed.deed) {
    case "hold":
      seat.hold = deed.hold;
      bowOut(moment, each);
      break;
    case "dodge":
    case "block":
    case "set":
      endWith(moment, each, deed.deed);
      break;
    case "recover":
      recover(moment, each);
      break;
    case "haymaker":
      windUp(moment, each);
      break;
    case "brace":
      seat.stance = [...seat.stance, "brace"];
      break;
    case "half":
      seat.halves += 1;
      break;
    case "stand":
      seat.halves += 1;
      each.fighter.state = without(each.fighter.state, "prone");
      break;
    case "levels":
      seat.levels = deed.levels;
      break;
    case "push":
      push(moment, each, deed.pushes);
      break;
    case "abortToDodge":
    case "abortToBlock":
      abort(moment, each, deed.deed === "abortToDodge" ? "dodge" : "block");
      break;
    case "abortToRide":
      abort(moment, each, "ride");
      break;
    case "dive":
      dive(moment, each, deed.inches);
      break;
    case "actNext":
      actNext(moment, each);
      break;
    case "interrupt":
      interrupt(moment, each);
      break;
    case "loseHold":
      seat.hold = null;
      leaveQueue(moment, seat.id);
      break;
    case "wake": {
      const faces = moment.dice.roll(ownRollKey(moment, each, "wake"), 3);
      seat.owed = seat.owed.slice(1);
      makeWakeRoll(moment, each, faces);
    }
  }
}
