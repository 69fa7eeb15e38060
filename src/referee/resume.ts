import { readLedger } from "../rules/record/ledger";
import { cardOf } from "../world/cards";
import type { World } from "../world/documents";
import type { Decision } from "../world/writes";
import { finishInterrupted } from "./apply";
import { settleStep } from "./steps";

/** Finishes what a referee who dropped out may have left half written. */
export function* resume(world: World): Decision {
  const unlinked = world.scenes.flatMap(({ tokens }) => tokens).filter(({ hasOwnState }) => hasOwnState);
  const actors = [...world.actors, ...unlinked.flatMap(({ actor }) => actor ?? [])];
  for (const { card: id, revision, part, undo } of readLedger(actors.flatMap(({ system }) => system.ledger))) {
    const message = world.message(id);
    const card = message?.systemAs("attack")?.revision === revision ? cardOf(message) : null;
    if (!message || !card) continue;
    const showsApplied = card.receipts.some((each) => each.part === part);
    if (showsApplied === undo) yield* finishInterrupted(world, message, card);
  }
  for (const combat of world.combats) yield* settleStep(world, combat);
}
