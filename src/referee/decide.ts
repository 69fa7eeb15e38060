import { cardOf } from "../world/cards";
import type { ReadonlyMessage, ReadonlyUser, World } from "../world/documents";
import { Refusal } from "../world/refusal";
import { type Decision, quietly } from "../world/writes";
import { apply, finishInterrupted, undo } from "./apply";
import { takeCardAction } from "./card-actions";
import { runClock } from "./clock";
import { payingForDeflection } from "./deflect";
import { followFalls } from "./falls";
import { changeFigure } from "./figures";
import type { Intent, IntentOf } from "./intents";
import { undoCheck } from "./phases";
import { settleClocks } from "./resume";
import { revealTier } from "./reveal";
import { answerRequest } from "./roll-request";

type CardIntent = IntentOf<"apply" | "undo" | "cardAction">;

function* decideCard(world: World, message: ReadonlyMessage, intent: CardIntent, sender: ReadonlyUser): Decision {
  const card = cardOf(message);
  if (!card) throw new Refusal(world.t, "cardGone");
  // A double click or a late copy of a request that has been dealt with.
  if (card.revision !== intent.revision) return;

  try {
    if (intent.kind === "apply") {
      yield* apply(world, message, card, intent, sender);
    } else if (intent.kind === "undo") {
      yield* undo(world, message, card, sender);
    } else {
      const action = takeCardAction(world, message, card, intent.action, sender);
      yield* payingForDeflection(world, card, intent.action, sender, action);
    }
  } catch (error) {
    // A write that fails halfway must leave a card that shows how far it got.
    const left = cardOf(world.message(message.id));
    if (left) yield* quietly(finishInterrupted(world, message, left));
    throw error;
  }
}

function* carryOutIntent(world: World, intent: Intent, sender: ReadonlyUser): Decision {
  if (intent.kind === "clock") return yield* runClock(world, intent, sender);
  if (intent.kind === "figure") return yield* changeFigure(world, intent, sender);
  if (intent.kind === "reveal") return yield* revealTier(world, intent, sender);
  if (intent.kind === "answer") return yield* answerRequest(world, intent, sender);

  const message = world.message(intent.card);
  if (!message) throw new Refusal(world.t, "cardGone");
  const undoesCheck = intent.kind === "undo" && message.systemAs("check") !== null;
  yield* undoesCheck ? undoCheck(world, message, sender) : decideCard(world, message, intent, sender);
}

/** The referee's answer to a user's intent: the writes that carry it out, or a Refusal. */
export function* decide(world: World, intent: Intent, sender: ReadonlyUser): Decision {
  // What a clock still owes comes first. If that fails again, this request need not.
  yield* quietly(settleClocks(world));
  yield* quietly(followFalls(world));
  yield* carryOutIntent(world, intent, sender);
  yield* quietly(followFalls(world));
}
