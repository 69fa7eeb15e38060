import type {
  ReadonlyActor,
  ReadonlyCombat,
  ReadonlyCombatant,
  ReadonlyMessage,
  ReadonlyScene,
  ReadonlyToken,
  ReadonlyUser,
} from "../../world/documents";

/** Turns Foundry's documents into the read-only ones of `world/documents.ts`. One document always gives the same object. */
export interface Readers {
  user: (user: User.Implementation) => ReadonlyUser;
  /** Throws a Refusal for an actor that is no character. */
  actor: (actor: Actor.Implementation) => ReadonlyActor;
  token: (token: TokenDocument.Implementation) => ReadonlyToken;
  scene: (scene: Scene.Implementation) => ReadonlyScene;
  combat: (combat: Combat.Implementation) => ReadonlyCombat;
  combatant: (combatant: Combatant.Implementation) => ReadonlyCombatant;
  message: (message: ChatMessage.Implementation) => ReadonlyMessage;
}

/** Calls `make` once for each document. */
export function oncePer<Document extends object, Reader>(
  make: (document: Document) => Reader,
): (document: Document) => Reader {
  const made = new WeakMap<Document, Reader>();
  return (document) => {
    const reader = made.get(document) ?? make(document);
    made.set(document, reader);
    return reader;
  };
}
