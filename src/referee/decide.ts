import { cardOf } from "../world/cards";
import type { ReadonlyUser, World } from "../world/documents";
import { Refusal } from "../world/refusal";
import type { Decision } from "../world/writes";
import { apply, finishInterrupted, undo } from "./apply";
import { takeCardAction } from "./card-actions";
import { runClock } from "./clock";
import { payingForDeflection } from "./deflect";
import type { Intent, IntentOf } from "./intents";
import { revealTier } from "./reveal";

function* decideCard(world: World, intent: IntentOf<"apply" | "undo" | "cardAction">, sender: ReadonlyUser): Decision {
  const message = world.message(intent.card);
  const card = cardOf(message);
  if (!message || !card) throw new Refusal(world.t, "cardGone");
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
    const left = cardOf(message);
    try {
      if (left) yield* finishInterrupted(world, message, left);
    } catch {
      // The first failure is the one to report, and the next request tries again.
    }
    throw error;
  }
}

/** The referee's answer to a user's intent: the writes that carry it out, or a Refusal. */
export function decide(world: World, intent: Intent, sender: ReadonlyUser): Decision {
  if (intent.kind === "clock") return runClock(world, intent, sender);
  return intent.kind === "reveal" ? revealTier(world, intent, sender) : decideCard(world, intent, sender);
}
