/** Every client's half of a write: change the data, prepare it again, then the `_on` methods and hooks. */
import type { Data } from "../../shared/data";
import { worldTimeOperation, combatTurnOperation, worldTime } from "../../shared/side-effects";
import { applyOperation, children, find, type Operation, type Step } from "../../shared/world";
import { Hooks } from "../core/hooks";
import { changed, session } from "../core/session";
import { settingChanged } from "../core/settings";
import { documentAt, worldCollection } from "./lookup";
import { world } from "./registry";
import type { Document } from "./shapes";

/** Loads again the whole of the world document, or of the token, that a path leads through. */
function reload([root, token]: Step[]): void {
  if (!root) return;
  const loaded =
    token?.type === "Token"
      ? world.scenes.get(root.id)?.tokens.$sync(children(find(session.world, [root]), "Token"), [token.id])
      : worldCollection(root.type)?.$sync(children(session.world, root.type), [root.id]);
  for (const document of loaded ?? []) document.$prepare();
  if (root.type !== "Actor") return;
  for (const scene of world.scenes) {
    for (const dependent of scene.tokens) if (dependent.actorId === root.id) dependent.$refreshActor()?.render();
  }
}

function logErrors(work: () => void): void {
  try {
    work();
  } catch (error) {
    console.error(error);
  }
}

function announce({ action, type, options }: Operation, document: Document, data: Data, userId: string): void {
  logErrors(() => {
    if (action === "create") document._onCreate(data, options, userId);
    else if (action === "update") document._onUpdate(data, options, userId);
    else document._onDelete(options, userId);
  });
  Hooks.callAll(action + type, document, ...(action === "update" ? [data] : []), options, userId);
}

function receiveSettings(operation: Operation, userId: string): void {
  const before = worldTime(session.world);
  applyOperation(session.world, operation);
  changed("documents");
  for (const { _id } of operation.documents) logErrors(settingChanged.bind(null, _id));
  const now = worldTime(session.world);
  if (now !== before) Hooks.callAll("updateWorldTime", now, now - before, operation.options, userId);
}

export function receive(operation: Operation, userId: string): void {
  // The clock moves first, so its hook still sees the Combat as it was.
  const settings = operation.type === "Setting" ? operation : worldTimeOperation(session.world, operation);
  if (settings) receiveSettings(settings, userId);
  if (operation.type !== "Setting") receiveDocuments(operation, userId);
}

function receiveDocuments(operation: Operation, userId: string): void {
  const { action, type, parent, documents, options } = operation;
  const paths = documents.map(({ _id }) => [...parent, { type, id: _id }]);
  const before = paths.map(documentAt);
  applyOperation(session.world, operation);
  changed("documents");

  paths.forEach(reload);
  const after = action === "delete" ? before : paths.map(documentAt);
  for (const [index, data] of documents.entries()) {
    if (after[index]) announce(operation, after[index], data, userId);
  }
  const turn = combatTurnOperation(operation);
  if (turn) {
    applyOperation(session.world, turn);
    reload(parent);
  }
  logErrors(() => documentAt(parent)?.$afterChildWrite(operation));
  if (options.render !== false)
    for (let above = documentAt(parent); above; above = above.parent ?? undefined) above.render();
}
