/** The GM's request for a roll in the chat, and its buttons. */
import { asD6 } from "../../rules/dice/dice";
import { readRollRequest, requestNeeds } from "../../rules/record/roll-request";
import { requestView } from "../../views/campaign/request-card";
import { checkName } from "../../views/check";
import { characterOf } from "../../world/character";
import type { MessageSystems, World } from "../../world/documents";
import { Refusal } from "../../world/refusal";
import { owns } from "../../world/tokens";
import type { Client } from "../client";

export function requestContext(world: World, system: MessageSystems["request"]): object {
  const { t, user } = world;
  const request = readRollRequest(system.request);
  if (!request) return { view: null };
  const needsOf = (uuid: string) => {
    const actor = world.actor(uuid);
    return actor && requestNeeds(characterOf(world, actor), request);
  };
  return { view: requestView(t, request, { isGM: user.isGM, owns: (uuid) => owns(user, world.actor(uuid)), needsOf }) };
}

/** Rolls for one character or, with none named, for all of this user's that have not rolled. */
export async function rollRequested(client: Client, card: string, only?: string): Promise<void> {
  const { world } = client;
  const { t, user } = world;
  const read = () => readRollRequest(world.message(card)?.systemAs("request")?.request);
  const request = read();
  if (!request) throw new Refusal(t, "cardGone");
  if (!world.gmConnected) throw new Refusal(t, "requestNeedsGM");
  for (const [index, { actor, name }] of request.rows.entries()) {
    // A player may answer while the GM is rolling for the rest.
    const isWanted = only ? actor === only : !read()?.rows[index]?.answer && owns(user, world.actor(actor));
    if (!isWanted) continue;
    const dice = await client.roll(3, t("traitRoll.owned", { owner: name, name: checkName(t, request) }));
    await client.askReferee({ kind: "answer", card, actor, faces: asD6(dice.faces) });
    client.showDice(dice, []);
  }
}
