import { changeFigure } from "../../referee/figures";
import type { FigureChange } from "../../referee/intents";
import type { ReadonlyActor } from "../../world/documents";
import type { Client } from "../client";

/** Changes a figure that this user owns: through the referee if there is one who may be changing it too, and else directly. */
export function changeOwnFigure(client: Client, actor: ReadonlyActor, change: FigureChange): Promise<void> {
  const { world } = client;
  const intent = { kind: "figure", actor: actor.uuid, change } as const;
  const isInWorld = actor.token !== null || world.actors.includes(actor);
  return world.gmConnected && isInWorld
    ? client.askReferee(intent)
    : client.carryOut(changeFigure(world, intent, world.user));
}
