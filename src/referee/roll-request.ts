import { readRollRequest, requestNeeds } from "../rules/record/roll-request";
import { characterOf } from "../world/character";
import type { ReadonlyUser, World } from "../world/documents";
import { Refusal } from "../world/refusal";
import { owns } from "../world/tokens";
import type { Decision } from "../world/writes";
import type { IntentOf } from "./intents";

/** Puts one character's dice on the GM's request. The first answer stands, and the number needed is worked out here. */
export function* answerRequest(world: World, intent: IntentOf<"answer">, sender: ReadonlyUser): Decision {
  const request = readRollRequest(world.message(intent.card)?.systemAs("request")?.request);
  const row = request?.rows.find(({ actor }) => actor === intent.actor);
  if (!request || !row) throw new Refusal(world.t, "cardGone");
  const actor = world.actor(row.actor);
  if (!actor || !owns(sender, actor)) throw new Refusal(world.t, actor ? "notYours" : "characterGone");
  if (row.answer) throw new Refusal(world.t, "rolledAlready", { name: row.name });
  const needs = requestNeeds(characterOf(world, actor), request);
  if (!needs) throw new Refusal(world.t, "cardGone");
  const rows = request.rows.map((each) => (each === row ? { ...row, answer: { needs, faces: intent.faces } } : each));
  yield { kind: "updateMessage", message: intent.card, system: { request: { ...request, rows } } };
}
