import { isMade, readCheck } from "../rules/record/check";
import type { ReadonlyUser, World } from "../world/documents";
import { Refusal } from "../world/refusal";
import { owns } from "../world/tokens";
import type { Decision } from "../world/writes";
import type { IntentOf } from "./intents";

/** A PER roll that is made tells everyone the tier of the figure that it sized up. */
export function* revealTier(world: World, { card }: IntentOf<"reveal">, sender: ReadonlyUser): Decision {
  const system = world.message(card)?.systemAs("check");
  const check = system && readCheck(system.check);
  if (!check?.sizingUp || !isMade(check)) throw new Refusal(world.t, "cardGone");
  if (!owns(sender, world.actor(check.actor))) throw new Refusal(world.t, "notYours");
  // The GM may have marked it unclear again since.
  if (system?.tier) return;
  const actor = world.actor(check.sizingUp);
  if (!actor) throw new Refusal(world.t, "tokenGone");
  yield { kind: "updateActor", actor: actor.uuid, system: { tierUnclear: false } };
  yield { kind: "updateMessage", message: card, system: { tier: actor.system.tier } };
}
