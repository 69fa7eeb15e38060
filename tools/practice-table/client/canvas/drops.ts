import { text } from "../../shared/data";
import { dragData } from "../core/drag";
import { Hooks } from "../core/hooks";
import { tell } from "../core/notifications";
import { fromUuid, importable } from "../documents/compendium";
import { configs, currentUser } from "../documents/registry";
import type { Actor } from "../documents/shapes";
import { TokenDocument } from "../documents/token";
import { canvas } from "./canvas";
import { cornerFor } from "./movement";
import { stage } from "./stage";
import { scenePoint } from "./viewport";

function numberedName(actor: Actor, name: string): string {
  const taken = new Set(stage.scene?.tokens.filter(({ actorId }) => actorId === actor.id).map((token) => token.name));
  let number = 1;
  while (taken.has(`${name} (${number})`)) number++;
  return `${name} (${number})`;
}

export async function dropOnMap(event: DragEvent): Promise<void> {
  const { scene } = stage;
  const data = Object.assign(dragData(event), scenePoint(event));
  if (!scene || !data.type || !Hooks.call("dropCanvasData", canvas, data, event) || data.type !== "Actor") return;
  if (!currentUser().can("TOKEN_CREATE")) {
    tell("warn", "You do not have permission to create tokens.");
    return;
  }

  // Each drop from a compendium imports another copy of the actor.
  let actor = (await fromUuid(data.uuid)) as Actor | null | undefined;
  if (actor?.pack) actor = (await configs.Actor.documentClass.create(importable(actor))) as Actor | undefined;
  if (!actor) return;
  const { appendNumber, prependAdjective, ...prototype } = actor.prototypeToken;
  const name = text(prototype.name) || actor.name;
  const level = stage.level && { level: stage.level };
  const token = { ...prototype, ...level, actorId: actor.id, name: appendNumber ? numberedName(actor, name) : name };
  const corner = cornerFor(new TokenDocument(token, { parent: scene }), data, !event.shiftKey);
  const sort = Math.max(-1, ...scene.tokens.map((other) => other.sort)) + 1;
  await scene.createEmbeddedDocuments("Token", [{ ...token, ...corner, sort, hidden: event.altKey }]);
}
