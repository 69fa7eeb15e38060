import { turnOf } from "../../rules/clock/chart";
import { type Deed, deedsOpen, fullBar, outlastsSteps } from "../../rules/clock/deeds";
import { clockOf, type Field, hasStarted, stepBack, stepForward, withRoll } from "../../rules/clock/fight";
import { asMember } from "../../rules/clock/fighter";
import { nextBeat } from "../../rules/clock/schedule";
import { deedBarText } from "../../views/notices";
import { throwDice } from "../actions/dice";
import { postReport } from "../actions/post";
import { ReportData } from "../data/messages";
import { Refusal, t } from "../messages";
import { optionalAsync } from "../optional";
import { recentMessages } from "../read/documents";
import { actorInCombat, fieldOf } from "../read/field";
import { fightOf, placeOf } from "../read/footing";
import { isUnreadable } from "../safekeeping";
import type { Command, IntentOf } from "./intents";
import { settleStep, storeStep } from "./steps";

type Encounter = Combat.Implementation;
type Sender = User.Implementation;

async function forward(combat: Encounter, start: Field, act?: { id: string; deed: Deed }): Promise<void> {
  let field = start;
  let taken = stepForward(field, act);
  while ("wanted" in taken) {
    const { faces } = await throwDice(taken.wanted.count);
    field = { ...field, fight: withRoll(field.fight, taken.wanted.key, faces) };
    taken = stepForward(field, act);
  }
  await storeStep(combat, taken.fight, 1);
  for (const token of taken.began.map((id) => combat.combatants.get(id)?.token)) {
    if (token?.movementHistory.length) await optionalAsync("movementHistory", () => token.clearMovementHistory());
  }
  if (taken.report) await postReport(taken.report, { combat: combat.id ?? "", step: taken.fight.step });
}

async function back(combat: Encounter, toLastStop: boolean): Promise<void> {
  const undone = stepBack(fieldOf(combat), toLastStop);
  if (!undone) throw new Refusal("noStepBack");
  await storeStep(combat, undone.fight, -1);
  for (const message of recentMessages()) {
    const { system } = message;
    if (system instanceof ReportData && system.combat === combat.id && undone.steps.includes(system.step))
      await message.delete();
  }
}

function owns(sender: Sender, combat: Encounter, id: string): boolean {
  return actorInCombat(combat, id)?.testUserPermission(sender, "OWNER") ?? false;
}

function isFightingElsewhere(combat: Encounter, id: string): boolean {
  const actor = actorInCombat(combat, id);
  return actor !== null && placeOf(actor) !== null;
}

async function next(combat: Encounter, sender: Sender): Promise<void> {
  const field = fieldOf(combat);
  const clock = clockOf(field);
  const up = clock.up?.ids ?? [];
  if (!sender.isGM && !(up.length > 0 && up.every((id) => owns(sender, combat, id)))) throw new Refusal("notYourPhase");
  if (field.fighters.length === 0) throw new Refusal("emptyCombat");
  const stopping = field.fighters.map(asMember).filter(({ silent }) => !silent);
  if (!hasStarted(clock) && !nextBeat(clock, stopping)) throw new Refusal("nobodyActs");
  const busy = hasStarted(clock) ? undefined : field.fighters.find(({ id }) => isFightingElsewhere(combat, id));
  if (busy) throw new Refusal("otherFight", { name: busy.name });
  await forward(combat, field);
}

async function act(combat: Encounter, { id, deed, overrule }: Exclude<Command, string>, sender: Sender): Promise<void> {
  const field = fieldOf(combat);
  const clock = clockOf(field);
  const [fighter, seat] = [field.fighters.find((each) => each.id === id), clock.seats.find((each) => each.id === id)];
  if (!fighter || !seat) throw new Refusal("leftCombat");
  if (!owns(sender, combat, id) || (deed.deed === "loseHold" && !sender.isGM)) throw new Refusal("notYourPhase");
  if (!hasStarted(clock) || !deedsOpen(clock, { fighter, seat }).includes(deed.deed)) throw new Refusal("notNow");
  if (deed.deed === "wake" && deed.owed !== seat.owed[0]) throw new Refusal("movedOn");
  const bar = overrule && sender.isGM ? null : fullBar(clock, { fighter, seat }, deed);
  if (bar) throw new Refusal("barred", { reason: deedBarText(t, bar) });
  await forward(combat, field, { id, deed });
}

export async function runClock({ combat: combatId, step, command }: IntentOf<"clock">, sender: Sender): Promise<void> {
  const combat = game.combats.get(combatId);
  if (!combat) throw new Refusal("combatGone");
  if (isUnreadable(combat)) throw new Refusal("unreadableFight");
  await settleStep(combat);
  const timeless = typeof command !== "string" && outlastsSteps(command.deed);
  if (fightOf(combat).step !== step && !timeless) throw new Refusal("movedOn");
  if (typeof command !== "string") return act(combat, command, sender);
  if (command === "next") return next(combat, sender);
  if (!sender.isGM) throw new Refusal("notYourPhase");
  if (command === "back" || command === "undo") return back(combat, command === "back");

  const turn = (): number => (combat.started ? turnOf(fightOf(combat).clock.tick) : 0);
  const from = turn();
  do await (command === "nextTurn" ? next(combat, sender) : back(combat, true));
  while (turn() === from);
}
