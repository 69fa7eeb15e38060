/** The GM's request for a roll in the chat. */
import { readRollRequest, requestNeeds } from "../../rules/record/roll-request";
import { requestView } from "../../views/campaign/request-card";
import { characterOf } from "../../world/character";
import type { MessageSystems, World } from "../../world/documents";
import { owns } from "../../world/tokens";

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
